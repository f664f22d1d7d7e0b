import { batch, computed, signal } from "@preact/signals";
import { timelineTitle } from "../edit/titles.ts";
import { stream } from "../server/api.ts";
import { adopt } from "../server/files.ts";
import { newId } from "../server/ids.ts";
import type { Order, Stored, Take } from "../server/types.ts";
import { catalog } from "./catalog.ts";
import { playFrom } from "./playback.ts";
import { amend, edit, project, same, takes } from "./project.ts";

type Job = { text: string; share: number; firstChunk: Stored | null; controller: AbortController };

export const job = signal<Job | null>(null);
export const outcome = signal<{ text: string; failed: boolean } | null>(null);

const chosenTake = signal<string | null>(null);
export const take = computed<Take | undefined>(
  () => takes.value.find(({ id }) => id === chosenTake.value) ?? takes.value[0],
);

/** Whether the take on show was made from what is in the editor now. */
export const isTakeCurrent = computed(() => {
  const { context, timeline } = project.value;
  return (
    same(take.value?.timeline, timeline) &&
    same({ ...take.value?.context, recorded: context.recorded }, context)
  );
});

export async function generate(): Promise<void> {
  if (job.value) return;
  const { context, timeline, settings } = project.value;
  const controller = new AbortController();
  job.value = { text: "Starting…", share: 0.02, firstChunk: null, controller };
  try {
    outcome.value = { text: await run({ context, timeline, settings }, job.value), failed: false };
  } catch (error) {
    const failed = !controller.signal.aborted;
    outcome.value = { text: failed ? (error as Error).message : "Cancelled.", failed };
  }
  job.value = null;
}

export function cancel(): void {
  job.value?.controller.abort();
}

async function run(order: Order, state: Job): Promise<string> {
  for await (const step of stream("generate", order, state.controller.signal)) {
    if (step.ahead !== undefined) {
      state = { ...state, text: `Waiting behind ${step.ahead} ${step.ahead > 1 ? "jobs" : "job"}…` };
    } else if (step.video && step.share === 1) {
      const { video, pngs } = step;
      await adopt([video, pngs]);
      addTake({ id: newId(), title: timelineTitle(order.timeline), video, pngs, ...order });
      return step.text;
    } else {
      state = { ...state, text: step.text, share: step.share, firstChunk: step.video ?? state.firstChunk };
      if (step.video) playFrom(0);
    }
    job.value = state;
  }
  throw new Error("The server stopped before the video was done.");
}

function addTake(made: Take): void {
  batch(() => {
    amend((draft) => (draft.takes = [made, ...draft.takes].slice(0, catalog.max_takes)));
    chosenTake.value = made.id;
    playFrom(0);
  });
}

/** Back to the scene and the motion that made it. */
export function revisit({ id, context, timeline, settings }: Take): void {
  batch(() => {
    edit((draft) => Object.assign(draft, { context, timeline, settings }));
    chosenTake.value = id;
    playFrom(0);
  });
}
