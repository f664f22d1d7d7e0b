import { call } from "../server/api.ts";
import { download } from "../server/files.ts";
import { attempt } from "../state/notices.ts";
import { project } from "../state/project.ts";

export const FORMATS = {
  ".npz": "XSens (Nymeria)",
  ".mvnx": "XSens MVNX",
  ".smplx.npz": "SMPL-X",
  ".bvh": "BVH",
  ".glb": "glTF, with the body",
  ".txt": "TUM camera path",
  ".npy": "Pose tensor P",
};

export const exportMotion = (ending: string) =>
  attempt(async () => {
    const { context, timeline, settings, name } = project.value;
    const file = await call("export", {
      context,
      timeline,
      seconds: settings.seconds,
      name: `motion${ending}`,
    });
    await download(file, name + ending);
  }, "Exporting…");

export const saveProject = () => attempt(async () => download(await call("save", project.value)), "Saving…");
