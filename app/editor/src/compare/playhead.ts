/** One video holds every cell. Each of its frames is copied once, and all cells are cut from that copy. */

import { batch, signal } from "@preact/signals";
import type { Box } from "../server/types.ts";
import { catalog } from "../state/catalog.ts";

export const frame = signal(0);
export const plays = signal(false);
const copy = signal<{ canvas: HTMLCanvasElement } | null>(null);
let video: HTMLVideoElement | null = null;

/** Returns what lets go of it. */
export function attach(element: HTMLVideoElement): () => void {
  const canvas = document.createElement("canvas");
  const take = (number: number) =>
    batch(() => {
      if (canvas.width !== element.videoWidth || canvas.height !== element.videoHeight) {
        Object.assign(canvas, { width: element.videoWidth, height: element.videoHeight });
      }
      canvas.getContext("2d")?.drawImage(element, 0, 0);
      copy.value = { canvas };
      frame.value = number;
    });
  let request = element.requestVideoFrameCallback(function next(_, { mediaTime }) {
    take(element.paused ? frame.value : Math.round(mediaTime * catalog.fps));
    request = element.requestVideoFrameCallback(next);
  });
  element.onloadeddata = element.onseeked = () => element.paused && take(frame.value);
  video = element;
  seek(0);
  if (!matchMedia("(prefers-reduced-motion)").matches) togglePlay();
  return () => {
    element.cancelVideoFrameCallback(request);
    element.onloadeddata = element.onseeked = video = copy.value = null;
  };
}

export function seek(number: number): void {
  if (!video) return;
  video.pause();
  plays.value = false;
  frame.value = number;
  video.currentTime = (number + 0.5) / catalog.fps;
}

export function togglePlay(): void {
  if (plays.value) return seek(frame.value);
  plays.value = true;
  video?.play().catch(() => (plays.value = false)); // a pause may overtake it
}

/** Inside an effect, it is repeated for each frame. */
export function paint(target: HTMLCanvasElement | null, { x, y, width, height }: Box): void {
  const source = copy.value?.canvas;
  if (source) target?.getContext("2d")?.drawImage(source, x, y, width, height, 0, 0, width, height);
}
