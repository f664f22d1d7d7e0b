/** Each edit goes at once to the browser's disk, and to the other tabs. */

import { effect } from "@preact/signals";
import { createStore, get, set } from "idb-keyval";
import { call } from "../server/api.ts";
import { forgetAllBut } from "../server/files.ts";
import type { Project } from "../server/types.ts";
import { catalog } from "./catalog.ts";
import { warn } from "./notices.ts";
import { project, replaceProject } from "./project.ts";

const disk = createStore("egocontrol", "projects");
const tabs = new BroadcastChannel("egocontrol");

/** Whether there was one. Otherwise the project is blank. */
export async function restoreProject(): Promise<boolean> {
  const saved = await get<Project>("current", disk).catch(cannotKeep);
  // The server fills in the fields that an earlier release did not have. What it refuses is kept, to be mended.
  let shared = saved ? await call("upgrade", saved).catch(() => saved) : catalog.blank;
  project.value = shared;
  if (saved) void forgetAllBut(saved);

  tabs.onmessage = (message: MessageEvent<Project>) => {
    shared = message.data;
    replaceProject(shared);
  };
  effect(() => {
    if (project.value === shared) return;
    shared = project.value;
    set("current", shared, disk).catch(cannotKeep);
    tabs.postMessage(shared);
  });
  return Boolean(saved);
}

function cannotKeep(): undefined {
  warn("This browser cannot keep your work. Save the project before you close the page.");
}
