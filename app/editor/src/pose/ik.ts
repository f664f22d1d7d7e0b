/** What a drag does to a pose. Each function changes the pose, and returns the segments that it posed. */

import { Quaternion, Vector3 } from "three";
import type { Rigging } from "./baked.ts";
import { cameraAngles, cameraOf, cameraRotation, positionOf } from "./camera.ts";
import { bendLimb } from "./limb.ts";
import { fromJointAngles, turnWithinLimits } from "./limits.ts";
import { ARMS, axis, CHEST, HEAD, LEGS, PELVIS, type Pose, type Side } from "./pose.ts";

const BACK = [1, 2, 3, CHEST];
const FARTHEST_LEAN = 0.55;
const PALM_DOWN = 0.8;

export function placeHand(pose: Pose, side: Side, target: Vector3): number[] {
  const [shoulder, outward] = [ARMS[side], side === "left" ? 1 : -1];
  const chest = pose.rotations[CHEST];
  const reach = target.clone().sub(pose.positions[shoulder]).normalize();
  // The elbow trails the hand: back under a hanging arm, down under a reaching one, and a little out.
  const pole = axis(1)
    .applyQuaternion(chest)
    .cross(reach)
    .add(new Vector3(-0.15, 0.4 * outward, -0.3).applyQuaternion(chest));
  bendLimb(pose, shoulder, target, pole, new Vector3(0, 0, -outward));
  return [shoulder, shoulder + 1, shoulder + 2];
}

/** The foot keeps its rotation in the world, and the knee points where the foot does. */
export function placeFoot(
  pose: Pose,
  side: Side,
  target: Vector3,
  foot = pose.rotations[LEGS[side] + 2].clone(),
): number[] {
  const hip = LEGS[side];
  const pole = target.clone().sub(pose.positions[hip]).cross(axis(1).applyQuaternion(foot));
  bendLimb(pose, hip, target, pole, axis(1));
  turnWithinLimits(pose, hip + 2, foot);
  return [hip, hip + 1, hip + 2];
}

/** With pinned feet, it goes no further than the legs allow. */
export function placePelvis(pose: Pose, target: Vector3, rotation: Quaternion, pinned: boolean): number[] {
  const before = pose.clone();
  const shift = (step: Vector3) => {
    for (const position of pose.positions) position.add(step);
  };
  pose.turn(PELVIS, rotation);
  shift(target.clone().sub(pose.positions[PELVIS]));
  if (!pinned) return [PELVIS];
  const sides = ["right", "left"] as const;
  for (const side of [...sides, ...sides, ...sides]) {
    const hip = LEGS[side];
    const reach = before.positions[hip + 2].clone().sub(pose.positions[hip]);
    shift(
      reach.setLength(Math.max(reach.length() - pose.bone(hip).length() - pose.bone(hip + 1).length(), 0)),
    );
  }
  const legs = sides.flatMap((side) =>
    placeFoot(pose, side, before.positions[LEGS[side] + 2], before.rotations[LEGS[side] + 2]),
  );
  return [PELVIS, ...legs];
}

/** The spine shares the turn, up to the segment that carries the camera. */
export function lookAt(pose: Pose, rigging: Rigging, target: Vector3): number[] {
  const chain = rigging.segment === HEAD ? [3, CHEST, HEAD - 1, HEAD] : BACK;
  const shares = [0.12, 0.18, 0.5, 1];
  const { roll } = cameraAngles(cameraOf(pose, rigging));
  for (let pass = 0; pass < 4; pass++) {
    chain.forEach((segment, index) => {
      const camera = cameraOf(pose, rigging);
      const { x, y, z } = target.clone().sub(positionOf(camera));
      const wanted = cameraRotation({ yaw: Math.atan2(y, x), pitch: Math.atan2(z, Math.hypot(x, y)), roll });
      const missing = new Quaternion().setFromRotationMatrix(wanted.multiply(camera.invert()));
      turnWithinLimits(
        pose,
        segment,
        new Quaternion().slerp(missing, shares[index]).multiply(pose.rotations[segment]),
      );
    });
  }
  return chain;
}

/** Lean in if it is far, look at it, and put a hand to it. */
export function reachFor(pose: Pose, rigging: Rigging, side: Side, target: Vector3): number[] {
  const shoulder = ARMS[side];
  const hand = 0.15;
  const toward = target.clone().sub(pose.positions[shoulder]);
  const short = toward.length() - pose.bone(shoulder).length() - pose.bone(shoulder + 1).length() - hand;
  const lean = short > 1 ? 0.1 : Math.min(Math.max(short, 0) / 0.45, FARTHEST_LEAN);
  const bow = new Quaternion().setFromAxisAngle(axis(2).cross(toward).normalize(), lean / BACK.length);
  for (const segment of BACK) turnWithinLimits(pose, segment, bow.clone().multiply(pose.rotations[segment]));
  const looked = lookAt(pose, rigging, target);

  const forearm = fromJointAngles([0, PALM_DOWN, 0], pose.joints[shoulder + 1]);
  pose.turn(shoulder + 1, pose.rotations[shoulder].clone().multiply(forearm));
  // The hand lies along the line of sight, a little below it, so that it is seen and hides nothing.
  const eye = positionOf(cameraOf(pose, rigging));
  const wrist = target.clone().sub(eye);
  wrist.setLength(Math.min(wrist.length() - hand, 0.6)).add(eye);
  if (short > 0.3)
    wrist.add(new Vector3(0, side === "left" ? 0.08 : -0.08, -0.08).applyQuaternion(pose.rotations[CHEST]));
  else wrist.copy(target).addScaledVector(target.clone().sub(pose.positions[shoulder]).normalize(), -hand);
  return [...BACK, ...looked, ...placeHand(pose, side, wrist)];
}
