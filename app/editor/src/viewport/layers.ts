import type { Object3D } from "three";

export const OUTSIDE = 0;
export const EYES = 1;
export const ACCENT = 0x12b5a5;
export const DANGER = 0xef4a4a;

/** Say from where an object is seen. */
export function seenFrom<Thing extends Object3D>(thing: Thing, ...layers: number[]): Thing {
  thing.layers.disableAll();
  for (const layer of layers) thing.layers.enable(layer);
  thing.frustumCulled = false;
  return thing;
}
