/** The view through the context's own lens: a wide pinhole picture, resampled along the lens's rays. */

import * as THREE from "three";
import { EYES, seenFrom } from "./layers.ts";

const WIDEST_TANGENT = 2.6;
const UNSEEN = 0x1b1e23;
const FROM_OPENCV = new THREE.Matrix4().makeScale(1, -1, -1);

const vertexShader = `
  attribute vec3 ray;
  varying vec3 direction;
  void main() {
    direction = ray;
    gl_Position = vec4(position, 1.0);
  }`;

const fragmentShader = `
  uniform sampler2D picture;
  uniform float tangent;
  varying vec3 direction;
  void main() {
    vec2 point = vec2(1.0, -1.0) * direction.xy / (max(direction.z, 1e-3) * tangent);
    float inside = step(max(abs(point.x), abs(point.y)), 1.0);
    gl_FragColor = vec4(inside * texture2D(picture, 0.5 + 0.5 * point).rgb, 1.0);
    #include <colorspace_fragment>
  }`;

export class Eyes {
  readonly #camera = new THREE.PerspectiveCamera(90, 1, 0.04, 200);
  readonly #target = new THREE.WebGLRenderTarget(1, 1, { colorSpace: THREE.SRGBColorSpace });
  readonly #uniforms = { picture: { value: this.#target.texture }, tangent: { value: 1 } };
  readonly #screen = new THREE.Mesh(
    new THREE.BufferGeometry(),
    new THREE.ShaderMaterial({ vertexShader, fragmentShader, uniforms: this.#uniforms, depthTest: false }),
  );

  constructor() {
    this.#camera.layers.set(EYES);
    this.#camera.matrixAutoUpdate = false;
    seenFrom(this.#screen, EYES);
  }

  /** `rays` is a square grid, row by row from the top left. */
  setLens(rays: THREE.Vector3[]): void {
    const cells = Math.sqrt(rays.length) - 1;
    const widest = Math.max(...rays.map(({ x, z }) => Math.abs(x) / Math.max(z, 1e-3)));
    this.#uniforms.tangent.value = Math.min(1.01 * widest, WIDEST_TANGENT);
    this.#camera.fov = THREE.MathUtils.radToDeg(2 * Math.atan(this.#uniforms.tangent.value));
    this.#camera.updateProjectionMatrix();
    const ray = new THREE.Float32BufferAttribute(
      rays.flatMap((own) => own.toArray()),
      3,
    );
    this.#screen.geometry.dispose();
    this.#screen.geometry = new THREE.PlaneGeometry(2, 2, cells, cells).setAttribute("ray", ray);
  }

  /** Into a square of the canvas, given in CSS pixels from its bottom left. */
  render(
    renderer: THREE.WebGLRenderer,
    world: THREE.Scene,
    T_world_camera: THREE.Matrix4,
    square: THREE.Vector4,
  ): void {
    const side = Math.min(Math.round(2 * square.width * renderer.getPixelRatio()), 1536);
    this.#target.setSize(side, side);
    this.#camera.matrix.multiplyMatrices(T_world_camera, FROM_OPENCV);
    this.#camera.updateMatrixWorld(true);
    renderer.setRenderTarget(this.#target);
    renderer.setClearColor(UNSEEN, 1);
    renderer.clear();
    renderer.render(world, this.#camera);
    renderer.setRenderTarget(null);
    renderer.setViewport(square);
    renderer.render(this.#screen, this.#camera);
  }
}
