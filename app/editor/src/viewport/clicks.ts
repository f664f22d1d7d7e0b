import type { TransformControls } from "three/addons/controls/TransformControls.js";
import { extendRoute } from "../edit/routes.ts";
import { playhead, pose, seek } from "../state/playback.ts";
import { select, selectedPose, tool } from "../state/view.ts";
import { drag } from "../ui/drag.ts";
import { clickedPoint } from "./PointMenu.tsx";
import { floorOn, pointOn, segmentOn } from "./picking.ts";
import type { Stage } from "./stage.ts";

/** A press that does not become a drag selects a segment, or picks a point. */
export function listenForClicks(stage: Stage, gizmo: TransformControls): void {
  stage.canvas.addEventListener("pointerdown", (down) => {
    if (down.button === 0 && !gizmo.dragging) drag(down, { click: () => click(stage, down) });
  });
}

function click(stage: Stage, event: PointerEvent): void {
  const caster = stage.caster(event);
  if (tool.value === "path") {
    const point = floorOn(caster.ray);
    if (point) extendRoute(point);
  }
  if (tool.value !== "pose") return;
  seek(playhead.value);
  const segment = pose.value && segmentOn(caster.ray, pose.value);
  const dismisses = clickedPoint.value || typeof selectedPose.value?.segment === "number";
  select(segment === null ? null : { segment });
  clickedPoint.value = segment === null && !dismisses ? pointOn(caster) : null;
}
