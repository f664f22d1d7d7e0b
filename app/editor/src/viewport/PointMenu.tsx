import { signal } from "@preact/signals";
import { Eye, Footprints, Hand } from "lucide-preact";
import type { Vector3 } from "three";
import { repose } from "../edit/keys.ts";
import { walkTo } from "../edit/routes.ts";
import { lookAt, reachFor } from "../pose/ik.ts";
import { baked } from "../state/bake.ts";
import { Button } from "../ui/Button.tsx";
import type { Stage } from "./stage.ts";

export const clickedPoint = signal<Vector3 | null>(null);

addEventListener("keydown", (event) => event.key === "Escape" && (clickedPoint.value = null));
addEventListener(
  "pointerdown",
  (event) => (event.target as Element).closest(".point-menu, canvas") || (clickedPoint.value = null),
);

/** What can be done with a point of the scene. */
export function PointMenu({ stage }: { stage: Stage }) {
  const [point, rigging] = [clickedPoint.value, baked.value?.camera];
  const place = point && stage.framing.value && stage.onScreen(point);
  if (!point || !place || !rigging) return null;
  const closing = (action: () => void) => () => {
    clickedPoint.value = null;
    action();
  };
  return (
    <div class="point-menu" style={{ "--x": `${place.x}px`, "--y": `${place.y}px` }}>
      <div class="card menu">
        {(["right", "left"] as const).map((side) => (
          <Button
            key={side}
            icon={Hand}
            onClick={closing(() => repose((pose) => reachFor(pose, rigging, side, point)))}
          >
            Reach with the {side}
          </Button>
        ))}
        <Button icon={Eye} onClick={closing(() => repose((pose) => lookAt(pose, rigging, point)))}>
          Look here
        </Button>
        <Button icon={Footprints} onClick={closing(() => walkTo(point))}>
          Walk here
        </Button>
      </div>
    </div>
  );
}
