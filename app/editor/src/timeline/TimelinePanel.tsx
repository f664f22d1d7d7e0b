import "../styles/timeline.css";
import {
  ClipboardPaste,
  Copy,
  DiamondPlus,
  Eraser,
  Pause,
  Play,
  Repeat,
  SkipBack,
  Trash2,
  ZoomIn,
  ZoomOut,
} from "lucide-preact";
import { clearTimeline } from "../edit/clips.ts";
import { addKey, copiedKey, copyKey, deleteKey, keyHere, pasteKey } from "../edit/keys.ts";
import { length } from "../state/bake.ts";
import { isPlaying, loops, playhead, seek, togglePlay } from "../state/playback.ts";
import { Button, Toggle } from "../ui/Button.tsx";
import { zoom, zoomBy } from "./scale.ts";
import { Tracks } from "./Tracks.tsx";

export function TimelinePanel() {
  return (
    <section class="timeline panel" aria-label="Timeline">
      <div class="row transport">
        <Button icon={SkipBack} title="To the start" onClick={() => seek(0)} />
        <Button
          icon={isPlaying.value ? Pause : Play}
          kind="outlined"
          title={isPlaying.value ? "Pause" : "Play"}
          onClick={togglePlay}
        />
        <Toggle icon={Repeat} title="Loop" state={loops} />
        <Clock />
        <hr />
        <Button icon={DiamondPlus} title="Add a key at the playhead (K)" onClick={addKey}>
          Key
        </Button>
        <Button icon={Copy} title="Copy the key" disabled={!keyHere.value} onClick={copyKey} />
        <Button icon={ClipboardPaste} title="Paste the key" disabled={!copiedKey.value} onClick={pasteKey} />
        <Button icon={Trash2} title="Delete the key" disabled={!keyHere.value} onClick={deleteKey} />
        <span class="gap" />
        <Button icon={Eraser} title="Empty the timeline" onClick={clearTimeline}>
          Clear
        </Button>
        <Button icon={ZoomOut} title="Zoom out" disabled={zoom.value === 1} onClick={() => zoomBy(0.5)} />
        <Button icon={ZoomIn} title="Zoom in" onClick={() => zoomBy(2)} />
      </div>
      <div class="names">
        <span />
        <span>Clips</span>
        <span>Upper body</span>
        <span>Keys</span>
      </div>
      <Tracks />
    </section>
  );
}

function Clock() {
  return (
    <time>
      {playhead.value.toFixed(2)} <small>/ {length.value.toFixed(2)} s</small>
    </time>
  );
}
