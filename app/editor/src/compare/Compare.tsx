import "./compare.css";
import { Charts } from "./Charts.tsx";
import { Choices } from "./Choices.tsx";
import { result } from "./running.ts";
import { Stage } from "./Stage.tsx";
import { Welcome } from "./Welcome.tsx";

export function Compare() {
  const shown = result.value;
  return (
    <main class="compare">
      <Choices />
      {shown ? <Stage key={shown.video.id} result={shown} /> : <Welcome />}
      {shown && <Charts key={shown.png.id} result={shown} />}
    </main>
  );
}
