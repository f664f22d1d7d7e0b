import { CircleHelp, Download, FolderOpen, Redo2, Save, SunMoon, Undo2 } from "lucide-preact";
import { exportMotion, FORMATS, saveProject } from "../edit/exporting.ts";
import { openProject } from "../edit/importing.ts";
import { takeTool } from "../shortcuts.ts";
import { playhead, seek } from "../state/playback.ts";
import { edit, past, project, redo, undo, undone } from "../state/project.ts";
import { showsHelp, tab } from "../state/view.ts";
import { Button, FileButton } from "../ui/Button.tsx";
import { Popover } from "../ui/Popover.tsx";
import { Segmented } from "../ui/Select.tsx";

const root = document.documentElement.style;
root.colorScheme = localStorage.getItem("egocontrol-theme") ?? "";

function switchTheme(): void {
  const isDark = root.colorScheme
    ? root.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.colorScheme = isDark ? "light" : "dark";
  localStorage.setItem("egocontrol-theme", root.colorScheme);
}

function switchTab(name: typeof tab.value): void {
  takeTool("pose");
  seek(playhead.value);
  tab.value = name;
}

export function Header() {
  return (
    <header class="top">
      <h1>
        EgoControl <span>Studio</span>
      </h1>
      <Segmented title="Page" value={tab.value} options={["Studio", "Compare"]} onChange={switchTab} />
      <input
        class="name"
        aria-label="Project name"
        maxLength={100}
        value={project.value.name}
        onChange={({ currentTarget: { value } }) =>
          edit((draft) => (draft.name = value.trim() || "Untitled"))
        }
      />
      <nav class="row">
        <Button icon={Undo2} title="Undo" disabled={!past.value.length} onClick={undo} />
        <Button icon={Redo2} title="Redo" disabled={!undone.value.length} onClick={redo} />
        <hr />
        <FileButton icon={FolderOpen} title="Open a project file" onFile={openProject}>
          Open
        </FileButton>
        <Button icon={Save} title="Save the whole work as a project file" onClick={saveProject}>
          Save
        </Button>
        <Popover icon={Download} title="Export the motion" label="Export" isMenu>
          {Object.entries(FORMATS).map(([ending, label]) => (
            <Button key={ending} onClick={() => exportMotion(ending)}>
              {label} <small>{ending}</small>
            </Button>
          ))}
        </Popover>
        <hr />
        <Button icon={SunMoon} title="Light or dark" onClick={switchTheme} />
        <Button icon={CircleHelp} title="Help" onClick={() => (showsHelp.value = true)} />
      </nav>
    </header>
  );
}
