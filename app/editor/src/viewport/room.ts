/** What the context shows, in 3D. Walls are drawn from the front only, so that one can look in from outside. */

import * as THREE from "three";
import type { Patch } from "../server/types.ts";
import { floats, indices } from "../server/unpack.ts";
import { EYES, OUTSIDE, seenFrom } from "./layers.ts";

type Surface = THREE.Mesh<THREE.BufferGeometry, THREE.MeshBasicMaterial>;

export class Room extends THREE.Group {
  declare children: Surface[];

  constructor(patches: Patch[], onLoad: () => void) {
    super();
    for (const patch of patches) {
      const map = new THREE.TextureLoader().load(patch.texture, onLoad);
      Object.assign(map, { flipY: false, colorSpace: THREE.SRGBColorSpace });
      const solid = new THREE.MeshBasicMaterial({ map, alphaTest: 0.1 });
      const veil = new THREE.MeshBasicMaterial({ map, transparent: true, opacity: 0.8, depthWrite: false });
      const attributes = {
        position: new THREE.BufferAttribute(floats(patch.points), 3),
        uv: new THREE.BufferAttribute(floats(patch.uv), 2),
      };
      const surface = (faces: string, material: Surface["material"]) => {
        const geometry = new THREE.BufferGeometry().setIndex(new THREE.BufferAttribute(indices(faces), 1));
        return new THREE.Mesh(Object.assign(geometry, { attributes }), material);
      };
      this.add(
        seenFrom(surface(patch.faces, solid), OUTSIDE, EYES),
        seenFrom(surface(patch.torn, solid), EYES),
        seenFrom(surface(patch.torn, veil), OUTSIDE),
      );
    }
  }

  release(): void {
    this.removeFromParent();
    for (const { geometry, material } of this.children) {
      for (const part of [geometry, material, material.map]) part?.dispose();
    }
  }
}
