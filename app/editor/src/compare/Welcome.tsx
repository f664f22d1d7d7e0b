import { chooseFigure, FIGURES, figures } from "./comparison.ts";
import { job, run } from "./running.ts";

export function Welcome() {
  return (
    <section class="welcome panel">
      <h2>Set futures side by side</h2>
      <p class="muted">
        {job.value?.text ??
          "Start from one of the paper's figures, on the studio's scene and motion, or choose your own cells."}
      </p>
      <div>
        {figures().map((name) => (
          <button
            type="button"
            key={name}
            class="outlined"
            disabled={Boolean(job.value)}
            onClick={() => {
              chooseFigure(name);
              void run();
            }}
          >
            <b>{name}</b>
            <small>{FIGURES[name].text}</small>
          </button>
        ))}
      </div>
    </section>
  );
}
