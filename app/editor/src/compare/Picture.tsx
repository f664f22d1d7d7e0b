import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Box } from "../server/types.ts";
import { paint } from "./playhead.ts";

/** A part of the comparison's video. */
export function Picture({ box, title }: { box: Box; title: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => effect(() => paint(canvas.current, box)), [box]);
  return <canvas ref={canvas} role="img" aria-label={title} width={box.width} height={box.height} />;
}
