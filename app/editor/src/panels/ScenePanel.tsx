import "../styles/panels.css";
import { useSignal } from "@preact/signals";
import { Camera, Upload } from "lucide-preact";
import { importContext } from "../edit/importing.ts";
import { contextTitle } from "../edit/titles.ts";
import { catalog } from "../state/catalog.ts";
import { context, edit } from "../state/project.ts";
import { contextOf, frame, scrubbedTo } from "../state/scene.ts";
import { Button, FileButton } from "../ui/Button.tsx";
import { CameraSettings } from "./CameraSettings.tsx";
import { RecordedMotion } from "./RecordedMotion.tsx";
import { Webcam } from "./Webcam.tsx";

export function ScenePanel() {
  const usesWebcam = useSignal(false);
  const { source } = context.value;
  return (
    <section aria-label="Scene">
      <h2>
        <b>1</b> Scene <small>{contextTitle(context.value)}</small>
      </h2>
      <div class="gallery">
        {typeof source !== "string" && frame.value && (
          <button type="button" title={source.name} aria-pressed>
            <img src={frame.value.picture} alt={source.name} />
          </button>
        )}
        {catalog.examples.map(({ name, title, thumbnail }) => (
          <button
            type="button"
            key={name}
            title={title}
            aria-pressed={source === name}
            onClick={() => source === name || edit((draft) => (draft.context = contextOf(name)))}
          >
            <img src={thumbnail} alt={title} draggable={false} />
          </button>
        ))}
      </div>
      <div class="row fill">
        <FileButton icon={Upload} kind="outlined" onFile={importContext}>
          Video or photo
        </FileButton>
        <Button
          icon={Camera}
          kind="outlined"
          title="Use the webcam"
          onClick={() => (usesWebcam.value = true)}
        />
      </div>
      <Moment />
      <div class="details">
        <CameraSettings />
        {Boolean(frame.value?.seconds) && <RecordedMotion />}
      </div>
      {usesWebcam.value && <Webcam onClose={() => (usesWebcam.value = false)} />}
    </section>
  );
}

function Moment() {
  if (!frame.value?.seconds) return null;
  const { seconds, picture } = frame.value;
  const end = Math.floor(seconds * 100) / 100;
  const at = scrubbedTo.value ?? context.value.at ?? end;
  const settle = (second: number) => {
    edit((draft) => (draft.context.at = second < end ? second : null));
    scrubbedTo.value = null;
  };
  return (
    <label class="moment">
      <span>
        The future starts at <output>{at.toFixed(2)} s</output>
      </span>
      <input
        type="range"
        aria-label="The future starts at"
        max={end}
        step={0.01}
        value={at}
        onInput={(event) => (scrubbedTo.value = event.currentTarget.valueAsNumber)}
        onChange={(event) => settle(event.currentTarget.valueAsNumber)}
        onPointerUp={(event) => settle(event.currentTarget.valueAsNumber)}
      />
      {scrubbedTo.value !== null && <img class="card" src={picture} alt="" />}
    </label>
  );
}
