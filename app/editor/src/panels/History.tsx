import { X } from "lucide-preact";
import { contextTitle } from "../edit/titles.ts";
import { urlOf } from "../server/files.ts";
import type { Take } from "../server/types.ts";
import { revisit, take } from "../state/generation.ts";
import { edit, takes } from "../state/project.ts";
import { Button } from "../ui/Button.tsx";
import { useLoaded } from "../ui/useLoaded.ts";

export function History() {
  return (
    <ol class="history" aria-label="History">
      {takes.value.map((own) => (
        <Entry key={own.id} shown={own} />
      ))}
    </ol>
  );
}

function Entry({ shown }: { shown: Take }) {
  const poster = useLoaded(shown.video, async () => posterOf(await urlOf(shown.video)));
  const remove = () => edit((draft) => (draft.takes = draft.takes.filter(({ id }) => id !== shown.id)));
  return (
    <li>
      <button
        type="button"
        aria-pressed={take.value?.id === shown.id}
        title="Bring back this result, with its scene and motion"
        onClick={() => revisit(shown)}
      >
        <img src={poster ?? undefined} alt="" />
        <span>
          {shown.title}
          <small>
            {contextTitle(shown.context)}, seed {shown.settings.seed}
          </small>
        </span>
      </button>
      <Button icon={X} title="Remove this result" onClick={remove} />
    </li>
  );
}

/** A still from late in the video. Browsers allow only so many video elements at once. */
function posterOf(src: string): Promise<string> {
  const video = Object.assign(document.createElement("video"), { src, muted: true });
  const canvas = Object.assign(document.createElement("canvas"), { width: 96, height: 96 });
  video.onloadedmetadata = () => (video.currentTime = 0.75 * video.duration);
  return new Promise((resolve) => {
    video.onseeked = () => {
      const side = Math.min(video.videoWidth, video.videoHeight);
      const [left, top] = [video.videoWidth, video.videoHeight].map((whole) => (whole - side) / 2);
      canvas.getContext("2d")?.drawImage(video, left, top, side, side, 0, 0, 96, 96);
      resolve(canvas.toDataURL("image/jpeg"));
      video.removeAttribute("src");
      video.load();
    };
  });
}
