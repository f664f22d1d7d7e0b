/** Posing the body makes a key at the playhead. */

import { batch, computed, signal } from "@preact/signals";
import { Quaternion } from "three";
import { axis, PELVIS, type Pose } from "../pose/pose.ts";
import type { Key, Pose as LibraryPose } from "../server/types.ts";
import { baked, draft } from "../state/bake.ts";
import { catalog } from "../state/catalog.ts";
import { tell } from "../state/notices.ts";
import { playhead, pose, seek } from "../state/playback.ts";
import { edit, editInGesture, same, timeline } from "../state/project.ts";
import { select, selectedPose } from "../state/view.ts";

type Rotations = Key["rotations"];

const FIRST_KEY = 1; // second 0 belongs to the context
const UPPER_BODY = Array.from({ length: 14 }, (_, index) => index + 1);

export const copiedKey = signal<Key | null>(null);

export const keyHere = computed(() => timeline.value.keys.find((key) => key.time === playhead.value));

/** The keys on either side of the playhead. */
export const keyBefore = computed(() => timeline.value.keys.findLast((key) => key.time < playhead.value));
export const keyAfter = computed(() => timeline.value.keys.find((key) => key.time > playhead.value));

/** Pause on a frame that can hold a key, and return its pose. */
export function startPosing(): Pose | null {
  seek(playhead.value);
  if (playhead.value === 0) seek(FIRST_KEY);
  if (!selectedPose.value) select({ segment: null });
  return pose.value?.clone() ?? null;
}

export function showPose(posed: Pose): void {
  draft.value = { pose: posed, time: playhead.value, isHeld: true };
}

export function keyPose(posed: Pose, segments: number[]): void {
  const before = timeline.value;
  batch(() => {
    put(keyOf(posed, segments));
    draft.value = same(before, timeline.value) ? null : { pose: posed, time: playhead.value, isHeld: false };
  });
}

/** Change the pose in one go. `change` returns the segments that it posed. */
export function repose(change: (posed: Pose) => number[]): void {
  const posed = startPosing();
  if (posed) keyPose(posed, change(posed));
}

/** With no keys around, a new one holds the upper body. */
export const addKey = () => repose(() => (heldHere().length ? [] : UPPER_BODY));

export const mirrorPose = () =>
  rewrite(
    ({ rotations, shift: [forward, left, up] }) => {
      const mirrored = Object.entries(rotations).map(([name, [w, x, y, z]]) => [
        catalog.joints[catalog.joints[segmentNamed(name)].twin].name,
        [w, -x, y, -z],
      ]);
      return { rotations: Object.fromEntries(mirrored), shift: [forward, -left, up] };
    },
    heldHere().length ? [] : UPPER_BODY,
  );

/** The selected segment, or else all of them, follows the clips again. */
export const resetPose = () =>
  rewrite(({ rotations, shift }) => {
    const segment = selectedPose.value?.segment ?? null;
    const kept = Object.entries(rotations).filter(
      ([name]) => segment !== null && segmentNamed(name) !== segment,
    );
    return { rotations: Object.fromEntries(kept), shift: segment ? shift : [0, 0, 0] };
  });

export const applyPose = (chosen: LibraryPose) =>
  rewrite(({ rotations, shift }) => {
    const scale = (baked.value?.info.rest[PELVIS][2] ?? 1) / catalog.pelvis_height;
    const scaled = chosen.shift.map((metres) => metres * scale) as Key["shift"];
    return {
      rotations: { ...rotations, ...chosen.rotations },
      shift: "Pelvis" in chosen.rotations ? scaled : shift,
    };
  });

export function copyKey(): void {
  if (!keyHere.value) return;
  copiedKey.value = keyHere.value;
  tell("Key copied. Move the playhead, and paste.");
}

export function pasteKey(): void {
  if (copiedKey.value && startPosing()) put({ ...copiedKey.value, time: playhead.value });
}

export function deleteKey(): void {
  edit(({ timeline }) => {
    const index = timeline.keys.findIndex((key) => key.time === playhead.value);
    if (index >= 0) timeline.keys.splice(index, 1);
  });
}

export function setEasing(easing: Key["easing"]): void {
  if (keyHere.value) put({ ...keyHere.value, easing });
}

/** During a drag: `key` goes to `time`, among `others`. It does not land on one of them. */
export function moveKey(key: Key, others: Key[], time: number): void {
  if (others.some((other) => other.time === time)) return;
  editInGesture(({ timeline }) => (timeline.keys = sorted([...others, { ...key, time }])));
  seek(time);
}

function rewrite(change: (key: Key) => Pick<Key, "rotations" | "shift">, segments: number[] = []): void {
  const posed = startPosing();
  if (!posed) return;
  const key = keyOf(posed, segments);
  put({ ...key, ...change(key) });
}

function put(key: Key): void {
  const others = timeline.value.keys.filter(({ time }) => time !== key.time);
  edit(({ timeline }) => (timeline.keys = sorted([...others, key])));
}

const sorted = (keys: Key[]) => keys.toSorted((one, other) => one.time - other.time);
const segmentNamed = (name: string) => catalog.joints.findIndex((joint) => joint.name === name);
const rounded = (value: number) => Math.round(value * 1e5) / 1e5 + 0;

/** A new key also holds what its neighbours pose, so that nothing jumps when it is added. */
function heldHere(): number[] {
  const keys = keyHere.value ? [keyHere.value] : [keyBefore.value, keyAfter.value];
  return keys.flatMap((key) => Object.keys(key?.rotations ?? {})).map(segmentNamed);
}

function keyOf(posed: Pose, segments: number[]): Key {
  const under = baked.value?.unkeyedPelvisAt(playhead.value) ?? {
    position: posed.positions[PELVIS],
    rotation: posed.rotations[PELVIS],
  };
  const rotations: Rotations = {};
  for (const segment of [...heldHere(), ...segments]) {
    const { w, x, y, z } =
      segment === PELVIS
        ? under.rotation.clone().invert().multiply(posed.rotations[PELVIS])
        : posed.local(segment);
    rotations[catalog.joints[segment].name] = [rounded(w), rounded(x), rounded(y), rounded(z)];
  }
  const unturn = new Quaternion().setFromAxisAngle(
    axis(2),
    -2 * Math.atan2(under.rotation.z, under.rotation.w),
  );
  const { x, y, z } = posed.positions[PELVIS].clone().sub(under.position).applyQuaternion(unturn);
  return {
    rotations,
    shift: [rounded(x), rounded(y), rounded(z)],
    time: playhead.value,
    easing: keyHere.value?.easing ?? "smooth",
  };
}
