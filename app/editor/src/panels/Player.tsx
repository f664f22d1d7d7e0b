import { useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { urlOf } from "../server/files.ts";
import type { Stored } from "../server/types.ts";
import { catalog } from "../state/catalog.ts";
import { isPlaying, playhead, togglePlay } from "../state/playback.ts";
import { useLoaded } from "../ui/useLoaded.ts";

const DRIFT = 0.15; // seconds that a playing video may be off before it is put right

/** A video that keeps to the playhead. Its first frame comes one frame after second 0. */
export function Player({ file, title }: { file: Stored; title: string }) {
  const element = useRef<HTMLVideoElement>(null);
  const url = useLoaded(file, () => urlOf(file));
  const keepUp = () => {
    const [video, second, plays] = [element.current, playhead.value - 0.5 / catalog.fps, isPlaying.value];
    if (!video?.duration) return;
    const wanted = Math.max(0, Math.min(second, video.duration - 0.01));
    const runs = plays && second < video.duration - DRIFT / 2;
    if (!video.seeking && Math.abs(video.currentTime - wanted) > (plays ? DRIFT : 0.005))
      video.currentTime = wanted;
    if (runs && video.paused) video.play().catch(() => {}); // a pause may overtake it
    if (!plays) video.pause();
  };
  useSignalEffect(keepUp);
  return (
    <video
      ref={element}
      aria-label={title}
      src={url ?? undefined}
      muted
      playsInline
      preload="auto"
      onLoadedData={keepUp}
      onSeeked={keepUp}
      onClick={togglePlay}
    />
  );
}
