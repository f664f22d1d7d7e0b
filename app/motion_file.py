"""An uploaded motion: what its import found, corrections to that, and every export."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

import gradio as gr

from egocontrol.app.events import Values, on
from egocontrol.app.notes import note, problem
from egocontrol.app.store import Store
from egocontrol.errors import InputError
from egocontrol.motion.formats import Imported, Overrides, read_motion, write_motion

_EXPORTS = {"XSens": ".npz", "MVNX": ".mvnx", "TUM": ".txt"}
_DOWNLOAD = """file => {
    if (file) Object.assign(document.createElement("a"), {href: file.url, download: file.orig_name}).click();
}"""


class MotionFile:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._upload = gr.File(
            label="Your motion file", show_label=False, elem_classes="drop", elem_id="motion-file"
        )
        with gr.Tabs(elem_id="import"):
            with gr.Tab("Report"):
                self.report = gr.HTML(elem_id="report")
            with gr.Tab("Adjust"), gr.Row():
                self._start = gr.Number(0, label="Start (s)", min_width=90)
                self._overrides: dict[str, Any] = {
                    "person": gr.Number(1, precision=0, label="Person", min_width=90),
                    "height": gr.Number(None, label="Height (m)", placeholder="auto", min_width=90),
                    "rate": gr.Number(None, label="Rate (fps)", placeholder="auto", min_width=90),
                    "units": _choice("Units", ["m", "cm", "mm", "in"]),
                    "up": _choice("Up axis", ["x", "y", "z", "-x", "-y", "-z"]),
                }
            with gr.Tab("Download"), gr.Row():
                self._exports = {
                    gr.Button(label, size="md", min_width=90): end for label, end in _EXPORTS.items()
                }
        self._exported = gr.File(visible="hidden")
        self._settings = {self._start, *self._overrides.values()}
        self.inputs = {self._upload, *self._settings}

    def connect(self, status: gr.HTML) -> list[Any]:
        """Returns the triggers on which the motion changes."""
        on([self._upload.change], self._reset, {self._upload}, self._settings)
        for button, ending in self._exports.items():
            export = on([button.click], self._exporter(ending, status), self.inputs, {self._exported, status})
            export.then(None, self._exported, js=_DOWNLOAD)
        return [field.change for field in self.inputs]

    def read(self, values: Values, visitor: str | None) -> Imported | None:
        if not values[self._upload]:
            return None
        given = {
            name: values[field]
            for name, field in self._overrides.items()
            if values[field] not in (None, "auto")
        }
        return _read(self._store.hold(visitor, "motion", values[self._upload]), **given)

    def start(self, values: Values) -> float:
        return (values[self._start] or 0) if values[self._upload] else 0

    def _reset(self, _: Values) -> Values:
        """One file's corrections would be wrong for the next."""
        return {setting: setting.value for setting in self._settings}

    def _exporter(self, ending: str, status: gr.HTML) -> Callable[..., Values]:
        def export(values: Values, request: gr.Request) -> Values:
            try:
                if not (imported := self.read(values, request.session_hash)):
                    raise InputError("upload a motion first")
                path = self._store.new(
                    request.session_hash, "export", Path(values[self._upload]).stem + ending
                )
                write_motion(imported.motion, path)
            except InputError as error:
                return {self._exported: None, status: problem(error)}
            return {self._exported: str(path), status: note()}

        return export


def _choice(label: str, choices: list[str]) -> gr.Dropdown:
    return gr.Dropdown(["auto", *choices], label=label, filterable=False, min_width=90)


@lru_cache(maxsize=2)
def _read(path: Path, **overrides: Any) -> Imported:
    """An upload's folder is named by its content, so the cache is never stale."""
    return read_motion(path, Overrides(**overrides))
