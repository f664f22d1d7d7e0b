import { useEffect, useMemo } from "preact/hooks";
import type { Matrix4 } from "three";
import { addClip, clipOf, nextStart } from "../edit/clips.ts";
import { playFrom } from "../state/playback.ts";
import { tool } from "../state/view.ts";
import { drag } from "../ui/drag.ts";
import { DRIVE_KEYS, Driver } from "./drive.ts";

const LABELS = ["W", "A", "S", "D", "↑", "←", "↓", "→"];

export function DrivePad({ start }: { start: Matrix4 }) {
  const driver = useMemo(() => new Driver(start), []);
  const finish = () => (tool.value = "pose");

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onDown = (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || (event.target as Element).closest("input, select")) return;
      if (event.code in DRIVE_KEYS) driver.press(event.code);
      else if (event.key === "Enter" || event.key === "Escape") finish();
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", onDown, { signal });
    addEventListener("keyup", (event) => driver.held.delete(event.code), { signal });
    addEventListener("blur", () => driver.held.clear(), { signal });
    return () => {
      listening.abort();
      const [source, at] = [driver.finish(), nextStart.value];
      if (!source) return;
      addClip(clipOf(source));
      playFrom(at);
    };
  }, [driver]);

  const keys = Object.keys(DRIVE_KEYS).map((code, index) => (
    <button
      type="button"
      key={code}
      onPointerDown={(event) => {
        driver.press(code);
        drag(event, { end: () => driver.held.delete(code) });
      }}
    >
      {LABELS[index]}
    </button>
  ));
  return (
    <div class="drive">
      <div class="pad" title="Walk">
        {keys.slice(0, 4)}
      </div>
      <div class="pad" title="Look">
        {keys.slice(4)}
      </div>
      <div class="banner">
        <span class="recording">{driver.seconds.value.toFixed(1)} s</span>
        Walk with W A S D, and look with the arrows.
        <button type="button" class="primary" onClick={finish}>
          Done
        </button>
      </div>
    </div>
  );
}
