import { signal } from "@preact/signals";
import { stream } from "../server/api.ts";
import { urlOf } from "../server/files.ts";
import type { Compared } from "../server/types.ts";
import { project } from "../state/project.ts";
import { comparison } from "./comparison.ts";

export const result = signal<Compared | null>(null);
export const job = signal<{ text: string; share: number; controller: AbortController } | null>(null);
export const outcome = signal<{ text: string; failed: boolean } | null>(null);

export async function run(): Promise<void> {
  if (job.value) return;
  const controller = new AbortController();
  job.value = { text: "Starting…", share: 0, controller };
  try {
    result.value = await compared(controller);
    outcome.value = { text: result.value.text, failed: false };
  } catch (error) {
    const failed = !controller.signal.aborted;
    outcome.value = { text: failed ? (error as Error).message : "Cancelled.", failed };
  }
  job.value = null;
}

async function compared(controller: AbortController): Promise<Compared> {
  const order = { ...project.value, comparison: comparison.value, takes: [] };
  for await (const step of stream("compare", order, controller.signal)) {
    if (step.cells) {
      await Promise.all([step.video, step.png, step.pdf, step.project].map(urlOf)); // the server forgets them
      return step;
    }
    job.value = {
      controller,
      ...(step.ahead !== undefined ? { text: `Waiting behind ${step.ahead}…`, share: 0 } : step),
    };
  }
  throw new Error("The server stopped before the comparison was finished.");
}
