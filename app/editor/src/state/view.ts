/** What the user is looking at and working on. None of it is saved. */

import { computed, signal } from "@preact/signals";
import { timeline } from "./project.ts";

export type Track = "clips" | "upper";
export type ClipPlace = { track: Track; index: number };
export type Viewpoint = "Corner" | "Side" | "Front" | "Top";

export const tab = signal<"Studio" | "Compare">("Studio");
export const showsHelp = signal(false);

export const tool = signal<"pose" | "path" | "drive">("pose");
export const pinsFeet = signal(true);
export const showsGhosts = signal(true);
/** An object, so that choosing the same one again returns to it. */
export const viewpoint = signal<{ name: Viewpoint }>({ name: "Corner" });

const selection = signal<ClipPlace | { segment: number | null } | null>(null);

export function select(what: typeof selection.value): void {
  selection.value = what;
}

/** With no segment, the pose as a whole. */
export const selectedPose = computed(() =>
  selection.value && "segment" in selection.value ? selection.value : null,
);

export const selectedClip = computed(() => {
  const place = selection.value && "track" in selection.value ? selection.value : null;
  const clip = place && timeline.value[place.track][place.index];
  return place && clip ? { ...place, clip } : null;
});
