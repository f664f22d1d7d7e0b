/** The context's lens, read from its table of rays. Image points run from -1 to 1, x right and y down. */

import { computed } from "@preact/signals";
import { MathUtils, Vector2, Vector3 } from "three";
import { axis } from "../pose/pose.ts";
import { floats } from "../server/unpack.ts";
import { scene } from "../state/scene.ts";

/** A square grid, row by row from the top left. */
export const rays = computed(() => {
  const table = floats(scene.value?.rays ?? "");
  return Array.from({ length: table.length / 3 }, (_, index) => new Vector3().fromArray(table, 3 * index));
});

/** From the centre to a corner. The lens is the same all round. */
const profile = computed(() => {
  const cells = Math.sqrt(rays.value.length) - 1;
  const steps = Array.from({ length: cells / 2 + 1 }, (_, step) => step);
  return {
    radii: steps.map((step) => (Math.SQRT2 * 2 * step) / cells),
    angles: steps.map((step) => rays.value[(cells / 2 + step) * (cells + 2)].angleTo(axis(2))),
  };
});

/** Of a point in the camera's axes. What is out of view lies outside the square, on its own side. */
export function project(point: Vector3): Vector2 {
  const { angles, radii } = profile.value;
  return new Vector2(point.x, point.y).setLength(interpolate(point.angleTo(axis(2)), angles, radii));
}

export function unproject(point: Vector2): Vector3 {
  const { angles, radii } = profile.value;
  const angle = interpolate(point.length(), radii, angles);
  const { x, y } = point.clone().setLength(Math.sin(angle));
  return new Vector3(x, y, Math.cos(angle));
}

function interpolate(value: number, from: number[], to: number[]): number {
  const before = Math.min(
    from.findLastIndex((known) => known <= value + 1e-3),
    from.length - 2,
  );
  return MathUtils.mapLinear(value, from[before], from[before + 1], to[before], to[before + 1]);
}
