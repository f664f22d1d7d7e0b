import { BakedMotion } from "../pose/baked.ts";
import { cameraAngles, cameraOf, positionOf } from "../pose/camera.ts";
import { call } from "../server/api.ts";
import type { Take } from "../server/types.ts";
import { catalog } from "../state/catalog.ts";
import { attempt } from "../state/notices.ts";
import { seek } from "../state/playback.ts";
import { edit } from "../state/project.ts";
import { contextOf } from "../state/scene.ts";

/** A result becomes the next context. Its lens and last camera are known, so they are not estimated again. */
export const continueFrom = ({ video, title, context, timeline, settings }: Take) =>
  attempt(async () => {
    const next = {
      ...contextOf({ ...video, name: `After ${title}.mp4` }),
      lens: (await call("scene", context)).lens,
    };
    if (settings.control !== "none") {
      const { seconds } = settings;
      const motion = new BakedMotion(
        await call("bake", { context, timeline, seconds }),
        timeline,
        catalog.joints,
        catalog.fps,
      );
      const camera = cameraOf(motion.poseAt(seconds ?? motion.info.seconds), motion.camera);
      const { pitch, roll } = cameraAngles(camera);
      Object.assign(next, { eye_height: Math.min(Math.max(positionOf(camera).z, 0.2), 3), pitch, roll });
    }
    edit((draft) => (draft.context = next));
    seek(0);
  }, "Going on from the video's end…");
