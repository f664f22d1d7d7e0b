import { ArrowDownUp, Copy, FlipHorizontal2, Trash2 } from "lucide-preact";
import { changeClip, deleteClip, duplicateClip, SHORTEST_CLIP, spans, switchTrack } from "../edit/clips.ts";
import type { Clip } from "../server/types.ts";
import type { ClipPlace } from "../state/view.ts";
import { Button } from "../ui/Button.tsx";
import { NumberField } from "../ui/Fields.tsx";
import { ImportReport } from "./ImportReport.tsx";

export function ClipInspector({ clip, ...place }: ClipPlace & { clip: Clip }) {
  const change = (changes: Partial<Clip>) => changeClip(place, changes);
  const { seconds, sourceSeconds } = spans.value[place.track][place.index];
  const end = clip.start + seconds * clip.speed;
  // A start past the end takes the end along, which is how one picks a part of a long capture.
  const setStart = (start: number) =>
    change({
      start,
      end: start > end - SHORTEST_CLIP ? Math.min(start + end - clip.start, sourceSeconds ?? Infinity) : end,
    });
  return (
    <>
      <div class="pairs">
        <NumberField
          title="Start"
          unit="s"
          value={clip.start}
          min={0}
          max={sourceSeconds ? sourceSeconds - SHORTEST_CLIP : undefined}
          step={0.1}
          onChange={setStart}
        />
        <NumberField
          title="End"
          unit="s"
          value={clip.end}
          placeholder={end}
          min={clip.start + SHORTEST_CLIP}
          step={0.1}
          onChange={(own) => change({ end: own })}
          onClear={() => change({ end: null })}
        />
        <NumberField
          title="Speed"
          unit="×"
          value={clip.speed}
          min={0.1}
          max={10}
          step={0.1}
          onChange={(speed) => change({ speed })}
        />
        <NumberField
          title="Blend"
          unit="s"
          value={clip.blend}
          min={0}
          max={5}
          step={0.1}
          onChange={(blend) => change({ blend })}
        />
      </div>
      <div class="row spread">
        <Button
          icon={FlipHorizontal2}
          kind="outlined"
          title="Mirror the clip"
          pressed={clip.mirror}
          onClick={() => change({ mirror: !clip.mirror })}
        />
        <Button
          icon={ArrowDownUp}
          kind="outlined"
          title={place.track === "clips" ? "Use only its upper body" : "Use its whole body"}
          onClick={() => switchTrack(place)}
        />
        <Button icon={Copy} kind="outlined" title="Duplicate the clip" onClick={() => duplicateClip(place)} />
        <Button icon={Trash2} kind="outlined" title="Delete the clip" onClick={() => deleteClip(place)} />
      </div>
      {clip.source.kind === "recording" && <ImportReport recording={clip.source} onChange={change} />}
    </>
  );
}
