import { batch, computed } from "@preact/signals";
import type { Clip, Overlay, Source, Timeline } from "../server/types.ts";
import { baked, length } from "../state/bake.ts";
import { catalog } from "../state/catalog.ts";
import { playFrom, playhead, snapped } from "../state/playback.ts";
import { edit, editInGesture, same, takes, timeline } from "../state/project.ts";
import { type ClipPlace, select, selectedClip, type Track } from "../state/view.ts";

export const SHORTEST_CLIP = 0.125;

export type Span = { at: number; seconds: number; sourceSeconds: number | null };

/** Where each clip lies. Sources' own lengths come from the last bake. */
export const spans = computed((): Record<Track, Span[]> => {
  let end = 0;
  const clips = timeline.value.clips.map((clip) => {
    const span = spanOf(clip, end);
    end += span.seconds;
    return span;
  });
  return { clips, upper: timeline.value.upper.map((clip) => spanOf(clip, clip.at)) };
});

function spanOf(clip: Clip, at: number): Span {
  const { timeline: old, info } = baked.value ?? {};
  const index = [...(old?.clips ?? []), ...(old?.upper ?? [])].findIndex(
    ({ source }) => source === clip.source || same(source, clip.source),
  );
  const sourceSeconds = info?.source_seconds[index] ?? null;
  const end = clip.end ?? sourceSeconds ?? clip.start + catalog.chunk_seconds;
  return { at, seconds: Math.max(end - clip.start, 0) / clip.speed, sourceSeconds };
}

export function clipOf(source: Source, trim: Partial<Clip> = {}): Clip {
  return { source, start: 0, end: null, speed: 1, mirror: false, blend: 0.5, ...trim };
}

/** One untouched preset, or the opening example, gives way to what is added. Anything else is continued. */
export const isPlaceholder = computed(() => {
  const { clips } = timeline.value;
  if (same(clips, takes.value.find(({ id }) => id === catalog.opening_take)?.timeline.clips)) return true;
  return (
    clips.length <= 1 &&
    clips.every((clip) => clip.source.kind === "preset" && same(clip, clipOf(clip.source)))
  );
});

/** The second at which `addClip` would put a clip. */
export const nextStart = computed(() => (isPlaceholder.value ? 0 : clipsEnd()));

function clipsEnd(): number {
  return spans.value.clips.reduce((end, span) => end + span.seconds, 0);
}

export function addClip(clip: Clip): void {
  batch(() => {
    const replaces = isPlaceholder.value;
    edit((draft) => {
      draft.timeline.clips = replaces ? [clip] : [...draft.timeline.clips, clip];
      draft.settings.seconds = null;
    });
    select({ track: "clips", index: timeline.value.clips.length - 1 });
  });
}

/** In place of the selected clip, or else of all clips. */
export function choosePreset(name: string): void {
  const [source, selected] = [{ kind: "preset", name } as const, selectedClip.value];
  if (selected) changeClip(selected, { source, start: 0, end: null });
  else edit((draft) => (draft.timeline.clips = [clipOf(source)]));
  playFrom(selected ? spans.value[selected.track][selected.index].at : 0);
}

export function appendPreset(name: string): void {
  const [last, start] = [timeline.value.clips.at(-1), clipsEnd()];
  // The last preset has been filling the chosen length, and keeps what it had.
  const spare = last?.source.kind === "preset" && last.end === null ? Math.max(length.value - start, 0) : 0;
  edit(({ timeline: { clips }, settings }) => {
    if (last && spare) clips[clips.length - 1].end = last.start + catalog.chunk_seconds + spare * last.speed;
    clips.push(clipOf({ kind: "preset", name }));
    settings.seconds = null;
  });
  playFrom(start + spare);
}

export function changeClip({ track, index }: ClipPlace, changes: Partial<Overlay>): void {
  editInGesture((draft) => Object.assign(draft.timeline[track][index], changes));
}

export function reorderClip(from: number, to: number): void {
  editInGesture(({ timeline: { clips } }) => clips.splice(to, 0, ...clips.splice(from, 1)));
  select({ track: "clips", index: to });
}

export function deleteClip({ track, index }: ClipPlace): void {
  edit((draft) => draft.timeline[track].splice(index, 1));
  select(null);
}

export function duplicateClip({ track, index }: ClipPlace): void {
  const { at, seconds } = spans.value[track][index];
  const clip = timeline.value[track][index];
  edit((draft) =>
    (draft.timeline[track] as Clip[]).splice(
      index + 1,
      0,
      track === "upper" ? ({ ...clip, at: at + seconds } as Overlay) : clip,
    ),
  );
  select({ track, index: index + 1 });
}

/** Cut off what lies before or after the playhead. */
export function trimAtPlayhead(place: ClipPlace, side: "start" | "end"): void {
  const [clip, { at, seconds }] = [
    timeline.value[place.track][place.index],
    spans.value[place.track][place.index],
  ];
  const into = snapped(playhead.value) - at;
  if (into <= 0 || into >= seconds) return;
  const [cut, end] = [into, seconds].map((time) => clip.start + time * clip.speed);
  changeClip(place, side === "start" ? { start: cut, end } : { end: cut });
  if (side === "start" && place.track === "clips") playhead.value = at;
}

/** To the upper-body track, over the start of what is left; or back to the end of the main one. */
export function switchTrack({ track, index }: ClipPlace): void {
  const { at: _, ...clip } = { at: 0, ...timeline.value[track][index] };
  const other = track === "clips" ? "upper" : "clips";
  edit((draft: { timeline: Timeline }) => {
    draft.timeline[track].splice(index, 1);
    if (other === "upper") draft.timeline.upper.push({ ...clip, at: 0 });
    else draft.timeline.clips.push(clip);
  });
  select({ track: other, index: timeline.value[other].length - 1 });
}

export function clearTimeline(): void {
  edit((draft) => Object.assign(draft.timeline, { clips: [], upper: [], keys: [] }));
  select(null);
}
