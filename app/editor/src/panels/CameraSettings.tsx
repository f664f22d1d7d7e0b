import { Aperture } from "lucide-preact";
import type { ContextChoice, Mount } from "../server/types.ts";
import { context, edit, timeline } from "../state/project.ts";
import { scene } from "../state/scene.ts";
import { AngleField, NumberField } from "../ui/Fields.tsx";
import { Popover } from "../ui/Popover.tsx";
import { SelectField } from "../ui/Select.tsx";

const LENSES = [
  ["auto", "Estimated"],
  ["pinhole", "Pinhole"],
  ["fisheye", "Fisheye"],
  ["aria", "Aria glasses"],
] as const;
const WIDEST: Record<string, number> = { pinhole: 150, fisheye: 200 };
const FARTHEST_OFFSET = 0.28; // on each axis, which keeps it within half a metre

const correct = (changes: Partial<ContextChoice>) => edit((draft) => Object.assign(draft.context, changes));
const remount = (changes: Partial<Mount>) => edit((draft) => Object.assign(draft.timeline.mount, changes));

/** What was estimated shows in grey, until the user types over it. */
export function CameraSettings() {
  const [choice, { mount }, stance] = [context.value, timeline.value, scene.value?.stance];
  const [kind, degrees = "112"] = (
    choice.lens === "auto" ? (scene.value?.lens ?? "pinhole:70") : choice.lens
  ).split(":");
  const setLens = (own: string, width: number) =>
    correct({ lens: own in WIDEST ? `${own}:${Math.min(width, WIDEST[own])}` : own });
  const estimate = (name: "eye_height" | "pitch" | "roll") => ({
    value: choice[name],
    placeholder: stance?.[name],
    onChange: (value: number) => correct({ [name]: value }),
    onClear: () => correct({ [name]: null }),
  });
  const tilt = Math.round(((stance?.pitch ?? 0) * 180) / Math.PI);
  const summary = stance
    ? `${Math.round(+degrees)}° lens, ${stance.eye_height.toFixed(2)} m, ${Math.abs(tilt)}° ${tilt > 0 ? "up" : "down"}`
    : "Camera";
  return (
    <Popover icon={Aperture} title="Correct the camera" label={summary}>
      <h3>Camera</h3>
      <SelectField
        title="Lens"
        value={choice.lens.split(":")[0]}
        options={LENSES}
        onChange={(own) => setLens(own, +degrees)}
      />
      <NumberField
        title={kind === "pinhole" ? "Pinhole's view" : "Fisheye's view"}
        unit="°"
        value={choice.lens.includes(":") ? +degrees : null}
        placeholder={+degrees}
        min={10}
        onChange={(width) => setLens(kind === "aria" ? "fisheye" : kind, width)}
        onClear={() => correct({ lens: "auto" })}
      />
      <NumberField title="Eye height" unit="m" min={0.2} max={3} step={0.05} {...estimate("eye_height")} />
      <AngleField title="Tilt up" min={-89} max={89} {...estimate("pitch")} />
      <AngleField title="Roll" min={-179} max={179} {...estimate("roll")} />
      <h3>Mount</h3>
      <SelectField
        title="Worn on"
        value={mount.on}
        options={[
          ["head", "Head"],
          ["chest", "Chest"],
        ]}
        onChange={(on) => remount({ on })}
      />
      {["Forward", "Left", "Up"].map((title, index) => (
        <NumberField
          key={title}
          title={title}
          unit="m"
          value={mount.offset[index]}
          min={-FARTHEST_OFFSET}
          max={FARTHEST_OFFSET}
          step={0.01}
          onChange={(metres) => remount({ offset: mount.offset.with(index, metres) as Mount["offset"] })}
        />
      ))}
      <AngleField
        title="Mount's tilt"
        value={mount.tilt}
        min={-89}
        max={89}
        onChange={(tilt) => remount({ tilt })}
      />
    </Popover>
  );
}
