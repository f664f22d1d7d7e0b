/** Cameras have OpenCV's axes: X right, Y down, Z forward. */

import { Euler, Matrix4, Vector3 } from "three";
import type { Rigging } from "./baked.ts";
import type { Pose } from "./pose.ts";

const R_BODY_CAMERA = new Matrix4().makeBasis(
  new Vector3(0, -1, 0),
  new Vector3(0, 0, -1),
  new Vector3(1, 0, 0),
);

export type Angles = { yaw: number; pitch: number; roll: number };

/** T_world_camera. */
export function cameraOf(pose: Pose, rigging: Rigging): Matrix4 {
  return pose.matrix(rigging.segment).multiply(rigging.T_segment_camera);
}

export function cameraRotation({ yaw, pitch, roll }: Angles): Matrix4 {
  return new Matrix4().makeRotationFromEuler(new Euler(roll, -pitch, yaw, "ZYX")).multiply(R_BODY_CAMERA);
}

export function cameraAngles(T_world_camera: Matrix4): Angles {
  const body = T_world_camera.clone().multiply(R_BODY_CAMERA.clone().transpose());
  const { x, y, z } = new Euler().setFromRotationMatrix(body, "ZYX");
  return { yaw: z, pitch: -y, roll: x };
}

export function positionOf(transform: Matrix4): Vector3 {
  return new Vector3().setFromMatrixPosition(transform);
}
