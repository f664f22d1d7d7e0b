import { BookOpen, FlipHorizontal2, RotateCcw } from "lucide-preact";
import { applyPose, keyHere, mirrorPose, repose, resetPose, setEasing } from "../edit/keys.ts";
import { segmentTitle } from "../edit/titles.ts";
import { fromJointAngles, jointAngles } from "../pose/limits.ts";
import { catalog } from "../state/catalog.ts";
import { isPlaying, pose } from "../state/playback.ts";
import { select, selectedPose } from "../state/view.ts";
import { Button } from "../ui/Button.tsx";
import { AngleField } from "../ui/Fields.tsx";
import { Popover } from "../ui/Popover.tsx";
import { SelectField } from "../ui/Select.tsx";
import { turnSegment } from "../viewport/gizmo.ts";

const EASINGS = [
  ["smooth", "Smooth"],
  ["linear", "Linear"],
  ["in", "Speed up"],
  ["out", "Slow down"],
  ["hold", "Jump"],
] as const;

export function PoseInspector() {
  const segment = selectedPose.value?.segment ?? null;
  const segments = catalog.joints.map((_, index) => [index, segmentTitle(index)] as const);
  return (
    <>
      <SelectField<number | null>
        title="Segment"
        value={segment}
        options={[[null, "Whole body"], ...segments]}
        onChange={(own) => select({ segment: own })}
      />
      {segment !== null && !isPlaying.value && <Angles segment={segment} />}
      {keyHere.value && (
        <SelectField title="Easing" value={keyHere.value.easing} options={EASINGS} onChange={setEasing} />
      )}
      <div class="row fill">
        <Popover icon={BookOpen} kind="outlined" label="Library" isMenu>
          {Object.entries(catalog.poses).map(([title, own]) => (
            <Button key={title} onClick={() => applyPose(own)}>
              {title}
            </Button>
          ))}
        </Popover>
        <Button icon={FlipHorizontal2} kind="outlined" title="Mirror the pose" onClick={mirrorPose} />
        <Button icon={RotateCcw} kind="outlined" title="Reset to the clips' pose" onClick={resetPose} />
      </div>
    </>
  );
}

function Angles({ segment }: { segment: number }) {
  if (!pose.value) return null;
  const joint = catalog.joints[segment];
  const angles = jointAngles(pose.value.local(segment), joint);
  const set = (index: number, angle: number) =>
    repose((posed) =>
      turnSegment(
        posed,
        segment,
        posed.parentRotation(segment).multiply(fromJointAngles(angles.with(index, angle), joint)),
      ),
    );
  return (
    <div class="angles">
      {angles.map((angle, index) => (
        <AngleField
          key={index}
          title={index === joint.axis ? "Twist" : "XYZ"[index]}
          value={angle}
          onChange={(own) => set(index, own)}
        />
      ))}
    </div>
  );
}
