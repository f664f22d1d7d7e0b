/** In the live view, the hands are dragged to where they should be seen, and the picture to look around. */

import { MathUtils, Vector2 } from "three";
import { startPosing } from "../edit/keys.ts";
import type { Rigging } from "../pose/baked.ts";
import { cameraOf } from "../pose/camera.ts";
import { lookAt } from "../pose/ik.ts";
import { baked } from "../state/bake.ts";
import { pose } from "../state/playback.ts";
import { scene } from "../state/scene.ts";
import { dragPose, type Effector, HANDS } from "./effectors.ts";
import { project, unproject } from "./lens.ts";

const EDGE = 0.9; // where a hand that is out of view waits
const [NEAREST, FARTHEST] = [0.25, 0.5];

function imagePoint({ clientX, clientY }: MouseEvent): Vector2 {
  const { left, top, width } = (document.querySelector(".inset") as Element).getBoundingClientRect();
  return new Vector2(clientX - left, clientY - top).multiplyScalar(2 / width).subScalar(1);
}

function grabHand(down: PointerEvent, hand: Effector, rigging: Rigging): void {
  down.stopPropagation();
  const start = startPosing();
  if (!start) return;
  const camera = cameraOf(start, rigging);
  const distance = hand.place(start, rigging).clone().applyMatrix4(camera.clone().invert()).length();
  dragPose(down, start, (posed, event, pushed) => {
    const target = unproject(imagePoint(event)).setLength(
      Math.max(Math.min(distance, FARTHEST) + pushed, NEAREST),
    );
    return hand.solve(posed, target.applyMatrix4(camera), rigging);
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
