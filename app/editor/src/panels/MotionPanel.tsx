import { FileBox, Plus, Upload } from "lucide-preact";
import { appendPreset, choosePreset } from "../edit/clips.ts";
import { importMotion, importSample } from "../edit/importing.ts";
import { presetTitle } from "../edit/titles.ts";
import { catalog } from "../state/catalog.ts";
import { timeline } from "../state/project.ts";
import { Button, FileButton } from "../ui/Button.tsx";
import { Popover } from "../ui/Popover.tsx";

export function MotionPanel() {
  const used = timeline.value.clips.map(({ source }) => source.kind === "preset" && source.name);
  return (
    <section aria-label="Motion">
      <h2>
        <b>2</b> Motion
      </h2>
      <div class="presets">
        {catalog.presets.map((name) => (
          <div key={name}>
            <Button pressed={used.includes(name)} onClick={() => choosePreset(name)}>
              {presetTitle(name)}
            </Button>
            <Button icon={Plus} title={`Add ${name} to the end`} onClick={() => appendPreset(name)} />
          </div>
        ))}
      </div>
      <div class="row fill">
        <FileButton
          icon={Upload}
          kind="outlined"
          title="XSens, SMPL-X, BVH, glTF, joint positions or a camera path"
          onFile={importMotion}
        >
          Motion file
        </FileButton>
        <Popover icon={FileBox} kind="outlined" label="Samples" isMenu>
          {catalog.samples.map((name) => (
            <Button key={name} onClick={() => importSample(name)}>
              {name}
            </Button>
          ))}
        </Popover>
      </div>
    </section>
  );
}
