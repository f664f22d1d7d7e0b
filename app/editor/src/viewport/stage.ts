/** The canvas. It is drawn when something has changed, and never otherwise. */

import { signal } from "@preact/signals";
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Viewpoint } from "../state/view.ts";
import { Eyes } from "./eyes.ts";
import { EYES, OUTSIDE, seenFrom } from "./layers.ts";

/** Where the camera is and what it looks at, from the floor under the body. */
const VIEWPOINTS: Record<Viewpoint, [THREE.Vector3Tuple, THREE.Vector3Tuple]> = {
  Corner: [
    [-2.6, -1.9, 1.9],
    [0.45, 0, 1.05],
  ],
  Side: [
    [0.4, -3.6, 1.3],
    [0.4, 0, 0.95],
  ],
  Front: [
    [2.9, -0.7, 1.45],
    [0, 0, 0.95],
  ],
  Top: [
    [-0.6, 0, 8],
    [1.2, 0, 0],
  ],
};

export class Stage {
  readonly world = new THREE.Scene();
  readonly camera = new THREE.PerspectiveCamera(42, 1, 0.05, 300);
  readonly eyes = new Eyes();
  readonly orbit: OrbitControls;
  readonly canvas: HTMLCanvasElement;
  /** Changes whenever points in the world move on the screen. */
  readonly framing = signal({});
  T_world_eyes: THREE.Matrix4 | null = null;
  showsOutside = true;

  readonly #renderer: THREE.WebGLRenderer;
  readonly #inset: HTMLElement;
  readonly #followed = new THREE.Vector3();
  #isDue = false;

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext, inset: HTMLElement) {
    this.canvas = canvas;
    this.#inset = inset;
    this.#renderer = new THREE.WebGLRenderer({ canvas, context });
    this.#renderer.autoClear = false;
    const [sky, sun] = [
      new THREE.HemisphereLight(0xffffff, 0x8a8580, 2.2),
      new THREE.DirectionalLight(0xffffff, 1.7),
    ];
    sky.position.set(0, 0, 1);
    sun.position.set(-0.6, -1, 1.2);
    this.world.add(seenFrom(sky, OUTSIDE, EYES), seenFrom(sun, OUTSIDE, EYES));

    this.camera.up.set(0, 0, 1);
    this.orbit = Object.assign(new OrbitControls(this.camera, canvas), { minDistance: 0.4, maxDistance: 40 });
    this.orbit.addEventListener("change", () => this.#reframe());
    const resizes = new ResizeObserver(() => this.#resize());
    for (const element of [canvas, inset]) resizes.observe(element);
    canvas.addEventListener("webglcontextrestored", this.redraw);
  }

  redraw = (): void => {
    if (!this.#isDue) requestAnimationFrame(() => this.#draw());
    this.#isDue = true;
  };

  lookFrom(name: Viewpoint): void {
    const [eye, target] = VIEWPOINTS[name];
    this.camera.position.fromArray(eye).add(this.#followed);
    this.orbit.target.fromArray(target).add(this.#followed);
    this.orbit.update();
  }

  /** The camera travels with this point of the floor. */
  follow(ground: THREE.Vector3): void {
    for (const point of [this.camera.position, this.orbit.target]) point.sub(this.#followed).add(ground);
    this.#followed.copy(ground);
    this.#reframe();
  }

  /** CSS pixels from the canvas's top left; null behind the camera. */
  onScreen(point: THREE.Vector3): { x: number; y: number } | null {
    const { x, y, z } = point.clone().project(this.camera);
    const size = this.#renderer.getSize(new THREE.Vector2());
    return z > 1 ? null : { x: (size.x * (1 + x)) / 2, y: (size.y * (1 - y)) / 2 };
  }

  caster({ clientX, clientY }: MouseEvent): THREE.Raycaster {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const caster = new THREE.Raycaster();
    caster.setFromCamera(
      new THREE.Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height),
      this.camera,
    );
    return caster;
  }

  #resize(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (!width || !height) return;
    this.#renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 2));
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
    this.#reframe();
  }

  #reframe(): void {
    this.camera.updateMatrixWorld();
    this.framing.value = {};
    this.redraw();
  }

  #draw(): void {
    this.#isDue = false;
    const [renderer, whole, inset] = [
      this.#renderer,
      this.canvas.getBoundingClientRect(),
      this.#inset.getBoundingClientRect(),
    ];
    if (!whole.width) return;
    renderer.setViewport(0, 0, whole.width, whole.height);
    renderer.setClearColor(0, 0);
    renderer.clear();
    if (this.showsOutside) renderer.render(this.world, this.camera);
    const square = new THREE.Vector4(
      inset.left - whole.left,
      whole.bottom - inset.bottom,
      inset.width,
      inset.height,
    );
    if (this.T_world_eyes && inset.width) this.eyes.render(renderer, this.world, this.T_world_eyes, square);
  }
}
