import { useSignalEffect } from "@preact/signals";
import { TriangleAlert } from "lucide-preact";
import { useRef } from "preact/hooks";
import { keyHere, moveKey } from "../edit/keys.ts";
import type { Key } from "../server/types.ts";
import { baked, length } from "../state/bake.ts";
import { catalog } from "../state/catalog.ts";
import { playhead, seek } from "../state/playback.ts";
import { timeline } from "../state/project.ts";
import { select, selectedClip } from "../state/view.ts";
import { drag } from "../ui/drag.ts";
import { ClipBar } from "./ClipBar.tsx";
import { dragInTime, percent, secondAt, shownSeconds, zoom, zoomBy } from "./scale.ts";

const LABEL_STEPS = [0.25, 0.5, 1, 2, 4, 10, 20, 30, 60];
const MOST_LABELS = Math.min(innerWidth / 70, 12);

function scrub(down: PointerEvent): void {
  seek(secondAt(down));
  if (!(down.target as Element).closest(".ruler") && selectedClip.value) select(null);
  drag(down, { move: (event) => seek(secondAt(event)) });
}

/** With Alt, a copy is dragged away. */
function grabKey(down: PointerEvent, key: Key): void {
  const others = timeline.value.keys.filter((other) => down.altKey || other !== key);
  seek(key.time);
  select({ segment: null });
  dragInTime(down, (dragged) =>
    moveKey(key, others, Math.max(1 / catalog.fps, Math.min(key.time + dragged, shownSeconds.value))),
  );
}

function onWheel(event: WheelEvent): void {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  zoomBy(event.deltaY < 0 ? 1.25 : 0.8);
}

export function Tracks() {
  const { keys } = timeline.value;
  const step = LABEL_STEPS.find((own) => shownSeconds.value / zoom.value / own <= MOST_LABELS) ?? 60;
  const labels = Array.from({ length: Math.ceil(shownSeconds.value / step) }, (_, index) => index * step);
  const marksChunks = shownSeconds.value / zoom.value < 100 * catalog.chunk_seconds;
  const entry = baked.value?.info.enters_surface_at ?? Infinity;
  return (
    <div class="scroller" onWheel={onWheel}>
      <div
        class="tracks"
        style={{
          width: `${100 * zoom.value}%`,
          "--chunk": marksChunks ? percent(catalog.chunk_seconds) : "100%",
        }}
        onPointerDown={scrub}
      >
        <div
          class="ruler"
          title={`The model makes a chunk of ${catalog.chunk_seconds} s at a time, between the lines`}
        >
          {labels.map((second) => (
            <span key={second} style={{ left: percent(second) }}>
              {second} s
            </span>
          ))}
        </div>
        {(["clips", "upper"] as const).map((track) => (
          <div key={track} class={`track ${track}`}>
            {timeline.value[track].map((clip, index) => (
              <ClipBar key={index} {...{ clip, track, index }} />
            ))}
          </div>
        ))}
        <div class="track">
          {keys.map((key) => (
            <div
              key={key.time}
              class="key"
              aria-current={key === keyHere.value}
              title={`Key at ${key.time.toFixed(2)} s`}
              style={{ left: percent(key.time) }}
              onPointerDown={(event) => grabKey(event, key)}
            />
          ))}
        </div>
        <div class="beyond" style={{ left: percent(length.value) }} />
        {entry <= length.value && (
          <div class="blocked" style={{ left: percent(entry) }}>
            <span>
              <TriangleAlert size={12} /> Enters a surface
            </span>
          </div>
        )}
        <Playhead />
      </div>
    </div>
  );
}

function Playhead() {
  const line = useRef<HTMLDivElement>(null);
  useSignalEffect(() => {
    const [share, scroller] = [playhead.value / shownSeconds.value, line.current?.closest(".scroller")];
    if (zoom.value === 1 || !scroller) return;
    const x = share * zoom.value * scroller.clientWidth;
    const isOut = x < scroller.scrollLeft || x > scroller.scrollLeft + scroller.clientWidth;
    if (isOut) requestAnimationFrame(() => (scroller.scrollLeft = x - scroller.clientWidth / 2));
  });
  return <div ref={line} class="playhead" style={{ left: percent(playhead.value) }} />;
}
