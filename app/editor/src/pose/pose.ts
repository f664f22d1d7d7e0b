import { Matrix4, Quaternion, Vector3 } from "three";
import type { Joint } from "../server/types.ts";

export const PELVIS = 0;
export const CHEST = 4;
export const HEAD = 6;
/** The first of each limb's three segments. */
export const ARMS = { right: 8, left: 12 };
export const LEGS = { right: 15, left: 19 };
export type Side = keyof typeof ARMS;

/** One frame of the body, in the context's world: Z up, metres. */
export class Pose {
  readonly joints: Joint[];
  readonly positions: Vector3[];
  readonly rotations: Quaternion[];

  constructor(joints: Joint[], positions: Vector3[], rotations: Quaternion[]) {
    this.joints = joints;
    this.positions = positions;
    this.rotations = rotations;
  }

  clone(): Pose {
    return new Pose(
      this.joints,
      this.positions.map((position) => position.clone()),
      this.rotations.map((rotation) => rotation.clone()),
    );
  }

  /** The pelvis's parent is the world. */
  parentRotation(segment: number): Quaternion {
    return this.rotations[this.joints[segment].parent]?.clone() ?? new Quaternion();
  }

  local(segment: number): Quaternion {
    return this.parentRotation(segment).invert().multiply(this.rotations[segment]);
  }

  /** Give a segment this rotation in the world. What hangs from it goes along. */
  turn(segment: number, rotation: Quaternion): void {
    const change = rotation.clone().multiply(this.rotations[segment].clone().invert());
    const pivot = this.positions[segment].clone();
    const carried = new Set([segment]);
    this.joints.forEach(({ parent }, index) => {
      if (index !== segment && !carried.has(parent)) return;
      carried.add(index);
      this.positions[index].sub(pivot).applyQuaternion(change).add(pivot);
      this.rotations[index].premultiply(change).normalize();
    });
  }

  /** From a segment's start to the next one's. */
  bone(segment: number): Vector3 {
    return this.positions[segment + 1].clone().sub(this.positions[segment]);
  }

  /** T_world_segment. */
  matrix(segment: number): Matrix4 {
    return new Matrix4()
      .makeRotationFromQuaternion(this.rotations[segment])
      .setPosition(this.positions[segment]);
  }
}

/** A unit vector along X, Y or Z. */
export function axis(index: number): Vector3 {
  return new Vector3().setComponent(index, 1);
}
