"""Generating, watching and cancelling."""

from collections.abc import Iterator, Mapping
from typing import Any

import gradio as gr

from egocontrol.app import jobs
from egocontrol.app.events import Values
from egocontrol.app.motion_panel import MotionPanel
from egocontrol.app.notes import note, problem, progress
from egocontrol.app.scene_panel import ScenePanel
from egocontrol.app.store import Store
from egocontrol.request import Options, check_request

_LENSES = ["auto", "aria", "pinhole:45", "pinhole:70", "fisheye:90", "fisheye:120"]
_CONTROLS = [("Full body", "body"), ("Head only", "head"), ("None", "none")]


class FuturePanel:
    def __init__(
        self, store: Store, models: Mapping[str, str], scene: ScenePanel, motion: MotionPanel
    ) -> None:
        self._store, self._models, self._scene, self._motion = store, models, scene, motion
        self._video = gr.Video(
            show_label=False,
            interactive=False,
            autoplay=True,
            loop=True,
            buttons=["download"],
            elem_id="result",
        )
        with gr.Row():
            self._start = gr.Button("Generate", variant="primary", scale=3, min_width=0)
            self._cancel = gr.Button("Cancel", interactive=False, min_width=0)
        self._status = gr.HTML(note(), elem_id="status")
        with gr.Accordion("Advanced", open=False), gr.Row():
            self._seed = gr.Number(Options.seed, precision=0, label="Seed", min_width=140)
            self._lens = gr.Dropdown(_LENSES, allow_custom_value=True, label="Lens", min_width=140)
            self._control = gr.Dropdown(_CONTROLS, label="Control", min_width=140)
            self._model = gr.Dropdown(list(models), label="Model", min_width=140)

    def connect(self) -> None:
        settings = {self._seed, self._lens, self._control, self._model}
        state = {self._start, self._cancel, self._status}
        quiet: dict[str, Any] = {"api_visibility": "private", "show_progress": "hidden"}
        waiting = self._start.click(
            lambda: self._state(progress("Waiting for its turn…", 0.02), busy=True),
            None,
            state,
            queue=False,
            **quiet,
        )
        job = waiting.then(
            self._generate,
            self._scene.inputs | self._motion.inputs | settings,
            state | {self._video},
            concurrency_id=jobs.QUEUE,
            concurrency_limit=1,
            **quiet,
        )
        # Gradio counts a full queue and a cancel alike as a failure, and tells of the first itself.
        job.failure(lambda: self._state(note("Stopped.")), None, state, queue=False, **quiet)
        self._cancel.click(None, cancels=job)

    def _state(self, status: str, *, busy: bool = False) -> Values:
        return {
            self._start: gr.Button(interactive=not busy),
            self._cancel: gr.Button(interactive=busy),
            self._status: status,
        }

    def _generate(self, values: Values, request: gr.Request) -> Iterator[Values]:
        visitor = request.session_hash
        try:
            options = Options(
                self._motion.seconds(values),
                seed=values[self._seed] or 0,
                at=self._scene.moment(values, visitor),
                motion_at=self._motion.start(values),
                model=self._models[values[self._model]],
                control=values[self._control],
                lens=values[self._lens] or Options.lens,
            )
            checked = check_request(
                self._scene.context(values, visitor), self._motion.motion(values, visitor), options
            )
            for step in jobs.run(checked, self._store, visitor):
                busy = step.share < 1
                changes = self._state(progress(step.text, step.share) if busy else note(step.text), busy=busy)
                yield changes | ({self._video: step.video} if step.video else {})
        except Exception as error:
            yield self._state(problem(error))
