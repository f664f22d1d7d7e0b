/** The points by which the body is dragged. */

import { Vector3 } from "three";
import { keyPose, showPose } from "../edit/keys.ts";
import type { Rigging } from "../pose/baked.ts";
import { cameraOf } from "../pose/camera.ts";
import { lookAt, placeFoot, placeHand, placePelvis } from "../pose/ik.ts";
import { ARMS, LEGS, PELVIS, type Pose } from "../pose/pose.ts";
import { pinsFeet } from "../state/view.ts";
import { drag } from "../ui/drag.ts";

export type Effector = {
  label: string;
  kind: "left" | "right" | "middle" | "gaze";
  place: (pose: Pose, rigging: Rigging) => Vector3;
  solve: (pose: Pose, target: Vector3, rigging: Rigging) => number[];
};

const GAZE_DISTANCE = 0.75;
const WHEEL_STEP = 0.04;
const SIDES = ["left", "right"] as const;

export const HANDS = SIDES.map(
  (side): Effector => ({
    label: `${side} hand`,
    kind: side,
    place: (pose) => pose.positions[ARMS[side] + 2],
    solve: (pose, target) => placeHand(pose, side, target),
  }),
);

export const EFFECTORS: Effector[] = [
  ...SIDES.map(
    (side): Effector => ({
      label: `${side} foot`,
      kind: side,
      place: (pose) => pose.positions[LEGS[side] + 2],
      solve: (pose, target) => placeFoot(pose, side, target),
    }),
  ),
  {
    label: "pelvis",
    kind: "middle",
    place: (pose) => pose.positions[PELVIS],
    solve: (pose, target) => placePelvis(pose, target, pose.rotations[PELVIS].clone(), pinsFeet.value),
  },
  {
    label: "gaze",
    kind: "gaze",
    place: (pose, rigging) => new Vector3(0, 0, GAZE_DISTANCE).applyMatrix4(cameraOf(pose, rigging)),
    solve: (pose, target, rigging) => lookAt(pose, rigging, target),
  },
  ...HANDS,
];

/** Shows the pose that `solve` makes at each move, and keys the last. The wheel pushes by some metres. */
export function dragPose(
  down: PointerEvent,
  start: Pose,
  solve: (pose: Pose, event: MouseEvent, pushed: number) => number[],
): void {
  let result: [Pose, number[]] | null = null;
  let pushed = 0;
  const move = (event: MouseEvent) => {
    const posed = start.clone();
    result = [posed, solve(posed, event, pushed)];
    showPose(posed);
  };
  const wheel = (event: WheelEvent) => {
    pushed -= Math.sign(event.deltaY) * WHEEL_STEP;
    move(event);
  };
  drag(down, { move, wheel, end: () => result && keyPose(...result) });
}
