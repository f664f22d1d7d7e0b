import { Matrix4, Quaternion, Vector3 } from "three";
import type { Baked, Joint, Timeline } from "../server/types.ts";
import { floats } from "../server/unpack.ts";
import { Pose } from "./pose.ts";

const STRIDE = 7;

/** The camera's place on the body. */
export type Rigging = { segment: number; T_segment_camera: Matrix4 };

export class BakedMotion {
  readonly info: Baked;
  readonly timeline: Timeline;
  readonly camera: Rigging;
  readonly frames: number;
  readonly #joints: Joint[];
  readonly #fps: number;
  readonly #poses: Float32Array;
  readonly #pelvis: Float32Array;

  constructor(info: Baked, timeline: Timeline, joints: Joint[], fps: number) {
    this.info = info;
    this.timeline = timeline;
    const T_segment_camera = new Matrix4().fromArray(info.T_segment_camera).transpose();
    this.camera = { segment: info.camera_segment, T_segment_camera };
    this.#joints = joints;
    this.#fps = fps;
    this.#poses = floats(info.poses);
    this.#pelvis = floats(info.unkeyed_pelvis);
    this.frames = this.#pelvis.length / STRIDE;
  }

  /** Of all the poses, which go on past the timeline's end. */
  get seconds(): number {
    return (this.frames - 1) / this.#fps;
  }

  poseAt(seconds: number): Pose {
    const parts = this.#joints.map((_, segment) => this.#sample(this.#poses, segment, seconds));
    return new Pose(
      this.#joints,
      parts.map((part) => part.position),
      parts.map((part) => part.rotation),
    );
  }

  /** Where the clips alone put the pelvis. */
  unkeyedPelvisAt(seconds: number) {
    return this.#sample(this.#pelvis, 0, seconds);
  }

  eyeAt(seconds: number): Vector3 {
    const { position, rotation } = this.#sample(this.#poses, this.camera.segment, seconds);
    return new Vector3()
      .setFromMatrixPosition(this.camera.T_segment_camera)
      .applyQuaternion(rotation)
      .add(position);
  }

  #sample(table: Float32Array, column: number, seconds: number) {
    const place = Math.max(0, Math.min(seconds * this.#fps, this.frames - 1));
    const row = table.length / this.frames;
    const [before, after] = [Math.floor(place), Math.ceil(place)].map(
      (frame) => frame * row + column * STRIDE,
    );
    return {
      position: new Vector3().fromArray(table, before).lerp(new Vector3().fromArray(table, after), place % 1),
      rotation: new Quaternion()
        .fromArray(table, before + 3)
        .slerp(new Quaternion().fromArray(table, after + 3), place % 1),
    };
  }
}
