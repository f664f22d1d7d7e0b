/** In the live view, the hands are dragged to where they should be seen, and the picture to look around. */

import { MathUtils, Ray, Sphere, Vector2, Vector3 } from "three";
import { startPosing } from "../edit/keys.ts";
import type { Rigging } from "../pose/baked.ts";
import { cameraOf, positionOf } from "../pose/camera.ts";
import { lookAt } from "../pose/ik.ts";
import { ARMS, type Side } from "../pose/pose.ts";
import { baked } from "../state/bake.ts";
import { pose } from "../state/playback.ts";
import { scene } from "../state/scene.ts";
import { dragPose, type Effector, HANDS } from "./effectors.ts";
import { project, unproject } from "./lens.ts";

const EDGE = 0.9; // where a hand that is out of view waits
const NEAREST = 0.22;
const EASY_REACH = 0.98;

function imagePoint({ clientX, clientY }: MouseEvent): Vector2 {
  const { left, top, width } = (document.querySelector(".inset") as Element).getBoundingClientRect();
  return new Vector2(clientX - left, clientY - top).multiplyScalar(2 / width).subScalar(1);
}

function grabHand(down: PointerEvent, hand: Effector, rigging: Rigging): void {
  down.stopPropagation();
  const start = startPosing();
  if (!start) return;
  const camera = cameraOf(start, rigging);
  const shoulder = ARMS[hand.kind as Side];
  const arm = start.bone(shoulder).length() + start.bone(shoulder + 1).length();
  const within = new Sphere(start.positions[shoulder], EASY_REACH * arm);
  const distance = hand.place(start, rigging).distanceTo(positionOf(camera));
  dragPose(down, start, (posed, event, pushed) => {
    const sight = new Ray(new Vector3(), unproject(imagePoint(event))).applyMatrix4(camera);
    const farthest = sight.intersectSphere(within, new Vector3())?.distanceTo(sight.origin) ?? 0;
    const target = sight.at(Math.max(Math.min(distance, farthest) + pushed, NEAREST), new Vector3());
    return hand.solve(posed, target, rigging);
  });
}

function grabPicture(down: PointerEvent, rigging: Rigging): void {
  const start = startPosing();
  if (!start) return;
  const camera = cameraOf(start, rigging);
  dragPose(down, start, (posed, event) => {
    const centre = unproject(imagePoint(down).sub(imagePoint(event)));
    return lookAt(posed, rigging, centre.multiplyScalar(20).applyMatrix4(camera));
  });
}

export function InsetHandles() {
  const [shown, rigging] = [pose.value, baked.value?.camera];
  if (!shown || !rigging || !scene.value) return null;
  const T_camera_world = cameraOf(shown, rigging).invert();
  const percent = (coordinate: number) => `${50 + 50 * MathUtils.clamp(coordinate, -EDGE, EDGE)}%`;
  return (
    <div class="look" title="Drag to look around" onPointerDown={(event) => grabPicture(event, rigging)}>
      {HANDS.map((hand) => {
        const { x, y } = project(hand.place(shown, rigging).clone().applyMatrix4(T_camera_world));
        return (
          <div
            key={hand.label}
            class={`handle ${hand.kind}`}
            title={`Bring the ${hand.label} into view`}
            style={{ left: percent(x), top: percent(y) }}
            onPointerDown={(event) => grabHand(event, hand, rigging)}
          />
        );
      })}
    </div>
  );
}
