import "../styles/viewport.css";
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { nextCamera } from "../edit/routes.ts";
import { Inspector } from "../panels/Inspector.tsx";
import { takeTool } from "../shortcuts.ts";
import { isBaking } from "../state/bake.ts";
import { timeline } from "../state/project.ts";
import { isReadingScene } from "../state/scene.ts";
import { tool } from "../state/view.ts";
import { listenForClicks } from "./clicks.ts";
import { DrivePad } from "./DrivePad.tsx";
import { addGizmo } from "./gizmo.ts";
import { Handles } from "./Handles.tsx";
import { InsetHandles } from "./InsetHandles.tsx";
import { PointMenu } from "./PointMenu.tsx";
import { body, populate } from "./populate.ts";
import { Stage } from "./stage.ts";
import { Toolbar } from "./Toolbar.tsx";

export function Viewport() {
  const [canvas, inset] = [useRef<HTMLCanvasElement>(null), useRef<HTMLDivElement>(null)];
  const stage = useSignal<Stage | "unavailable" | null>(null);

  useEffect(() => {
    const context = canvas.current?.getContext("webgl2", { alpha: true, antialias: true });
    if (!context || !canvas.current || !inset.current) return void (stage.value = "unavailable");
    const made = new Stage(canvas.current, context, inset.current);
    populate(made);
    listenForClicks(made, addGizmo(made));
    stage.value = made;
  }, []);

  const start = tool.value === "drive" && nextCamera();
  const isBusy = isReadingScene.value || isBaking.value || (stage.value !== "unavailable" && !body.value);
  return (
    <section class={`viewport panel tool-${tool.value}`} aria-label="3D editor" aria-busy={isBusy}>
      <canvas ref={canvas} />
      <div ref={inset} class="inset" hidden={stage.value === "unavailable"}>
        <span>Live view</span>
        {tool.value === "pose" && <InsetHandles />}
      </div>
      {stage.value === "unavailable" && (
        <p class="empty">The 3D editor needs WebGL 2. Presets, imports and generation work without it.</p>
      )}
      {stage.value instanceof Stage && (
        <>
          <Handles stage={stage.value} />
          <Toolbar />
          <PointMenu stage={stage.value} />
          {start ? <DrivePad start={start} /> : <Hint />}
        </>
      )}
      {tool.value === "pose" && <Inspector />}
    </section>
  );
}

function Hint() {
  if (isReadingScene.value) return <div class="banner busy">Rebuilding the scene in 3D…</div>;
  if (tool.value === "path") {
    return (
      <div class="banner">
        Click the floor to add points.
        <button type="button" class="primary" onClick={() => takeTool("pose")}>
          Done
        </button>
      </div>
    );
  }
  return timeline.value.keys.length ? null : (
    <div class="banner quiet">Drag a dot, or click the body or the scene.</div>
  );
}
