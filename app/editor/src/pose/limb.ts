import { MathUtils, Matrix4, Quaternion, type Vector3 } from "three";
import { fromJointAngles, jointAngles, turnWithinLimits } from "./limits.ts";
import type { Pose } from "./pose.ts";

/** `solve_limb` of `limbs.py`: two bones that span `reach`, or come closest, with the joint towards `pole`. */
export function solveLimb(reach: Vector3, upper: number, lower: number, pole: Vector3) {
  const span = MathUtils.clamp(reach.length(), Math.abs(upper - lower) + 1e-6, upper + lower);
  const along = reach.clone().normalize();
  const out = pole.clone().projectOnPlane(along).normalize();
  const ahead = (span ** 2 + upper ** 2 - lower ** 2) / (2 * span);
  const joint = along
    .clone()
    .multiplyScalar(ahead)
    .addScaledVector(out, Math.sqrt(Math.max(upper ** 2 - ahead ** 2, 0)));
  return {
    upper: joint.clone().divideScalar(upper),
    lower: along.clone().multiplyScalar(span).sub(joint).divideScalar(lower),
    hinge: out.cross(along),
  };
}

/** Bend the limb that starts at `first` so that its end comes to `target`. `restHinge` is in the segments' axes. */
export function bendLimb(
  pose: Pose,
  first: number,
  target: Vector3,
  pole: Vector3,
  restHinge: Vector3,
): void {
  const [upper, lower] = [first, first + 1].map((segment) =>
    pose.bone(segment).applyQuaternion(pose.rotations[segment].clone().invert()),
  );
  const limb = solveLimb(target.clone().sub(pose.positions[first]), upper.length(), lower.length(), pole);
  const middle = pose.joints[first + 1];
  const twist = jointAngles(pose.local(first + 1), middle).map((angle, index) =>
    index === middle.axis ? angle : 0,
  );
  const twisted = fromJointAngles(twist, middle);

  const upperRotation = frame(limb.upper, limb.hinge).multiply(frame(upper, restHinge).invert());
  const lowerRotation = frame(limb.lower, limb.hinge).multiply(
    frame(lower.applyQuaternion(twisted), restHinge).invert(),
  );
  pose.turn(first, upperRotation);
  turnWithinLimits(pose, first + 1, lowerRotation.multiply(twisted));
  turnWithinLimits(pose, first, upperRotation);
}

function frame(along: Vector3, hinge: Vector3): Quaternion {
  const x = along.clone().normalize();
  const y = hinge.clone().projectOnPlane(x).normalize();
  return new Quaternion().setFromRotationMatrix(new Matrix4().makeBasis(x, y, x.clone().cross(y)));
}
