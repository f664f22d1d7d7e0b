import { Columns3, Crosshair, Plus, SlidersHorizontal, Square, X } from "lucide-preact";
import { reading, recordingOf } from "../edit/importing.ts";
import { contextTitle } from "../edit/titles.ts";
import { call } from "../server/api.ts";
import { keep } from "../server/files.ts";
import type { ContextChoice } from "../server/types.ts";
import { catalog } from "../state/catalog.ts";
import { context } from "../state/project.ts";
import { contextOf } from "../state/scene.ts";
import { Button, FileButton } from "../ui/Button.tsx";
import { Check, NumberField } from "../ui/Fields.tsx";
import { Popover } from "../ui/Popover.tsx";
import { Segmented, SelectField } from "../ui/Select.tsx";
import { useLoaded } from "../ui/useLoaded.ts";
import {
  cellCount,
  change,
  chooseFigure,
  comparison,
  contextKey,
  contextOptions,
  FIGURES,
  figures,
  motionKey,
  motionOptions,
  toggled,
} from "./comparison.ts";
import { job, outcome, run } from "./running.ts";

const CONTROLS = [
  ["none", "None"],
  ["head", "Head only"],
  ["body", "Full body"],
] as const;

export function Choices() {
  return (
    <aside class="choices panel" aria-label="What to compare">
      <div class="lists">
        <section aria-label="Figures">
          <h3>Start from a figure</h3>
          <div class="row spread figures">
            {figures().map((name) => (
              <Button
                key={name}
                kind="outlined"
                title={FIGURES[name].text}
                onClick={() => chooseFigure(name)}
              >
                {name}
              </Button>
            ))}
          </div>
        </section>
        <Scenes />
        <Motions />
        <Variants />
        <Goal />
      </div>
      <Launch />
    </aside>
  );
}

function Scenes() {
  const chosen = new Set(comparison.value.contexts.map(contextKey));
  const add = (choice: ContextChoice) =>
    change({ contexts: [...comparison.value.contexts, { label: contextTitle(choice), context: choice }] });
  return (
    <section aria-label="Scenes">
      <h3>
        Scenes{" "}
        <FileButton icon={Plus} title="Add a video or photo" onFile={(file) => readPicture(file, add)} />
      </h3>
      <div class="gallery">
        {contextOptions.value.map((entry) => (
          <button
            type="button"
            key={contextKey(entry)}
            title={entry.label}
            aria-pressed={chosen.has(contextKey(entry))}
            onClick={() => change({ contexts: toggled(comparison.value.contexts, entry, contextKey) })}
          >
            <Thumbnail of={entry.context === "studio" ? context.value : entry.context} />
            {entry.context === "studio" && <small>Studio</small>}
          </button>
        ))}
      </div>
    </section>
  );
}

function Motions() {
  const chosen = new Set(comparison.value.motions.map(motionKey));
  const add = (file: File) =>
    reading(file, async () => {
      const motion = recordingOf(file);
      await call("import", motion);
      change({ motions: [...comparison.value.motions, { label: motion.file.name, motion, start: 0 }] });
    });
  return (
    <section aria-label="Motions">
      <h3>
        Motions <FileButton icon={Plus} title="Add a motion file" onFile={add} />
      </h3>
      <div class="chips">
        {motionOptions.value.map((entry) => (
          <Button
            key={motionKey(entry)}
            pressed={chosen.has(motionKey(entry))}
            onClick={() => change({ motions: toggled(comparison.value.motions, entry, motionKey) })}
          >
            {entry.label}
          </Button>
        ))}
      </div>
    </section>
  );
}

function Variants() {
  const { controls, models } = comparison.value;
  const inUse = models.length ? models : catalog.models.slice(0, 1);
  const offered = [...new Set([...catalog.models, ...models])];
  return (
    <>
      <section aria-label="Controls">
        <h3>Controls {!controls.length && <small>the most that each model takes</small>}</h3>
        <div class="chips">
          {CONTROLS.map(([control, label]) => (
            <Button
              key={control}
              pressed={controls.includes(control)}
              onClick={() => change({ controls: toggled(controls, control) })}
            >
              {label}
            </Button>
          ))}
        </div>
      </section>
      {offered.length > 1 && (
        <section aria-label="Models">
          <h3>Models</h3>
          <div class="chips">
            {offered.map((name) => (
              <Button
                key={name}
                pressed={inUse.includes(name)}
                onClick={() => change({ models: toggled(inUse, name) })}
              >
                {name}
              </Button>
            ))}
          </div>
        </section>
      )}
    </>
  );
}

function Goal() {
  const { goal } = comparison.value;
  return goal ? (
    <div class="row goal">
      <Thumbnail of={goal} />
      <span class="gap">Ranked by nearness to this goal</span>
      <Button icon={X} title="Remove the goal" onClick={() => change({ goal: null })} />
    </div>
  ) : (
    <FileButton
      icon={Crosshair}
      kind="outlined"
      onFile={(file) => readPicture(file, (goal) => change({ goal }))}
    >
      Rank by a goal picture
    </FileButton>
  );
}

function Settings() {
  const { seeds, size, columns, truth, poses } = comparison.value;
  const seedsFrom = (first: number, length: number) =>
    change({ seeds: Array.from({ length }, (_, index) => Math.round(first) + index) });
  return (
    <Popover icon={SlidersHorizontal} label="More">
      <NumberField
        title="First seed"
        value={seeds[0]}
        min={0}
        onChange={(first) => seedsFrom(first, seeds.length)}
      />
      <NumberField
        title="Seeds"
        value={seeds.length}
        min={1}
        max={12}
        onChange={(count) => seedsFrom(seeds[0], count)}
      />
      <SelectField
        title="Cell size"
        value={size}
        options={[...new Set([128, 240, 320, 480, size])]}
        onChange={(size) => change({ size })}
      />
      <NumberField
        title="Frames in the strip"
        value={columns}
        min={1}
        onChange={(count) => change({ columns: Math.round(count) })}
      />
      <Check title="Show the poses" value={poses} onChange={(poses) => change({ poses })} />
      <Check title="Show what really happened" value={truth} onChange={(truth) => change({ truth })} />
    </Popover>
  );
}

function Launch() {
  const [running, last, count] = [job.value, outcome.value, cellCount.value];
  return (
    <div class="launch">
      <div class="row fill settings">
        <Segmented<number | null>
          title="Length"
          value={comparison.value.seconds}
          options={[...[2, 4, 8].map((seconds) => [seconds, `${seconds} s`] as const), [null, "Whole"]]}
          onChange={(seconds) => change({ seconds })}
        />
        <Settings />
      </div>
      {running ? (
        <div class="row fill">
          <progress value={running.share} />
          <Button icon={Square} kind="outlined" onClick={() => running.controller.abort()}>
            Cancel
          </Button>
        </div>
      ) : (
        <Button icon={Columns3} kind="primary" onClick={run}>
          Make {count} {count === 1 ? "future" : "futures"}
        </Button>
      )}
      <p role={!running && last?.failed ? "alert" : "status"}>{running?.text ?? last?.text}</p>
    </div>
  );
}

function Thumbnail({ of: choice }: { of: ContextChoice }) {
  const example = choice.at === null && catalog.examples.find(({ name }) => name === choice.source);
  const moment = { ...contextOf(choice.source), at: choice.at };
  const frame = useLoaded(example ? null : moment, () => call("frame", moment));
  return (
    <img src={example ? example.thumbnail : frame?.picture} alt={contextTitle(choice)} draggable={false} />
  );
}

function readPicture(file: File, use: (choice: ContextChoice) => void): Promise<void> {
  return reading(file, async () => {
    const choice = contextOf(keep(file));
    await call("frame", choice);
    use(choice);
  });
}
