import { useSignal } from "@preact/signals";
import { ChevronLeft, ChevronRight, Download, Pause, Play, SquareSplitHorizontal } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { download, urlOf } from "../server/files.ts";
import type { Compared } from "../server/types.ts";
import { catalog } from "../state/catalog.ts";
import { Button, Toggle } from "../ui/Button.tsx";
import { useLoaded } from "../ui/useLoaded.ts";
import { Cells } from "./Cells.tsx";
import { attach, frame, plays, seek, togglePlay } from "./playhead.ts";
import { Wipe } from "./Wipe.tsx";

const EXPORTS = [
  ["video", "MP4", "The labelled grid"],
  ["png", "PNG", "A strip of frames"],
  ["pdf", "PDF", "The strip, with labels as text"],
  ["project", "Project", "The project file that remakes them"],
] as const;

export function Stage({ result }: { result: Compared }) {
  const video = useRef<HTMLVideoElement>(null);
  const wipes = useSignal(false);
  const url = useLoaded(result.video, () => urlOf(result.video));
  useEffect(() => (url && video.current ? attach(video.current) : undefined), [url]);
  return (
    <section class="stage panel" aria-label="Comparison">
      <video ref={video} src={url ?? undefined} muted loop playsInline preload="auto" />
      {wipes.value ? <Wipe cells={result.cells} /> : <Cells result={result} />}
      <div class="row tools">
        <Transport last={result.frame_count} />
        <hr />
        <Toggle icon={SquareSplitHorizontal} state={wipes} disabled={result.cells.length < 2}>
          Wipe
        </Toggle>
        <hr />
        {EXPORTS.map(([field, label, title]) => (
          <Button key={field} icon={Download} title={title} onClick={() => download(result[field])}>
            {label}
          </Button>
        ))}
      </div>
    </section>
  );
}

function Transport({ last }: { last: number }) {
  const step = (frames: number) => seek(Math.min(Math.max(frame.value + frames, 0), last));
  useEffect(() => {
    const actions: Record<string, () => void> = {
      " ": togglePlay,
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(1),
      Home: () => seek(0),
      End: () => seek(last),
    };
    const onKey = (event: KeyboardEvent) => {
      const isTaken = (event.target as Element).closest(
        event.key === " "
          ? "input:not([type=range]), select, dialog, button:focus-visible"
          : "input, select, dialog",
      );
      if (isTaken || event.altKey || !actions[event.key]) return;
      event.preventDefault();
      actions[event.key]();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [last]);
  return (
    <div class="row transport">
      <Button icon={ChevronLeft} title="A frame back" onClick={() => step(-1)} />
      <Button icon={plays.value ? Pause : Play} title={plays.value ? "Pause" : "Play"} onClick={togglePlay} />
      <Button icon={ChevronRight} title="A frame on" onClick={() => step(1)} />
      <input
        type="range"
        aria-label="Frame"
        max={last}
        value={frame.value}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <output>{frame.value ? `${(frame.value / catalog.fps).toFixed(2)} s` : "context"}</output>
    </div>
  );
}
