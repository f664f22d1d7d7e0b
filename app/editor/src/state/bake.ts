/** The timeline, as Python baked it. */

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { BakedMotion } from "../pose/baked.ts";
import type { Pose } from "../pose/pose.ts";
import { call } from "../server/api.ts";
import { catalog } from "./catalog.ts";
import { follow } from "./follow.ts";
import { same, settings, timeline } from "./project.ts";
import { scene } from "./scene.ts";

export const baked = signal<BakedMotion | null>(null);
export let isBaking: ReadonlySignal<boolean>;

/** The pose under the user's hand. It is shown until the bake that includes it is back. */
export const draft = signal<{ pose: Pose; time: number; isHeld: boolean } | null>(null);

/** What is played and generated. */
export const length = computed(
  () => settings.value.seconds ?? baked.value?.info.seconds ?? catalog.chunk_seconds,
);

export function keepBaked(): void {
  isBaking = follow(
    () => ({
      context: scene.value?.choice ?? null,
      timeline: timeline.value,
      seconds: settings.value.seconds,
    }),
    async (staging) => {
      const motion = new BakedMotion(
        await call("bake", staging),
        staging.timeline,
        catalog.joints,
        catalog.fps,
      );
      batch(() => {
        baked.value = motion;
        if (!draft.value?.isHeld && same(staging.timeline, timeline.value)) draft.value = null;
      });
    },
  );
}
