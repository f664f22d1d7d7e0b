import { useSignal } from "@preact/signals";
import type { CellView } from "../server/types.ts";
import { Select } from "../ui/Select.tsx";
import { Picture } from "./Picture.tsx";

/** Two cells in one place, on either side of a line that is dragged. */
export function Wipe({ cells }: { cells: CellView[] }) {
  const [left, right, share] = [useSignal(0), useSignal(cells.length - 1), useSignal(50)];
  const options = cells.map(({ title }, index) => [index, `${index + 1}. ${title}`] as const);
  return (
    <div class="wipe" style={{ "--share": `${share.value}%` }}>
      <Select title="Left" value={left.value} options={options} onChange={(index) => (left.value = index)} />
      <div>
        <Picture box={cells[right.value].frame} title="Right" />
        <Picture box={cells[left.value].frame} title="Left" />
        <input
          type="range"
          aria-label="Wipe"
          step={0.5}
          value={share.value}
          onInput={(event) => (share.value = event.currentTarget.valueAsNumber)}
        />
      </div>
      <Select
        title="Right"
        value={right.value}
        options={options}
        onChange={(index) => (right.value = index)}
      />
    </div>
  );
}
