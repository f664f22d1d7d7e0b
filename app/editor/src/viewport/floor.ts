/** A grid of half metres that fades with distance, and the body's shadow on it. */

import * as THREE from "three";
import { EYES, OUTSIDE, seenFrom } from "./layers.ts";

const vertexShader = `
  varying vec2 offset, place;
  void main() {
    offset = position.xy;
    place = (modelMatrix * vec4(position, 1.0)).xy;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const fragmentShader = `
  varying vec2 offset, place;
  void main() {
    vec2 cell = 2.0 * place, pixels = abs(fract(cell - 0.5) - 0.5) / fwidth(cell);
    float line = 0.3 * (1.0 - min(min(pixels.x, pixels.y), 1.0)) * (1.0 - smoothstep(1.5, 7.0, length(offset)));
    float shadow = 0.3 * (1.0 - smoothstep(0.05, 0.55, length(offset)));
    gl_FragColor = vec4(vec3(0.5, 0.53, 0.56) * line, line + shadow);
  }`;

/** It is drawn first and hides nothing, as the reconstructed floor is never quite flat. Move it with the body. */
export function createFloor(): THREE.Mesh {
  const material = new THREE.ShaderMaterial({
    vertexShader,
    fragmentShader,
    depthWrite: false,
    blending: THREE.CustomBlending,
    blendSrc: THREE.OneFactor,
  });
  const floor = new THREE.Mesh(new THREE.CircleGeometry(7, 16), material);
  floor.renderOrder = -1;
  return seenFrom(floor, OUTSIDE, EYES);
}
