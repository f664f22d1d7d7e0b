/** The dots in the scene: the body's effectors, and the points of a path. */

import { Plane, Vector3 } from "three";
import { startPosing } from "../edit/keys.ts";
import { moveRoutePoint } from "../edit/routes.ts";
import type { Rigging } from "../pose/baked.ts";
import { axis, PELVIS } from "../pose/pose.ts";
import { baked } from "../state/bake.ts";
import { pose } from "../state/playback.ts";
import { selectedClip, tool } from "../state/view.ts";
import { drag } from "../ui/drag.ts";
import { dragPose, EFFECTORS, type Effector } from "./effectors.ts";
import { floorOn } from "./picking.ts";
import type { Stage } from "./stage.ts";

const GRAZING = 0.4;

/** Seen from a side, limbs and hips move forward and up, as they mostly do. Otherwise, in the screen's plane. */
function grab(down: PointerEvent, stage: Stage, effector: Effector, rigging: Rigging): void {
  const start = startPosing();
  if (!start) return;
  const [origin, view] = [effector.place(start, rigging), stage.camera.getWorldDirection(new Vector3())];
  const across = axis(1).applyQuaternion(start.rotations[PELVIS]).setZ(0).normalize();
  const facing = across.dot(view);
  const normal =
    Math.abs(facing) > GRAZING && effector.kind !== "gaze" ? across.multiplyScalar(Math.sign(facing)) : view;
  const plane = new Plane().setFromNormalAndCoplanarPoint(normal, origin);
  const under = (event: MouseEvent) => {
    const { ray } = stage.caster(event);
    return ray.at(ray.distanceToPlane(plane) ?? stage.camera.far, new Vector3());
  };
  const offset = origin.clone().sub(under(down));
  dragPose(down, start, (posed, event, pushed) =>
    effector.solve(posed, under(event).add(offset).addScaledVector(normal, pushed), rigging),
  );
}

function grabRoutePoint(down: PointerEvent, stage: Stage, index: number): void {
  const move = (event: PointerEvent) => {
    const point = floorOn(stage.caster(event).ray);
    if (point) moveRoutePoint(index, point);
  };
  drag(down, { move });
}

export function Handles({ stage }: { stage: Stage }) {
  const [shown, rigging, source] = [pose.value, baked.value?.camera, selectedClip.value?.clip.source];
  const dot = (label: string, kind: string, point: Vector3, onDown: (event: PointerEvent) => void) => {
    const place = stage.framing.value && stage.onScreen(point);
    if (!place) return null;
    const style = { translate: `${place.x}px ${place.y}px` };
    return (
      <div
        key={label}
        class={`handle ${kind}`}
        title={`Drag the ${label}`}
        style={style}
        onPointerDown={onDown}
      />
    );
  };
  const routeDot = ([x, y]: number[], index: number) =>
    index > 0 &&
    dot(`path's point ${index}`, "middle", new Vector3(x, y, 0), (event) =>
      grabRoutePoint(event, stage, index),
    );
  const bodyDot = (effector: Effector) =>
    shown &&
    rigging &&
    dot(effector.label, effector.kind, effector.place(shown, rigging), (event) =>
      grab(event, stage, effector, rigging),
    );
  return (
    <div class="handles">
      {source?.kind === "route" && source.points.map(routeDot)}
      {tool.value === "pose" && EFFECTORS.map(bodyDot)}
    </div>
  );
}
