/** What lies under the pointer. */

import { Plane, type Ray, type Raycaster, Vector3 } from "three";
import { axis, HEAD, type Pose } from "../pose/pose.ts";
import { room } from "./populate.ts";

const FLOOR = new Plane(axis(2), 0);
const FARTHEST = 40;

/** The segment whose bone passes nearest to the ray, for its thickness. */
export function segmentOn(ray: Ray, pose: Pose): number | null {
  const misses = pose.joints.map((joint, segment) => {
    const start = pose.positions[segment];
    const continues = pose.joints[segment + 1]?.parent === segment;
    const tip = axis(joint.axis).multiplyScalar(
      joint.name === "RightHand" ? -0.15 : joint.axis ? 0.15 : 0.07,
    );
    const end = continues
      ? pose.positions[segment + 1]
      : tip.applyQuaternion(pose.rotations[segment]).add(start);
    const nearest = new Vector3();
    const miss = Math.sqrt(ray.distanceSqToSegment(start, end, undefined, nearest));
    const radius = segment < HEAD - 1 ? 0.16 : joint.axis === 2 ? 0.1 : 0.07;
    return miss > radius ? Number.POSITIVE_INFINITY : miss / radius + 4 * nearest.distanceTo(ray.origin);
  });
  const best = Math.min(...misses);
  return Number.isFinite(best) ? misses.indexOf(best) : null;
}

export function floorOn(ray: Ray): Vector3 | null {
  const point = ray.intersectPlane(FLOOR, new Vector3());
  return point && point.distanceTo(ray.origin) < FARTHEST ? point : null;
}

export function pointOn(caster: Raycaster): Vector3 | null {
  return caster.intersectObjects(room.value?.children ?? [])[0]?.point ?? floorOn(caster.ray);
}
