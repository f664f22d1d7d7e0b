import { useEffect } from "preact/hooks";
import { deleteClip, trimAtPlayhead } from "./edit/clips.ts";
import { saveProject } from "./edit/exporting.ts";
import * as keys from "./edit/keys.ts";
import { length } from "./state/bake.ts";
import { catalog } from "./state/catalog.ts";
import { generate } from "./state/generation.ts";
import { loops, playhead, seek, togglePlay } from "./state/playback.ts";
import { redo, undo } from "./state/project.ts";
import { select, selectedClip, showsHelp, tab, tool, viewpoint } from "./state/view.ts";

const stepBy = (frames: number) => () => seek(playhead.value + frames / catalog.fps);
const trim = (side: "start" | "end") => () => selectedClip.value && trimAtPlayhead(selectedClip.value, side);
const remove = () => (selectedClip.value ? deleteClip(selectedClip.value) : keys.deleteKey());

export function takeTool(name: typeof tool.value): void {
  if (name !== "pose") seek(playhead.value);
  select(null);
  tool.value = name;
}

/** By group: the keys, what they do, and how. Ctrl stands for ⌘ too. */
export const SHORTCUTS: Record<string, [string, string, () => unknown][]> = {
  Play: [
    ["Space", "Play or pause", togglePlay],
    ["←", "A frame back", stepBy(-1)],
    ["→", "A frame on", stepBy(1)],
    ["Home", "To the start", () => seek(0)],
    ["End", "To the end", () => seek(length.value)],
    [",", "To the key before", () => seek(keys.keyBefore.value?.time ?? 0)],
    [".", "To the next key", () => seek(keys.keyAfter.value?.time ?? playhead.value)],
    ["L", "Loop", () => (loops.value = !loops.value)],
    ["G", "Generate", generate],
  ],
  Edit: [
    ["K", "Add a key", keys.addKey],
    ["Ctrl C", "Copy the key", keys.copyKey],
    ["Ctrl V", "Paste it here", keys.pasteKey],
    ["Delete", "Delete the clip or key", remove],
    ["M", "Mirror the pose", keys.mirrorPose],
    ["R", "Reset the pose", keys.resetPose],
    ["I", "Start the clip here", trim("start")],
    ["O", "End the clip here", trim("end")],
    ["Ctrl Z", "Undo", undo],
    ["Ctrl Y", "Redo", redo],
  ],
  View: [
    ["P", "Draw a path", () => takeTool("path")],
    ["D", "Drive", () => takeTool("drive")],
    ["Esc", "Finish, or deselect", () => takeTool("pose")],
    ["1", "From the corner", () => (viewpoint.value = { name: "Corner" })],
    ["2", "From the side", () => (viewpoint.value = { name: "Side" })],
    ["3", "From the front", () => (viewpoint.value = { name: "Front" })],
    ["4", "From the top", () => (viewpoint.value = { name: "Top" })],
    ["Ctrl S", "Save the project", saveProject],
    ["?", "This help", () => (showsHelp.value = true)],
  ],
};

const SYNONYMS: Record<string, string> = {
  " ": "Space",
  ArrowLeft: "←",
  ArrowRight: "→",
  Escape: "Esc",
  Backspace: "Delete",
};

function onKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const isElsewhere =
    target.closest("input, select, textarea, dialog") || document.querySelector(":popover-open");
  const pressesButton = event.key === " " && target.matches("button:focus-visible, summary");
  if (isElsewhere || pressesButton || event.altKey || tab.value !== "Studio" || tool.value === "drive")
    return;
  const key = SYNONYMS[event.key] ?? (event.key.length > 1 ? event.key : event.key.toUpperCase());
  const name = event.ctrlKey || event.metaKey ? `Ctrl ${key === "Z" && event.shiftKey ? "Y" : key}` : key;
  const shortcut = Object.values(SHORTCUTS)
    .flat()
    .find(([keys]) => keys === name);
  if (!shortcut || (name === "Ctrl C" && getSelection()?.toString())) return;
  event.preventDefault();
  shortcut[2]();
}

/** A click leaves no focus on a button, where Space would press it again. */
function releaseButton(event: MouseEvent): void {
  if (event.detail) (event.target as Element).closest<HTMLElement>("button, summary")?.blur();
}

export function useShortcuts(): void {
  useEffect(() => {
    addEventListener("keydown", onKey);
    addEventListener("click", releaseButton);
  }, []);
}
