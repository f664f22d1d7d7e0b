import { SHORTCUTS } from "../shortcuts.ts";
import { showsHelp } from "../state/view.ts";
import { Dialog } from "../ui/Dialog.tsx";

export function Help() {
  if (!showsHelp.value) return null;
  return (
    <Dialog title="Move a body, and see what its eyes would see" onClose={() => (showsHelp.value = false)}>
      <div class="help">
        <p>
          Drag a dot to pose the body at the playhead; the wheel moves it nearer or farther meanwhile. Click
          the body to turn one segment, or the scene to reach, look or walk there. Drag the background to
          orbit, with the right button or two fingers to pan. Drop a video, a photo, a motion or a project
          anywhere.
        </p>
        {Object.entries(SHORTCUTS).map(([group, shortcuts]) => (
          <section key={group}>
            <h3>{group}</h3>
            {shortcuts.map(([keys, meaning]) => (
              <div key={keys}>
                {meaning} <kbd>{keys}</kbd>
              </div>
            ))}
          </section>
        ))}
        <p class="muted">An independent implementation of the EgoControl paper.</p>
      </div>
    </Dialog>
  );
}
