import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CellView, Compared } from "../server/types.ts";
import { colourOf } from "./colours.ts";
import { Picture } from "./Picture.tsx";

const GAP = 10;
const LINE = 17; // of a label
const NARROWEST = 160; // below this width, the cells scroll instead

export function Cells({ result: { cells, row_lengths } }: { result: Compared }) {
  const element = useRef<HTMLDivElement>(null);
  const room = useSignal({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => (room.value = contentRect));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);

  const side = cells[0].frame.width;
  const aspect = 1 + Math.max(...cells.map(({ pose }) => pose?.width ?? 0)) / side;
  const labels = LINE * (cells.some((cell) => measuresOf(cell)) ? 3 : 2) + 4;
  const widthFor = (lengths: number[]) =>
    Math.min(
      (room.value.width + GAP) / Math.max(...lengths) - GAP,
      ((room.value.height + GAP) / lengths.length - GAP - labels) * aspect,
    );
  const layouts = row_lengths.length
    ? [row_lengths]
    : cells.map((_, index) => wrapped(cells.length, index + 1));
  const lengths = layouts.reduce((best, other) => (widthFor(other) > widthFor(best) ? other : best));
  const width = Math.floor(Math.max(widthFor(lengths), Math.min(NARROWEST, room.value.width)));

  const numbered = [...cells.entries()];
  return (
    <div
      ref={element}
      class="cells"
      style={{ "--width": `${width}px`, "--side": `${width / aspect}px`, "--gap": `${GAP}px` }}
    >
      <div>
        {lengths.map((length) => {
          const row = numbered.splice(0, length);
          return (
            <div key={row[0][0]}>
              {row.map(([index, cell]) => (
                <Cell key={index} cell={cell} index={index} />
              ))}
            </div>
          );
        })}
      </div>
    </div>
  );
}

function Cell({ cell, index }: { cell: CellView; index: number }) {
  return (
    <figure aria-label={cell.title}>
      <div class="pictures">
        {cell.pose && <Picture box={cell.pose} title="Pose" />}
        <Picture box={cell.frame} title="Video" />
        {cell.rank && <b class={cell.rank === 1 ? "rank first" : "rank"}>#{cell.rank}</b>}
      </div>
      <figcaption>
        <b title={cell.title}>
          {Object.keys(cell.curves).length > 0 && <i style={{ background: colourOf(index) }} />}
          {cell.title}
        </b>
        <small title={cell.caption}>{cell.caption}</small>
        <small title={measuresOf(cell)}>{measuresOf(cell)}</small>
      </figcaption>
    </figure>
  );
}

function measuresOf({ measures }: CellView): string {
  return Object.entries(measures)
    .map(([name, value]) => `${name.replace(" distance", "")} ${value}`)
    .join(" · ");
}

function wrapped(count: number, columns: number): number[] {
  return Array.from({ length: Math.ceil(count / columns) }, (_, row) =>
    Math.min(columns, count - row * columns),
  );
}
