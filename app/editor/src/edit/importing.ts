/** Files coming in. Each is checked by the server before the project changes. */

import { call } from "../server/api.ts";
import { adopt, keep, passing } from "../server/files.ts";
import type { Recording } from "../server/types.ts";
import { catalog } from "../state/catalog.ts";
import { attempt, tell } from "../state/notices.ts";
import { playFrom } from "../state/playback.ts";
import { context, edit, replaceProject, timeline } from "../state/project.ts";
import { contextOf } from "../state/scene.ts";
import { select } from "../state/view.ts";
import { addClip, clipOf, nextStart } from "./clips.ts";

const PICTURES = /\.(mp4|m4v|mov|mkv|webm|avi|mts|m2ts|3gp|mpe?g|wmv|heic|heif|avif|tiff?)$/i;

export function importAny(file: File): Promise<void> {
  if (/\.egoproj$/i.test(file.name)) return openProject(file);
  return /^(video|image)\//.test(file.type) || PICTURES.test(file.name)
    ? importContext(file)
    : importMotion(file);
}

export const importContext = (file: File) =>
  reading(file, async () => {
    const choice = contextOf(keep(file));
    await call("frame", choice);
    edit((draft) => (draft.context = choice));
  });

export const importMotion = (file: File) =>
  reading(file, async () => {
    const source = recordingOf(file);
    const { seconds } = await call("import", source);
    const start = nextStart.value;
    const room = Math.floor(catalog.max_seconds - start);
    addClip(clipOf(source, { end: seconds > room ? Math.max(room, 1) : null }));
    if (seconds > room)
      tell(`A timeline holds ${catalog.max_seconds} s. Set the clip's start and end to choose another part.`);
    playFrom(start);
  });

export async function importSample(name: string): Promise<void> {
  await attempt(async () => importMotion(new File([await (await fetch(`samples/${name}`)).blob()], name)));
}

/** The motion that was captured along with the context. */
export const importRecorded = (file: File) =>
  reading(file, async () => {
    const recording = recordingOf(file);
    await call("import", recording);
    edit((draft) => (draft.context.recorded = { recording, offset: 0 }));
    await alignRecorded();
  });

export async function alignRecorded(): Promise<void> {
  const { recorded } = context.value;
  if (!recorded) return;
  const { recording } = recorded;
  const { offset, agreement } = await call("align", {
    context: context.value,
    recording,
    mount: timeline.value.mount,
  });
  edit((draft) => draft.context.recorded && (draft.context.recorded.offset = Math.round(offset * 100) / 100));
  const verdict = agreement > 0.6 ? "Aligned" : "A weak match, so check it by eye";
  tell(`${verdict}: the picture's motion and the head's turns correlate at ${agreement.toFixed(2)}.`);
}

export const openProject = (file: File) =>
  reading(file, async () => {
    replaceProject(await unpacked(file));
    select(null);
    playFrom(0);
  });

export async function unpacked(file: File) {
  const opened = await call("open", passing(file));
  await adopt(opened);
  return opened;
}

export function reading(file: File, work: () => Promise<void>): Promise<void> {
  return attempt(work, `Reading ${file.name}…`);
}

export function recordingOf(file: File): Recording {
  const overrides = {
    rate: null,
    units: null,
    up: null,
    person: 1,
    animation: null,
    height: null,
    joint_map: {},
  };
  return { kind: "recording", file: keep(file), overrides };
}
