/** The skinned body: whole from outside, headless from the eyes, and as ghosts of the neighbouring keys. */

import * as THREE from "three";
import type { Pose } from "../pose/pose.ts";
import type { Figure, Vector } from "../server/types.ts";
import { bytes, floats, indices } from "../server/unpack.ts";
import { ACCENT, EYES, OUTSIDE, seenFrom } from "./layers.ts";

const GHOST_COLOURS = [0xf59e42, 0x5b9cf5];

/** Translucent, yet drawn with the opaque things, between the scene and the body. */
function shade(color: number, opacity: number, depthFunc: THREE.DepthModes = THREE.LessEqualDepth) {
  const blend = { blending: THREE.CustomBlending, blendSrcAlpha: THREE.OneFactor };
  return new THREE.MeshBasicMaterial({ color, opacity, depthFunc, depthWrite: false, ...blend });
}

export class Body extends THREE.Group {
  readonly #meshes: THREE.SkinnedMesh[];
  readonly #albedo: Float32Array;

  constructor(figure: Figure, rest: Vector[]) {
    super();
    this.#albedo = floats(figure.colours).map((value) => value ** 2.2);
    const attributes = {
      position: new THREE.BufferAttribute(floats(figure.points), 3),
      normal: new THREE.BufferAttribute(floats(figure.normals), 3),
      skinIndex: new THREE.BufferAttribute(bytes(figure.joints), 4),
      skinWeight: new THREE.BufferAttribute(floats(figure.weights), 4),
    };
    const mesh = (faces: string, material: THREE.Material, layer: number) => {
      const geometry = new THREE.BufferGeometry().setIndex(new THREE.BufferAttribute(indices(faces), 1));
      geometry.attributes = { ...attributes, color: new THREE.BufferAttribute(this.#albedo.slice(), 3) };
      const skinned = seenFrom(new THREE.SkinnedMesh(geometry, material), layer);
      const unbind = rest.map(([x, y, z]) => new THREE.Matrix4().makeTranslation(-x, -y, -z));
      skinned.bind(
        new THREE.Skeleton(
          rest.map(() => new THREE.Bone()),
          unbind,
        ),
        new THREE.Matrix4(),
      );
      skinned.boundingSphere = new THREE.Sphere(); // or three.js would skin every vertex to find it
      return skinned;
    };
    const cloth = new THREE.MeshLambertMaterial({ vertexColors: true });
    this.#meshes = [
      mesh(figure.faces, cloth, OUTSIDE),
      mesh(figure.headless_faces, cloth, EYES),
      mesh(figure.faces, shade(0x9db4d0, 0.4, THREE.GreaterDepth), OUTSIDE), // where the scene hides it
      ...GHOST_COLOURS.map((colour) => mesh(figure.faces, shade(colour, 0.22), OUTSIDE)),
    ];
    for (const [index, own] of this.#meshes.entries()) own.renderOrder = index < 2 ? 2 : 1;
    this.add(...this.#meshes);
  }

  show(pose: Pose | null, ghosts: (Pose | null)[]): void {
    [pose, pose, pose, ...ghosts].forEach((own, index) => {
      const mesh = this.#meshes[index];
      mesh.visible = own !== null;
      if (own)
        for (const [segment, bone] of mesh.skeleton.bones.entries()) bone.matrixWorld = own.matrix(segment);
    });
  }

  highlight(segment: number | null): void {
    const { color, skinIndex, skinWeight } = this.#meshes[0].geometry.attributes;
    const [accent, colour] = [new THREE.Color(ACCENT), new THREE.Color()];
    for (let vertex = 0; vertex < color.count; vertex++) {
      const influence = [0, 1, 2, 3].find((slot) => skinIndex.getComponent(vertex, slot) === segment);
      const share = influence === undefined ? 0 : skinWeight.getComponent(vertex, influence);
      colour.fromArray(this.#albedo, 3 * vertex).lerp(accent, 0.7 * share);
      color.setXYZ(vertex, colour.r, colour.g, colour.b);
    }
    color.needsUpdate = true;
  }

  release(): void {
    this.removeFromParent();
    for (const mesh of this.#meshes) for (const part of [mesh.geometry, mesh.skeleton]) part.dispose();
  }
}
