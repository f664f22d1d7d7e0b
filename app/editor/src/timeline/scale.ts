/** From seconds to places on the timeline, and back. */

import { computed, signal } from "@preact/signals";
import { baked } from "../state/bake.ts";
import { snapped } from "../state/playback.ts";
import { drag } from "../ui/drag.ts";

export const zoom = signal(1);

/** A drag changes the timeline's length, which must not change the scale under the pointer. */
const frozen = signal<number | null>(null);
export const shownSeconds = computed(() => frozen.value ?? baked.value?.seconds ?? 4);

export function percent(seconds: number): string {
  return `${(100 * seconds) / shownSeconds.value}%`;
}

export function zoomBy(factor: number): void {
  zoom.value = Math.max(1, Math.min(zoom.value * factor, shownSeconds.value));
}

export function secondAt(event: MouseEvent): number {
  const { left, width } = (document.querySelector(".tracks") as Element).getBoundingClientRect();
  return ((event.clientX - left) / width) * shownSeconds.value;
}

/** `move` gets the seconds dragged so far, in whole frames. */
export function dragInTime(down: PointerEvent, move: (seconds: number) => void): void {
  down.stopPropagation();
  frozen.value = shownSeconds.value;
  drag(down, {
    move: (event) => move(snapped(secondAt(event) - secondAt(down))),
    end: () => (frozen.value = null),
  });
}
