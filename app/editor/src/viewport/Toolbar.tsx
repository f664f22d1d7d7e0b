import { Gamepad2, Ghost, PersonStanding, Pin, Route } from "lucide-preact";
import { takeTool } from "../shortcuts.ts";
import { pinsFeet, showsGhosts, tool, type Viewpoint, viewpoint } from "../state/view.ts";
import { Button, Toggle } from "../ui/Button.tsx";
import { Select } from "../ui/Select.tsx";

const TOOLS = [
  ["pose", "Pose", PersonStanding, "Pose the body"],
  ["path", "Path", Route, "Draw a walking path (P)"],
  ["drive", "Drive", Gamepad2, "Walk through the live view (D)"],
] as const;
const VIEWPOINTS: Viewpoint[] = ["Corner", "Side", "Front", "Top"];

export function Toolbar() {
  return (
    <div class="toolbar">
      <div class="card row">
        {TOOLS.map(([name, label, icon, title]) => (
          <Button
            key={name}
            icon={icon}
            title={title}
            pressed={tool.value === name}
            onClick={() => takeTool(name)}
          >
            {label}
          </Button>
        ))}
      </div>
      <div class="card row view-options">
        <Toggle icon={Pin} title="Pin the feet" state={pinsFeet} />
        <Toggle icon={Ghost} title="Ghosts of the neighbouring keys" state={showsGhosts} />
        <Select
          title="Viewpoint"
          value={viewpoint.value.name}
          options={VIEWPOINTS}
          onChange={(name) => (viewpoint.value = { name })}
        />
      </div>
    </div>
  );
}
