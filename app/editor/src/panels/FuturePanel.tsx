import { useSignal } from "@preact/signals";
import { Download, FastForward, Film, Images, Sparkles, Square } from "lucide-preact";
import { continueFrom } from "../edit/continuing.ts";
import { call } from "../server/api.ts";
import { download } from "../server/files.ts";
import { length } from "../state/bake.ts";
import { cancel, generate, isTakeCurrent, job, outcome, take } from "../state/generation.ts";
import { context, edit, settings } from "../state/project.ts";
import { Button, Toggle } from "../ui/Button.tsx";
import { Segmented } from "../ui/Select.tsx";
import { useLoaded } from "../ui/useLoaded.ts";
import { Advanced } from "./Advanced.tsx";
import { History } from "./History.tsx";
import { Player } from "./Player.tsx";

const LENGTHS = [
  [2, "2 s"],
  [4, "4 s"],
  [8, "8 s"],
  [null, "Timeline"],
] as const;

export function FuturePanel() {
  return (
    <aside class="future panel" aria-label="Future">
      <h2>
        <b>3</b> Future <Advanced />
      </h2>
      <Screen />
      <Segmented<number | null>
        title="Length"
        value={settings.value.seconds}
        options={LENGTHS}
        onChange={(seconds) => edit((draft) => (draft.settings.seconds = seconds))}
      />
      <Launch />
      <History />
      <p class="about">
        In the bundled model, geometry draws the camera's motion and the body, and diffusion imagines what was
        not seen.
      </p>
    </aside>
  );
}

function Screen() {
  const showsTruth = useSignal(false);
  const [shown, firstChunk] = [take.value, job.value?.firstChunk];
  const hasTruth = context.value.at !== null;
  const excerpt = { context: { ...context.value, recorded: null }, seconds: length.value };
  const truth = useLoaded(hasTruth && showsTruth.value ? excerpt : null, () => call("truth", excerpt));
  const video = firstChunk ?? shown?.video;
  return (
    <div class="screen">
      {video ? (
        <Player file={video} title="Generated video" />
      ) : (
        <p class="empty">The generated video appears here.</p>
      )}
      {truth && (
        <div class="truth">
          <Player file={truth} title="What really happened" />
          <span class="tag">Real</span>
        </div>
      )}
      {firstChunk ? (
        <span class="tag">The first chunk</span>
      ) : (
        shown && !isTakeCurrent.value && <span class="tag">Generate to see your changes</span>
      )}
      <div class="row actions">
        {hasTruth && <Toggle icon={Film} title="Show what really happened" state={showsTruth} />}
        {shown && !firstChunk && (
          <>
            <Button
              icon={FastForward}
              title="Go on from this video's end"
              onClick={() => continueFrom(shown)}
            />
            {shown.pngs && (
              <Button
                icon={Images}
                title="Download the PNG frames"
                onClick={() => shown.pngs && download(shown.pngs)}
              />
            )}
            <Button
              icon={Download}
              title="Download the video"
              onClick={() => download(shown.video, `${shown.title}.mp4`)}
            />
          </>
        )}
      </div>
    </div>
  );
}

function Launch() {
  const [running, last] = [job.value, outcome.value];
  return (
    <div class="launch">
      {running ? (
        <div class="row fill">
          <progress value={running.share} />
          <Button icon={Square} kind="outlined" onClick={cancel}>
            Cancel
          </Button>
        </div>
      ) : (
        <Button icon={Sparkles} kind="primary" onClick={generate}>
          Generate {Math.round(length.value * 10) / 10} s
        </Button>
      )}
      <p role={!running && last?.failed ? "alert" : "status"}>{running?.text ?? last?.text}</p>
    </div>
  );
}
