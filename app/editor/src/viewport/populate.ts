/** Keeps what is on the stage in step with the state. */

import { computed, effect, signal } from "@preact/signals";
import { Vector3 } from "three";
import { keyAfter, keyBefore } from "../edit/keys.ts";
import { cameraOf } from "../pose/camera.ts";
import { call } from "../server/api.ts";
import { baked, length } from "../state/bake.ts";
import { catalog } from "../state/catalog.ts";
import { follow } from "../state/follow.ts";
import { isPlaying, playhead, pose } from "../state/playback.ts";
import { scene } from "../state/scene.ts";
import { selectedClip, selectedPose, showsGhosts, viewpoint } from "../state/view.ts";
import { Body } from "./body.ts";
import { drivenCamera } from "./drive.ts";
import { createFloor } from "./floor.ts";
import { ACCENT, DANGER } from "./layers.ts";
import { rays } from "./lens.ts";
import { Room } from "./room.ts";
import type { Stage } from "./stage.ts";
import { frustumLines, Stroke } from "./strokes.ts";

export const body = signal<Body | null>(null);
export const room = signal<Room | null>(null);

export function populate(stage: Stage): void {
  const floor = createFloor();
  const [frustum, path, blockedPath, route] = [
    new Stroke(ACCENT, 1.5),
    new Stroke(ACCENT, 3),
    new Stroke(DANGER, 3, true),
    new Stroke(ACCENT, 2, true),
  ];
  stage.world.add(floor, frustum, path, blockedPath, route);
  const drawn = (update: () => void) =>
    effect(() => {
      update();
      stage.redraw();
    });

  follow(
    () => baked.value?.info.rest ?? null,
    async (rest) => {
      if (!rest || !baked.value) return;
      const dressed = new Body(await call("figure", { rest, timeline: baked.value.timeline }), rest);
      body.value?.release();
      stage.world.add(dressed);
      body.value = dressed;
    },
  );

  drawn(() => {
    room.peek()?.release();
    room.value = scene.value && new Room(scene.value.patches, stage.redraw);
    if (!scene.value) return;
    stage.world.add(room.peek() as Room);
    stage.eyes.setLens(rays.value);
    frustum.draw(...frustumLines(rays.value));
  });

  const ghosts = computed(() =>
    [keyBefore.value, keyAfter.value].map(
      (key) => (key && showsGhosts.value && !isPlaying.value && baked.value?.poseAt(key.time)) || null,
    ),
  );
  drawn(() => {
    const camera = pose.value && baked.value && cameraOf(pose.value, baked.value.camera);
    body.value?.show(drivenCamera.value ? null : pose.value, ghosts.value);
    stage.showsOutside = !drivenCamera.value;
    stage.T_world_eyes = scene.value && (drivenCamera.value ?? camera);
    if (camera) frustum.matrix.copy(camera);
    frustum.matrixWorldNeedsUpdate = true;
  });

  drawn(() => {
    const ground = baked.value?.unkeyedPelvisAt(playhead.value).position.setZ(0) ?? new Vector3();
    stage.follow(ground);
    floor.position.copy(ground);
  });

  drawn(() => {
    const motion = baked.value;
    if (!motion) return;
    const eyes = Array.from({ length: Math.round(length.value * catalog.fps) + 1 }, (_, frame) =>
      motion.eyeAt(frame / catalog.fps),
    );
    const entry = Math.round((motion.info.enters_surface_at ?? motion.seconds + 1) * catalog.fps);
    path.draw(eyes.slice(0, entry + 1));
    blockedPath.draw(eyes.slice(entry));
  });

  drawn(() => {
    const source = selectedClip.value?.clip.source;
    route.draw(source?.kind === "route" ? source.points.map(([x, y]) => new Vector3(x, y, 0)) : []);
  });
  drawn(() => body.value?.highlight(selectedPose.value?.segment ?? null));
  drawn(() => stage.lookFrom(viewpoint.value.name));
}
