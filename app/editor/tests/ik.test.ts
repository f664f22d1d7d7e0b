/** Run by tests/app/test_editor_ik.py, which writes the fixtures. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Matrix4, Quaternion, Vector3 } from "three";
import { cameraOf } from "../src/pose/camera.ts";
import { lookAt, placeFoot, placeHand, placePelvis, reachFor } from "../src/pose/ik.ts";
import { solveLimb } from "../src/pose/limb.ts";
import { fromJointAngles, jointAngles } from "../src/pose/limits.ts";
import { ARMS, HEAD, LEGS, PELVIS, Pose } from "../src/pose/pose.ts";
import type { Joint } from "../src/server/types.ts";

const fixtures: {
  joints: Joint[];
  T_head_camera: number[];
  limbs: { reach: number[]; pole: number[]; upper: number[]; lower: number[]; hinge: number[] }[];
  poses: { positions: number[][]; rotations: number[][]; angles: number[][] }[];
} = JSON.parse(readFileSync(process.env.FIXTURES ?? "", "utf8"));

const vector = (values: number[]) => new Vector3().fromArray(values);
const rigging = {
  segment: HEAD,
  T_segment_camera: new Matrix4().fromArray(fixtures.T_head_camera).transpose(),
};
const poses = () =>
  fixtures.poses.map(
    ({ positions, rotations }) =>
      new Pose(
        fixtures.joints,
        positions.map(vector),
        rotations.map((own) => new Quaternion().fromArray(own)),
      ),
  );

function assertNear(point: Vector3, other: Vector3, tolerance = 1e-6): void {
  assert.ok(point.distanceTo(other) < tolerance, `${point.toArray()} is not ${other.toArray()}`);
}

function assertWithinLimits(pose: Pose, segments: number[]): void {
  for (const segment of segments.filter((own) => own !== PELVIS)) {
    const joint = pose.joints[segment];
    jointAngles(pose.local(segment), joint).forEach((angle, index) => {
      const [low, high] = joint.limits[index];
      assert.ok(low - 0.02 <= angle && angle <= high + 0.02, `${joint.name} is at ${angle}`);
    });
  }
}

test("two bones are solved as in Python", () => {
  for (const limb of fixtures.limbs) {
    const solved = solveLimb(vector(limb.reach), 0.3, 0.25, vector(limb.pole));
    for (const part of ["upper", "lower", "hinge"] as const) assertNear(solved[part], vector(limb[part]));
  }
});

test("joint angles are Python's, and give the rotation back", () => {
  poses().forEach((pose, index) => {
    for (let segment = 1; segment < pose.joints.length; segment++) {
      const angles = jointAngles(pose.local(segment), pose.joints[segment]);
      assertNear(vector(angles), vector(fixtures.poses[index].angles[segment]));
      assert.ok(fromJointAngles(angles, pose.joints[segment]).angleTo(pose.local(segment)) < 1e-6);
    }
  });
});

test("a hand comes to any point in front of its shoulder", () => {
  for (const pose of poses()) {
    for (const side of ["left", "right"] as const) {
      for (const step of [
        [0.4, 0, 0],
        [0.3, 0.15, -0.2],
        [0.25, -0.15, 0.2],
        [0.1, 0, -0.4],
        [0.2, 0, 0.4],
      ]) {
        const target = vector(step).applyQuaternion(pose.rotations[4]).add(pose.positions[ARMS[side]]);
        assertWithinLimits(pose, placeHand(pose, side, target));
        assertNear(pose.positions[ARMS[side] + 2], target, 0.005);
      }
    }
  }
});

test("wild targets break no joint", () => {
  for (const pose of poses()) {
    for (const { reach } of fixtures.limbs) {
      const target = vector(reach).multiplyScalar(3).add(pose.positions[PELVIS]);
      assertWithinLimits(pose, placeHand(pose, "left", target));
      assertWithinLimits(pose, placeFoot(pose, "right", target));
      assertWithinLimits(pose, reachFor(pose, rigging, "right", target));
    }
  }
});

test("pinned feet stay, even when the pelvis is pulled too far", () => {
  for (const step of [
    [-0.1, 0.05, -0.25],
    [0.2, 0, 1],
  ]) {
    const [pose] = poses();
    const before = pose.clone();
    placePelvis(pose, vector(step).add(pose.positions[PELVIS]), before.rotations[PELVIS], true);
    for (const hip of Object.values(LEGS))
      assertNear(pose.positions[hip + 2], before.positions[hip + 2], 0.003);
  }
});

test("the camera looks at the point", () => {
  const [pose] = poses();
  const target = new Vector3(1, 0.9, 0.7);
  lookAt(pose, rigging, target);
  assertNear(target.applyMatrix4(cameraOf(pose, rigging).invert()).normalize(), new Vector3(0, 0, 1), 0.005);
});
