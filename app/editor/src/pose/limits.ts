/** Joint angles and their limits, as `joint_limits.py` defines them. */

import { MathUtils, Quaternion, Vector3 } from "three";
import type { Joint } from "../server/types.ts";
import { axis, PELVIS, type Pose } from "./pose.ts";

export function jointAngles(local: Quaternion, joint: Joint): number[] {
  const twist = 2 * Math.atan(local.toArray()[joint.axis] / (local.w || 1e-12));
  const swing = local.clone().multiply(new Quaternion().setFromAxisAngle(axis(joint.axis), -twist));
  const vector = new Vector3(swing.x, swing.y, swing.z);
  const angle = 2 * Math.atan(vector.length() / (swing.w || 1e-12));
  return vector.setLength(angle).setComponent(joint.axis, twist).toArray();
}

export function fromJointAngles(angles: number[], joint: Joint): Quaternion {
  const swing = new Vector3().fromArray(angles).setComponent(joint.axis, 0);
  return new Quaternion()
    .setFromAxisAngle(swing.clone().normalize(), swing.length())
    .multiply(new Quaternion().setFromAxisAngle(axis(joint.axis), angles[joint.axis]));
}

/** `Pose.turn`, as far as the joint goes. */
export function turnWithinLimits(pose: Pose, segment: number, rotation: Quaternion): void {
  if (segment === PELVIS) return pose.turn(segment, rotation);
  const joint = pose.joints[segment];
  const angles = jointAngles(pose.parentRotation(segment).invert().multiply(rotation), joint);
  const allowed = angles.map((angle, index) => MathUtils.clamp(angle, ...joint.limits[index]));
  pose.turn(segment, pose.parentRotation(segment).multiply(fromJointAngles(allowed, joint)));
}
