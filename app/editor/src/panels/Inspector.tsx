import { X } from "lucide-preact";
import { clipTitle } from "../edit/titles.ts";
import { select, selectedClip, selectedPose } from "../state/view.ts";
import { Button } from "../ui/Button.tsx";
import { ClipInspector } from "./ClipInspector.tsx";
import { PoseInspector } from "./PoseInspector.tsx";

/** The settings of whatever is selected. */
export function Inspector() {
  const selected = selectedClip.value;
  if (!selected && !selectedPose.value) return null;
  return (
    <section class="inspector card form" aria-label="Inspector">
      <header>
        <h3>{selected ? clipTitle(selected.clip) : "Pose"}</h3>
        <Button icon={X} title="Deselect" onClick={() => select(null)} />
      </header>
      {selected ? <ClipInspector {...selected} /> : <PoseInspector />}
    </section>
  );
}
