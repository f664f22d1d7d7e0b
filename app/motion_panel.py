"""Choosing the motion: a preset or a file, seen from outside."""

from collections.abc import Iterator
from pathlib import Path

import gradio as gr

from egocontrol.app.events import Values, on
from egocontrol.app.motion_file import MotionFile
from egocontrol.app.notes import lines, note, problem
from egocontrol.app.store import Store
from egocontrol.body.third_person import third_person
from egocontrol.errors import InputError
from egocontrol.motion.camera_path import CameraPath
from egocontrol.motion.motion import Motion
from egocontrol.motion.presets import PRESETS, preset
from egocontrol.video import write_video

_LENGTHS = [("2 s", 2), ("4 s", 4), ("8 s", 8), ("16 s", 16), ("Its own", 0)]
_PRESET_PREVIEW_SECONDS, _FILE_PREVIEW_SECONDS = 3, 6
_PREVIEW_SIZE = 288


class MotionPanel:
    def __init__(self, store: Store) -> None:
        self._store, self._preset_previews = store, dict[str, Path]()
        self._preview = gr.Video(
            show_label=False, interactive=False, autoplay=True, loop=True, buttons=[], elem_id="body"
        )
        self._preset = gr.Radio(
            [(name.replace("-", " ").capitalize(), name) for name in PRESETS],
            value="look-around",
            label="Presets",
            container=False,
            elem_classes="chips",
            elem_id="presets",
        )
        self._file = MotionFile(store)
        self._length = gr.Radio(_LENGTHS, value=2, label="Length", elem_classes="chips", elem_id="length")
        self._note = gr.HTML(note(), elem_id="motion-note")
        self.inputs = {self._preset, self._length, *self._file.inputs}

    def connect(self, page: gr.Blocks) -> None:
        triggers = [page.load, self._preset.input, *self._file.connect(self._note)]
        on(triggers, self._show, self.inputs, {self._preview, self._file.report, self._note})

    def motion(self, values: Values, visitor: str | None) -> Motion | CameraPath | str:
        imported = self._file.read(values, visitor)
        return imported.motion if imported else values[self._preset]

    def start(self, values: Values) -> float:
        return self._file.start(values)

    def seconds(self, values: Values) -> float | None:
        return values[self._length] or None

    def _show(self, values: Values, request: gr.Request) -> Iterator[Values]:
        """The report comes first, since drawing takes a moment."""
        visitor, start = request.session_hash, self.start(values)
        try:
            imported = self._file.read(values, visitor)
            yield {self._file.report: lines(imported.report.lines() if imported else []), self._note: note()}
            if imported is None:
                yield {self._preview: self._preset_preview(values[self._preset])}
            elif isinstance(part := imported.motion.between(start, start + _FILE_PREVIEW_SECONDS), Motion):
                yield {self._preview: self._film(part, visitor, "preview")}
            else:
                yield {
                    self._preview: None,
                    self._note: note("A camera path is followed exactly, with no body."),
                }
        except InputError as error:
            yield {self._preview: None, self._file.report: "", self._note: problem(error)}

    def _preset_preview(self, name: str) -> Path:
        """All visitors share it."""
        if not ((path := self._preset_previews.get(name)) and path.exists()):
            path = self._preset_previews[name] = self._film(
                preset(name, _PRESET_PREVIEW_SECONDS), "everyone", name
            )
        return path

    def _film(self, motion: Motion, visitor: str | None, role: str) -> Path:
        path = self._store.new(visitor, role, "motion.mp4")
        write_video(third_person(motion, _PREVIEW_SIZE), path)
        return path
