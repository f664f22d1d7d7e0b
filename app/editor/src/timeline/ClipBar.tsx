import { FlipHorizontal2 } from "lucide-preact";
import { changeClip, reorderClip, SHORTEST_CLIP, spans } from "../edit/clips.ts";
import { clipTitle } from "../edit/titles.ts";
import type { Clip } from "../server/types.ts";
import { length } from "../state/bake.ts";
import { type ClipPlace, select, selectedClip } from "../state/view.ts";
import { dragInTime, percent } from "./scale.ts";

export function ClipBar({ clip, ...place }: ClipPlace & { clip: Clip }) {
  const row = spans.value[place.track];
  const { at, seconds, sourceSeconds } = row[place.index];
  const isOpenEnded =
    place.track === "clips" && place.index === row.length - 1 && clip.end === null && !sourceSeconds;
  const shown = isOpenEnded ? Math.max(seconds, length.value - at) : seconds;
  const end = clip.start + shown * clip.speed;

  const grab = (move: (seconds: number) => void) => (event: PointerEvent) => {
    select(place);
    dragInTime(event, move);
  };
  const trimStart = grab((dragged) => {
    const start = Math.max(0, Math.min(clip.start + dragged * clip.speed, end - SHORTEST_CLIP));
    const moved = Math.max(at + (start - clip.start) / clip.speed, 0);
    changeClip(place, place.track === "upper" ? { start, end, at: moved } : { start, end });
  });
  const trimEnd = grab((dragged) => {
    const longest = clip.source.kind === "recording" ? (sourceSeconds ?? Infinity) : Infinity;
    changeClip(place, {
      end: Math.max(clip.start + SHORTEST_CLIP, Math.min(end + dragged * clip.speed, longest)),
    });
  });
  const slide = grab((dragged) => {
    if (place.track === "upper") return changeClip(place, { at: Math.max(at + dragged, 0) });
    const edge = at + dragged + (dragged > 0 ? seconds : 0);
    const passed = row.filter((other, index) => index !== place.index && other.at + other.seconds / 2 < edge);
    if (selectedClip.value && selectedClip.value.index !== passed.length)
      reorderClip(selectedClip.value.index, passed.length);
  });

  const isSelected = selectedClip.value?.track === place.track && selectedClip.value.index === place.index;
  const blend = place.track === "upper" || place.index > 0 ? (100 * clip.blend) / shown : 0;
  return (
    <div
      class={`clip ${clip.source.kind}`}
      aria-current={isSelected}
      style={{ left: percent(at), width: percent(shown), "--blend": `${blend}%` }}
      onPointerDown={slide}
    >
      <i title="Trim the start" onPointerDown={trimStart} />
      <span>
        {clip.mirror && <FlipHorizontal2 size={12} />}
        {clipTitle(clip)}
        {clip.speed !== 1 && <small>{clip.speed}×</small>}
      </span>
      <i title="Trim the end" onPointerDown={trimEnd} />
    </div>
  );
}
