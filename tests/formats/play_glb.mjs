// Prints every bone's place, and one vertex's, at each key of the GLB on standard input.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const editor = createRequire(new URL("../../app/editor/", import.meta.url));
const loader = pathToFileURL(editor.resolve("three/addons/loaders/GLTFLoader.js"));
const { GLTFLoader } = await import(loader);
const { AnimationMixer, LoopOnce, Vector3 } = await import(new URL("../../../build/three.module.js", loader));

const { scene, animations } = await new GLTFLoader().parseAsync(new Uint8Array(readFileSync(0)).buffer, "");
const body = scene.getObjectByName("Body");
const mixer = new AnimationMixer(scene);
mixer.clipAction(animations[0]).setLoop(LoopOnce).play().clampWhenFinished = true;

const frames = Array.from(animations[0].tracks[0].times, (time) => {
  mixer.setTime(time);
  scene.updateMatrixWorld();
  const bones = body.skeleton.bones.map((bone) => bone.getWorldPosition(new Vector3()));
  return [...bones, body.getVertexPosition(Number(process.argv[2]), new Vector3())].map((v) => v.toArray());
});
console.log(JSON.stringify(frames));
