/** One clock for the body, the live view and the result. It runs only while playing. */

import { computed, effect, signal } from "@preact/signals";
import { baked, draft, length } from "./bake.ts";
import { catalog } from "./catalog.ts";

export const playhead = signal(0);
export const isPlaying = signal(false);
export const loops = signal(true);

export const pose = computed(() =>
  draft.value?.time === playhead.value ? draft.value.pose : (baked.value?.poseAt(playhead.value) ?? null),
);

export function snapped(seconds: number): number {
  return Math.round(seconds * catalog.fps) / catalog.fps;
}

export function seek(seconds: number): void {
  isPlaying.value = false;
  playhead.value = Math.max(0, Math.min(snapped(seconds), baked.value?.seconds ?? 0));
}

export function togglePlay(): void {
  if (isPlaying.value) return seek(playhead.value);
  if (playhead.value >= length.value) playhead.value = 0;
  isPlaying.value = true;
}

/** Show something new, unless the user has asked their system for less movement. */
export function playFrom(seconds: number): void {
  playhead.value = seconds;
  isPlaying.value = !matchMedia("(prefers-reduced-motion)").matches;
}

effect(() => {
  if (!isPlaying.value) return;
  let last = performance.now();
  let request = requestAnimationFrame(function tick(now) {
    request = requestAnimationFrame(tick);
    const next = playhead.value + Math.max(now - last, 0) / 1000;
    last = now;
    if (next <= length.value) playhead.value = next;
    else if (loops.value) playhead.value = 0;
    else seek(length.value);
  });
  return () => cancelAnimationFrame(request);
});
