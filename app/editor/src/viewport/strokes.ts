/** Lines in the scene: the head's path, its frustum, and a walking path. */

import type { Vector3 } from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import { OUTSIDE, seenFrom } from "./layers.ts";

const FRUSTUM_LENGTH = 0.32;

export class Stroke extends LineSegments2 {
  constructor(color: number, linewidth: number, throughWalls = false) {
    super(undefined, new LineMaterial({ color, linewidth, depthTest: !throughWalls }));
    seenFrom(this, OUTSIDE).renderOrder = 1;
    this.matrixAutoUpdate = this.visible = false;
  }

  draw(...lines: Vector3[][]): void {
    const ends = lines.flatMap((line) => line.slice(1).flatMap((point, index) => [...line[index], ...point]));
    this.visible = ends.length > 0;
    this.geometry.dispose();
    if (this.visible) this.geometry = new LineSegmentsGeometry().setPositions(ends);
  }
}

/** The rim of what the lens sees, and the rays to its corners, in the camera's axes. */
export function frustumLines(rays: Vector3[]): Vector3[][] {
  const side = Math.sqrt(rays.length);
  const at = (row: number, column: number) =>
    rays[row * side + column].clone().multiplyScalar(FRUSTUM_LENGTH);
  const along = (point: (step: number) => Vector3) => Array.from({ length: side }, (_, step) => point(step));
  return [0, side - 1].flatMap((edge) => [
    along((step) => at(edge, step)),
    along((step) => at(step, edge)),
    ...[0, side - 1].map((other) => [at(edge, other).setScalar(0), at(edge, other)]),
  ]);
}
