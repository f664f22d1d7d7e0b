import "./styles/layout.css";
import { Compare } from "./compare/Compare.tsx";
import { DropZone } from "./panels/DropZone.tsx";
import { FuturePanel } from "./panels/FuturePanel.tsx";
import { Header } from "./panels/Header.tsx";
import { Help } from "./panels/Help.tsx";
import { MotionPanel } from "./panels/MotionPanel.tsx";
import { ScenePanel } from "./panels/ScenePanel.tsx";
import { useShortcuts } from "./shortcuts.ts";
import { tab } from "./state/view.ts";
import { TimelinePanel } from "./timeline/TimelinePanel.tsx";
import { Notice } from "./ui/Notice.tsx";
import { Viewport } from "./viewport/Viewport.tsx";

export function App() {
  useShortcuts();
  return (
    <>
      <Header />
      <main class="studio" hidden={tab.value !== "Studio"}>
        <aside class="sources panel">
          <ScenePanel />
          <MotionPanel />
        </aside>
        <Viewport />
        <FuturePanel />
        <TimelinePanel />
      </main>
      {tab.value === "Compare" && <Compare />}
      <DropZone />
      <Help />
      <Notice />
    </>
  );
}
