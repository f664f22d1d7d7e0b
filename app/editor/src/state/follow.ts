import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { Unreachable } from "../server/post.ts";
import { attempt, notice } from "./notices.ts";
import { same } from "./project.ts";

const RETRY_MS = 2000;

/** Runs `work` on each new value of `input`: one at a time, skipping to the newest. Returns whether it is busy. */
export function follow<Input>(
  input: () => Input,
  work: (input: Input) => Promise<void>,
): ReadonlySignal<boolean> {
  const busy = signal(false);
  let wanted: Input;
  let done: Input | undefined;

  async function catchUp(): Promise<void> {
    busy.value = true;
    while (!same(wanted, done)) {
      const taken = wanted;
      done = taken;
      await attempt(() =>
        work(taken).catch((error) => {
          if (error instanceof Unreachable) done = undefined;
          throw error;
        }),
      );
      if (done === undefined) await pause();
    }
    busy.value = false;
  }

  effect(() => {
    wanted = input();
    queueMicrotask(() => busy.peek() || catchUp());
  });
  return busy;
}

async function pause(): Promise<void> {
  const complaint = notice.value;
  await new Promise((resume) => setTimeout(resume, RETRY_MS));
  if (notice.value === complaint) notice.value = null;
}
