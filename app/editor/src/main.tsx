import "./styles/theme.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./App.tsx";
import { showOpeningExample } from "./edit/opening.ts";
import { keepBaked } from "./state/bake.ts";
import { loadCatalog } from "./state/catalog.ts";
import { attempt } from "./state/notices.ts";
import { restoreProject } from "./state/persistence.ts";
import { keepSceneLoaded } from "./state/scene.ts";
import { Notice } from "./ui/Notice.tsx";

render(<Notice />, document.body);
await attempt(async () => {
  await loadCatalog();
  if (!(await restoreProject())) await attempt(showOpeningExample);
  keepSceneLoaded();
  keepBaked();
  render(<App />, document.body);
});
