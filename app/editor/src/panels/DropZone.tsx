import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { importAny } from "../edit/importing.ts";

/** The whole page takes files. */
export function DropZone() {
  const isOver = useSignal(false);
  useEffect(() => {
    addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      isOver.value = true;
    });
    addEventListener("dragleave", (event) => event.relatedTarget || (isOver.value = false));
    addEventListener("drop", async (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      isOver.value = false;
      if (files.length) event.preventDefault();
      for (const file of files) await importAny(file);
    });
  }, []);
  return isOver.value ? <div class="drop-zone">Drop a video, a photo, a motion or a project</div> : null;
}
