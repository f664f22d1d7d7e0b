/** The context, as the server reconstructed it. */

import { type ReadonlySignal, signal } from "@preact/signals";
import { call } from "../server/api.ts";
import type { ContextChoice, Frame, Scene } from "../server/types.ts";
import { follow } from "./follow.ts";
import { context } from "./project.ts";

export const scene = signal<(Scene & { choice: ContextChoice }) | null>(null);
export let isReadingScene: ReadonlySignal<boolean>;

/** While the user is looking for a moment, the second that they are at. */
export const scrubbedTo = signal<number | null>(null);
export const frame = signal<Frame | null>(null);

export function keepSceneLoaded(): void {
  isReadingScene = follow(
    () => ({ ...context.value, recorded: null }),
    async (choice) => {
      try {
        scene.value = { ...(await call("scene", choice)), choice };
      } catch (error) {
        scene.value = null;
        throw error;
      }
    },
  );
  follow(
    () => ({ ...contextOf(context.value.source), at: scrubbedTo.value ?? context.value.at }),
    async (choice) => {
      frame.value = await call("frame", choice);
    },
  );
}

export function contextOf(source: ContextChoice["source"]): ContextChoice {
  return { source, at: null, lens: "auto", eye_height: null, pitch: null, roll: null, recorded: null };
}
