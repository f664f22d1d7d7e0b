/** What is to be compared. It is part of the project, so it is kept, saved and undone with it. */

import { computed } from "@preact/signals";
import { contextTitle, presetTitle, timelineTitle } from "../edit/titles.ts";
import type { ComparedContext, ComparedMotion, Comparison } from "../server/types.ts";
import { catalog } from "../state/catalog.ts";
import { context, edit, project, same, takes, timeline } from "../state/project.ts";
import { contextOf } from "../state/scene.ts";

const presetEntry = (name: string): ComparedMotion => ({
  label: presetTitle(name),
  motion: { kind: "preset", name },
  start: 0,
});
const exampleEntry = (name: string): ComparedContext => ({
  label: contextTitle(contextOf(name)),
  context: contextOf(name),
});
const ownContext = computed<ComparedContext>(() => ({
  label: contextTitle(context.value),
  context: "studio",
}));
const ownMotion = computed<ComparedMotion>(() => ({
  label: `Studio: ${timelineTitle(timeline.value)}`,
  motion: "studio",
  start: 0,
}));
const RECORDED: ComparedMotion = { label: "Recorded motion", motion: "recorded", start: 0 };

/** Three that differ from the studio's motion. */
function otherPresets(): string[] {
  const first = timeline.value.clips[0]?.source;
  const names = ["walk", "turn-left", "pick-up", "wave"];
  return names.filter((name) => first?.kind !== "preset" || first.name !== name).slice(0, 3);
}

/** The paper's figures: what each one varies, and how. */
export const FIGURES = {
  Motions: {
    text: "One scene with several motions",
    varied: () => ({ motions: [ownMotion.value, ...otherPresets().map(presetEntry)] }),
  },
  Scenes: {
    text: "One motion in several scenes",
    varied: () => ({ contexts: offeredContexts.value.slice(0, 3) }),
  },
  Controls: {
    text: "No control, head only and full body, beside what really happened",
    varied: () => ({
      controls: ["none", "head", "body"],
      motions: [context.value.recorded ? RECORDED : ownMotion.value],
    }),
  },
  Seeds: {
    text: "Four ways to imagine what was not seen",
    varied: () => ({ seeds: [0, 1, 2, 3], motions: [presetEntry("turn-left")] }),
  },
  Models: { text: "Every model on offer", varied: () => ({ models: catalog.models }) },
} satisfies Record<string, { text: string; varied: () => Partial<Comparison> }>;

export type Figure = keyof typeof FIGURES;

export function figures(): Figure[] {
  return (Object.keys(FIGURES) as Figure[]).filter((name) => name !== "Models" || catalog.models.length > 1);
}

function figure(name: Figure): Comparison {
  return {
    ...(project.value.comparison ?? {
      ...{ seconds: 2, size: 320, steps: null, guidance: null, goal: null },
      ...{ truth: true, poses: true, columns: 4 },
    }),
    ...{ contexts: [ownContext.value], motions: [ownMotion.value], controls: [], models: [], seeds: [0] },
    ...FIGURES[name].varied(),
  };
}

/** The studio's own scene and motion are labelled as they are now. */
export const comparison = computed<Comparison>(() => {
  const saved = project.value.comparison ?? figure("Motions");
  return {
    ...saved,
    contexts: saved.contexts.map((entry) => (entry.context === "studio" ? ownContext.value : entry)),
    motions: saved.motions.map((entry) => (entry.motion === "studio" ? ownMotion.value : entry)),
  };
});

export const cellCount = computed(() => {
  const { contexts, motions, controls, models, seeds } = comparison.value;
  return contexts.length * motions.length * (controls.length || 1) * (models.length || 1) * seeds.length;
});

const offeredContexts = computed(() =>
  distinct(
    [
      ownContext.value,
      ...takes.value
        .filter(({ context: own }) => typeof own.source !== "string" && !same(own, context.value))
        .map((take) => ({ label: contextTitle(take.context), context: take.context })),
      ...catalog.examples
        .filter(({ name }) => name !== context.value.source)
        .map(({ name }) => exampleEntry(name)),
    ],
    contextKey,
  ),
);

/** What can be chosen, with whatever else was chosen before. */
export const contextOptions = computed(() =>
  distinct([...offeredContexts.value, ...comparison.value.contexts], contextKey),
);

export const motionOptions = computed(() => {
  const isAuthored = ({ clips, upper, keys }: typeof timeline.value) =>
    keys.length + upper.length > 0 ||
    clips.length > 1 ||
    clips.some(({ source }) => source.kind !== "preset");
  const earlier = takes.value
    .filter((take) => isAuthored(take.timeline) && !same(take.timeline, timeline.value))
    .map((take) => ({ label: take.title, motion: take.timeline, start: 0 }));
  const recorded = context.value.recorded ? [RECORDED] : [];
  return distinct(
    [
      ownMotion.value,
      ...recorded,
      ...earlier,
      ...catalog.presets.map(presetEntry),
      ...comparison.value.motions,
    ],
    motionKey,
  );
});

export function contextKey(entry: ComparedContext): string {
  return JSON.stringify(entry.context);
}

export function motionKey(entry: ComparedMotion): string {
  return JSON.stringify([entry.motion, entry.start]);
}

export function change(changes: Partial<Comparison>): void {
  const changed = { ...comparison.value, ...changes };
  edit((draft) => (draft.comparison = changed));
}

export function chooseFigure(name: Figure): void {
  change(figure(name));
}

export function toggled<Item>(items: Item[], item: Item, key: (item: Item) => string = String): Item[] {
  const others = items.filter((other) => key(other) !== key(item));
  return others.length < items.length ? others : [...items, item];
}

function distinct<Item>(items: Item[], key: (item: Item) => string): Item[] {
  return [...Map.groupBy(items, key).values()].map(([first]) => first);
}
