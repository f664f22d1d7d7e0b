/** Walking and looking with the keyboard. The camera's track becomes a clip, which Python gives a body. */

import { signal } from "@preact/signals";
import { MathUtils, type Matrix4, Vector3, Vector4 } from "three";
import { cameraAngles, cameraRotation, positionOf } from "../pose/camera.ts";
import { axis } from "../pose/pose.ts";
import type { Drive } from "../server/types.ts";
import { catalog } from "../state/catalog.ts";

/** By key code: forward, left, yaw and pitch, a second. */
export const DRIVE_KEYS: Record<string, Vector4> = {
  KeyW: new Vector4(1.1, 0, 0, 0),
  KeyA: new Vector4(0, 0.5, 0, 0),
  KeyS: new Vector4(-0.6, 0, 0, 0),
  KeyD: new Vector4(0, -0.5, 0, 0),
  ArrowUp: new Vector4(0, 0, 0, 0.7),
  ArrowLeft: new Vector4(0, 0, 1, 0),
  ArrowDown: new Vector4(0, 0, 0, -0.7),
  ArrowRight: new Vector4(0, 0, -1, 0),
};
const INERTIA = 0.2; // seconds
const STEEPEST = 1.3;

export const drivenCamera = signal<Matrix4 | null>(null);

/** Time passes only while the driver moves, so there is no hurry. */
export class Driver {
  readonly held = new Set<string>();
  readonly seconds = signal(0);
  readonly #start: Matrix4;
  readonly #track = [new Vector4(0, 0, 0, 0)];
  readonly #velocity = new Vector4(0, 0, 0, 0);
  #request = 0;

  constructor(T_world_camera: Matrix4) {
    this.#start = T_world_camera;
    drivenCamera.value = T_world_camera;
  }

  press(code: string): void {
    this.held.add(code);
    if (this.#request) return;
    let last = performance.now();
    const tick = (now: number) => {
      this.#advance(MathUtils.clamp((now - last) / 1000, 0, 0.25));
      last = now;
      this.#request = this.held.size || this.#velocity.length() > 0.01 ? requestAnimationFrame(tick) : 0;
    };
    this.#request = requestAnimationFrame(tick);
  }

  /** Null if nothing was driven. */
  finish(): Drive | null {
    cancelAnimationFrame(this.#request);
    this.held.clear();
    while (this.#velocity.length() > 0.01) this.#advance(1 / catalog.fps);
    drivenCamera.value = null;
    const samples = this.#track.map((sample) =>
      sample.toArray().map((value) => Math.round(value * 1e4) / 1e4),
    );
    return samples.length > 1 ? { kind: "drive", samples: samples as Drive["samples"] } : null;
  }

  #advance(seconds: number): void {
    this.seconds.value += seconds;
    const place = this.seconds.value * catalog.fps;
    while (this.#track.length <= place + 1) this.#step();
    const {
      x,
      y,
      z: turn,
      w: tilt,
    } = this.#track[Math.floor(place)].clone().lerp(this.#track[Math.floor(place) + 1], place % 1);
    const { yaw, pitch, roll } = cameraAngles(this.#start);
    const position = new Vector3(x, y, 0).applyAxisAngle(axis(2), yaw).add(positionOf(this.#start));
    drivenCamera.value = cameraRotation({ yaw: yaw + turn, pitch: pitch + tilt, roll }).setPosition(position);
  }

  #step(): void {
    const wanted = [...this.held].reduce((sum, code) => sum.add(DRIVE_KEYS[code]), new Vector4(0, 0, 0, 0));
    const { x, y, z, w } = this.#velocity.lerp(wanted, 1 - Math.exp(-1 / (INERTIA * catalog.fps)));
    const last = this.#track[this.#track.length - 1];
    const ahead = new Vector3(x, y, 0).applyAxisAngle(axis(2), last.z);
    const next = last.clone().addScaledVector(new Vector4(ahead.x, ahead.y, z, w), 1 / catalog.fps);
    const { pitch } = cameraAngles(this.#start);
    next.w = MathUtils.clamp(next.w, Math.min(-STEEPEST - pitch, 0), Math.max(STEEPEST - pitch, 0));
    this.#track.push(next);
  }
}
