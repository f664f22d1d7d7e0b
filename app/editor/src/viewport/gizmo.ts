/** Rings that turn the selected segment. */

import { effect } from "@preact/signals";
import { Object3D, type Quaternion } from "three";
import { TransformControls } from "three/addons/controls/TransformControls.js";
import { keyPose, showPose, startPosing } from "../edit/keys.ts";
import { placePelvis } from "../pose/ik.ts";
import { turnWithinLimits } from "../pose/limits.ts";
import { PELVIS, type Pose } from "../pose/pose.ts";
import { isPlaying, pose } from "../state/playback.ts";
import { pinsFeet, selectedPose, tool } from "../state/view.ts";
import type { Stage } from "./stage.ts";

/** Returns the segments that it posed. */
export function turnSegment(posed: Pose, segment: number, rotation: Quaternion): number[] {
  if (segment === PELVIS)
    return placePelvis(posed, posed.positions[PELVIS].clone(), rotation, pinsFeet.value);
  turnWithinLimits(posed, segment, rotation);
  return [segment];
}

export function addGizmo(stage: Stage): TransformControls {
  const [controls, pivot] = [new TransformControls(stage.camera, stage.canvas), new Object3D()];
  Object.assign(controls, { mode: "rotate", space: "local", size: 0.6 });
  stage.world.add(pivot, controls.getHelper());
  let start: Pose | null = null;
  let turned: [Pose, number[]] | null = null;

  effect(() => {
    const [segment, shown] = [selectedPose.value?.segment ?? null, pose.value];
    const isHidden = isPlaying.value || tool.value !== "pose";
    if (controls.dragging) return;
    if (segment === null || !shown || isHidden) return void controls.detach();
    pivot.position.copy(shown.positions[segment]);
    pivot.quaternion.copy(shown.rotations[segment]);
    controls.attach(pivot);
  });

  controls.addEventListener("change", stage.redraw);
  controls.addEventListener("mouseDown", () => {
    stage.orbit.enabled = false;
    start = startPosing();
  });
  controls.addEventListener("objectChange", () => {
    const posed = start?.clone();
    if (!posed) return;
    turned = [posed, turnSegment(posed, selectedPose.value?.segment ?? PELVIS, pivot.quaternion)];
    showPose(posed);
  });
  controls.addEventListener("mouseUp", () => {
    stage.orbit.enabled = true;
    if (turned) keyPose(...turned);
    turned = null;
  });
  return controls;
}
