/** The work, and its undo history. A project is immutable: each edit makes the next. */

import { batch, computed, signal } from "@preact/signals";
import { produce } from "immer";
import type { Project } from "../server/types.ts";

type Recipe = (draft: Project) => unknown;

const UNDO_DEPTH = 500;

/** Set before anything is drawn. */
export const project = signal(undefined as unknown as Project);
export const context = computed(() => project.value.context);
export const timeline = computed(() => project.value.timeline);
export const settings = computed(() => project.value.settings);
export const takes = computed(() => project.value.takes);

export const past = signal<Project[]>([]);
export const undone = signal<Project[]>([]);
let gestureHasEdited = false;

for (const start of ["pointerdown", "keydown"]) {
  addEventListener(start, () => (gestureHasEdited = false), { capture: true });
}

export function edit(recipe: Recipe): void {
  replaceProject(applied(project.value, recipe));
}

/** The edits of one drag are undone together. */
export function editInGesture(recipe: Recipe): void {
  const before = project.value;
  if (gestureHasEdited) project.value = applied(before, recipe);
  else edit(recipe);
  gestureHasEdited ||= project.value !== before;
}

/** A change that undo leaves alone, such as a result's arrival. */
export function amend(recipe: Recipe): void {
  batch(() => {
    for (const stack of [past, undone]) stack.value = stack.value.map((state) => applied(state, recipe));
    project.value = applied(project.value, recipe);
  });
}

export function replaceProject(next: Project): void {
  if (next === project.value) return;
  batch(() => {
    past.value = [...past.value.slice(-UNDO_DEPTH), project.value];
    undone.value = [];
    project.value = next;
  });
}

export const undo = () => step(past, undone);
export const redo = () => step(undone, past);

function step(from: typeof past, to: typeof past): void {
  const state = from.value.at(-1);
  if (!state) return;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, project.value];
    project.value = state;
  });
}

function applied(state: Project, recipe: Recipe): Project {
  return produce(state, (draft) => void recipe(draft));
}

export function same(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}
