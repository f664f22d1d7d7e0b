/** Walking paths on the floor. */

import type { Matrix4, Vector3 } from "three";
import { cameraAngles, cameraOf, positionOf } from "../pose/camera.ts";
import { baked } from "../state/bake.ts";
import { playFrom } from "../state/playback.ts";
import { selectedClip } from "../state/view.ts";
import { addClip, changeClip, clipOf, nextStart } from "./clips.ts";

const STANDING_ROOM = 0.55;

/** T_world_camera where a new clip would start. */
export function nextCamera(): Matrix4 | null {
  return baked.value && cameraOf(baked.value.poseAt(nextStart.value), baked.value.camera);
}

/** Onto a point of the floor, or up to a thing that stands on it. */
export function walkTo(target: Vector3): void {
  const [camera, start] = [nextCamera(), nextStart.value];
  if (!camera) return;
  const way = target.clone().sub(positionOf(camera)).setZ(0);
  if (target.z > 0.25) way.setLength(Math.max(way.length() - STANDING_ROOM, 0.05));
  startRoute(way.add(positionOf(camera)), camera);
  playFrom(start);
}

/** One more point on the selected path, or the first of a new one. */
export function extendRoute(point: Vector3): void {
  const [selected, camera] = [selectedClip.value, nextCamera()];
  if (selected?.clip.source.kind === "route") moveRoutePoint(selected.clip.source.points.length, point);
  else if (camera) startRoute(point, camera);
}

export function moveRoutePoint(index: number, { x, y }: Vector3): void {
  const selected = selectedClip.value;
  if (selected?.clip.source.kind !== "route") return;
  const { source } = selected.clip;
  const points = source.points.toSpliced(index, 1, [x, y]) as typeof source.points;
  changeClip(selected, { source: { ...source, points } });
}

function startRoute(goal: Vector3, camera: Matrix4): void {
  const { x, y } = positionOf(camera);
  addClip(
    clipOf({
      kind: "route",
      points: [
        [x, y],
        [goal.x, goal.y],
      ],
      heading: cameraAngles(camera).yaw,
    }),
  );
}
