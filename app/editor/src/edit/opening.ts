import { playFrom } from "../state/playback.ts";
import { project } from "../state/project.ts";
import { unpacked } from "./importing.ts";

/** A newcomer's first sight is a finished result. */
export async function showOpeningExample(): Promise<void> {
  const name = "opening.egoproj";
  project.value = await unpacked(new File([await (await fetch(name)).blob()], name));
  playFrom(0);
}
