import { useComputed, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Compared } from "../server/types.ts";
import { attempt } from "../state/notices.ts";
import { Select } from "../ui/Select.tsx";
import { frame, seek } from "./playhead.ts";
import { HEAD_PATH, MARGIN, plot } from "./plot.ts";

const FAVOURITES = ["Goal distance", "DINO distance", "SSIM", "Turn left (°)", "Look up (°)"];

export function Charts({ result }: { result: Compared }) {
  const names = [HEAD_PATH, ...new Set(result.cells.flatMap(({ curves }) => Object.keys(curves)))];
  const first = [HEAD_PATH, ...FAVOURITES].filter((name) => names.includes(name)).slice(0, 3);
  return (
    <section class="charts panel" aria-label="Curves">
      {first.map((name) => (
        <Chart key={name} result={result} names={names} first={name} />
      ))}
    </section>
  );
}

function Chart({ result, names, first }: { result: Compared; names: string[]; first: string }) {
  const name = useSignal(first);
  const element = useRef<HTMLDivElement>(null);
  // The playhead is a line laid over the chart, which is then never drawn again.
  const line = useComputed(
    () =>
      `left: calc(${MARGIN.l}px + (100% - ${MARGIN.l + MARGIN.r}px) * ${frame.value / result.frame_count})`,
  );
  useEffect(() => {
    const wanted = new AbortController();
    void attempt(() => element.current && plot(element.current, result, name.value, seek, wanted.signal));
    return () => wanted.abort();
  }, [name.value]);
  return (
    <div class="chart">
      <Select title="Curve" value={name.value} options={names} onChange={(chosen) => (name.value = chosen)} />
      <div ref={element} />
      {name.value !== HEAD_PATH && <i style={line} />}
    </div>
  );
}
