import { Dices, SlidersHorizontal } from "lucide-preact";
import type { Settings } from "../server/types.ts";
import { catalog } from "../state/catalog.ts";
import { edit, settings } from "../state/project.ts";
import { Button } from "../ui/Button.tsx";
import { Check, NumberField } from "../ui/Fields.tsx";
import { Popover } from "../ui/Popover.tsx";
import { SelectField } from "../ui/Select.tsx";

const CONTROLS = [
  ["body", "Full body"],
  ["head", "Head only"],
  ["none", "None"],
] as const;
const SIZES = [256, 360, 480, 720, 1080];

const set = (changes: Partial<Settings>) => edit((draft) => Object.assign(draft.settings, changes));

export function Advanced() {
  const { seed, model, control, size, steps, guidance, aspect, source_rate, pngs } = settings.value;
  return (
    <Popover icon={SlidersHorizontal} label="Advanced">
      <div class="row fill">
        <NumberField
          title="Seed"
          value={seed}
          min={0}
          max={2 ** 32 - 1}
          onChange={(own) => set({ seed: Math.round(own) })}
        />
        <Button
          icon={Dices}
          title="Another seed"
          onClick={() => set({ seed: Math.floor(Math.random() * 1e5) })}
        />
      </div>
      <SelectField
        title="Model"
        value={model ?? catalog.models[0]}
        options={catalog.models}
        onChange={(own) => set({ model: own })}
      />
      <SelectField
        title="Control"
        value={control}
        options={CONTROLS}
        onChange={(own) => set({ control: own })}
      />
      <NumberField
        title="Steps"
        value={steps}
        min={1}
        onChange={(own) => set({ steps: Math.round(own) })}
        onClear={() => set({ steps: null })}
      />
      <NumberField
        title="Guidance"
        value={guidance}
        min={0}
        step={0.5}
        onChange={(own) => set({ guidance: own })}
        onClear={() => set({ guidance: null })}
      />
      <SelectField
        title="Size"
        value={size}
        options={[...new Set([...SIZES, size])].map((own) => [own, `${own} px`] as const)}
        onChange={(own) => set({ size: own })}
      />
      <Check
        title="The source's aspect ratio"
        value={aspect === "source"}
        onChange={(on) => set({ aspect: on ? "source" : "square" })}
      />
      <Check
        title="The source's frame rate"
        value={source_rate}
        onChange={(on) => set({ source_rate: on })}
      />
      <Check title="Also a PNG sequence" value={pngs} onChange={(on) => set({ pngs: on })} />
    </Popover>
  );
}
