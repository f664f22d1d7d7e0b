import { Link2, Trash2, Upload, WandSparkles } from "lucide-preact";
import { useRef } from "preact/hooks";
import { clipOf } from "../edit/clips.ts";
import { alignRecorded, importRecorded } from "../edit/importing.ts";
import type { Project } from "../server/types.ts";
import { catalog } from "../state/catalog.ts";
import { attempt, warn } from "../state/notices.ts";
import { playFrom } from "../state/playback.ts";
import { context, edit, editInGesture, same } from "../state/project.ts";
import { frame } from "../state/scene.ts";
import { Button, FileButton } from "../ui/Button.tsx";
import { NumberField } from "../ui/Fields.tsx";
import { Popover } from "../ui/Popover.tsx";

const REPLAYED_SECONDS = 8;

/** The clip that replays the recording moves along with it. */
function shift({ context: { recorded }, timeline }: Project, offset: number): void {
  if (!recorded) return;
  for (const clip of timeline.clips.filter(({ source }) => same(source, recorded.recording))) {
    const step = Math.max(offset - recorded.offset, -clip.start);
    Object.assign(clip, { start: clip.start + step, end: clip.end && clip.end + step });
  }
  recorded.offset = offset;
}

function replay(): void {
  const { recorded, at } = context.value;
  if (!recorded || !frame.value) return;
  const moment = at ?? frame.value.seconds;
  const late = -(moment + recorded.offset);
  if (late > 1 / catalog.fps)
    return warn(`The motion starts ${late.toFixed(1)} s after this moment of the video.`);
  const start = Math.max(-late, 0);
  const seconds = Math.min(Math.max(frame.value.seconds - moment, 2), REPLAYED_SECONDS);
  const clips = [clipOf(recorded.recording, { start, end: start + seconds })];
  edit((draft) => Object.assign(draft.timeline, { clips, upper: [], keys: [] }));
  playFrom(0);
}

export function RecordedMotion() {
  const { recorded } = context.value;
  const [centre, nudgedTo] = [useRef(0), useRef<number | null>(null)];
  if (recorded && recorded.offset !== nudgedTo.current) centre.current = recorded.offset;
  const nudge = (offset: number) => {
    nudgedTo.current = offset;
    editInGesture((draft) => shift(draft, offset));
  };
  return (
    <Popover
      icon={Link2}
      title="The motion that was recorded with this video"
      label={recorded?.recording.file.name ?? "Add its recorded motion"}
    >
      <h3>Recorded motion</h3>
      <p class="muted">
        If the wearer's motion was captured too, the two are aligned. The footage after the chosen moment is
        then the ground truth.
      </p>
      <FileButton icon={Upload} kind="outlined" onFile={importRecorded}>
        Choose its file
      </FileButton>
      {recorded && (
        <>
          <NumberField
            title="Offset"
            unit="s"
            value={recorded.offset}
            step={0.01}
            onChange={(offset) => edit((draft) => shift(draft, offset))}
          />
          <input
            type="range"
            aria-label="Nudge the alignment"
            min={(centre.current - 0.5).toFixed(2)}
            max={(centre.current + 0.5).toFixed(2)}
            step={0.01}
            value={recorded.offset}
            onInput={({ currentTarget }) => nudge(currentTarget.valueAsNumber)}
          />
          <div class="row fill">
            <Button kind="primary" onClick={replay}>
              Replay it from here
            </Button>
            <Button
              icon={WandSparkles}
              title="Align again"
              onClick={() => attempt(alignRecorded, "Aligning…")}
            />
            <Button
              icon={Trash2}
              title="Remove it"
              onClick={() => edit((draft) => (draft.context.recorded = null))}
            />
          </div>
        </>
      )}
    </Popover>
  );
}
