"""Choosing the context: an example or an upload, and the moment at which its future starts."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path

import gradio as gr
import numpy as np
from PIL import Image

from egocontrol.app.events import Values, on
from egocontrol.app.notes import note, problem
from egocontrol.app.store import Store
from egocontrol.errors import InputError
from egocontrol.examples import examples
from egocontrol.video import centre_square, check_clip, read_clip


class ScenePanel:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._picture = gr.Image(
            show_label=False, interactive=False, buttons=[], format="jpeg", elem_id="scene"
        )
        self._at = gr.Slider(
            0, 1, 0, step=0.01, label="The future starts at second", buttons=[], elem_id="moment"
        )
        self._example = gr.Radio(
            [(example.title, name) for name, example in examples().items()],
            value=next(iter(examples())),
            label="Examples",
            container=False,
            elem_id="examples",
        )
        self._upload = gr.File(
            label="Your video or photo", show_label=False, elem_classes="drop", elem_id="scene-file"
        )
        self._note = gr.HTML(note(), elem_id="scene-note")
        self._shown = gr.State()  # what the slider belongs to, which can lag behind the choice
        self.inputs = {self._example, self._upload, self._at, self._shown}

    def connect(self, page: gr.Blocks) -> None:
        outputs = {*self.inputs, self._picture, self._note}
        on([self._example.input], self._open, {self._example}, outputs)
        on(
            [page.load, self._upload.upload, self._upload.clear],
            self._open,
            {self._example, self._upload},
            outputs,
        )
        on([self._at.input], self._scrub, self.inputs, {self._picture, self._note})

    def context(self, values: Values, visitor: str | None) -> str | Path:
        if upload := values.get(self._upload):
            return self._store.hold(visitor, "context", upload)
        return values[self._example] or next(iter(examples()))

    def moment(self, values: Values, visitor: str | None) -> float | None:
        return values[self._at] if values[self._shown] == self.context(values, visitor) else None

    def _open(self, values: Values, request: gr.Request) -> Values:
        try:
            context = self.context(values, request.session_hash)
            seconds = check_clip(_path(context))
            picture = _preview(context, None)
        except InputError as error:
            return self._open({self._example: values[self._example]}, request) | {self._note: problem(error)}
        return {
            self._picture: picture,
            self._at: gr.Slider(
                maximum=round(seconds, 2) or 1, value=round(seconds, 2), interactive=seconds > 0
            ),
            self._shown: context,
            self._note: note(),
            **(
                {self._example: context, self._upload: None}
                if isinstance(context, str)
                else {self._example: None}
            ),
        }

    def _scrub(self, values: Values, request: gr.Request) -> Values:
        visitor = request.session_hash
        try:
            return {
                self._picture: _preview(self.context(values, visitor), self.moment(values, visitor)),
                self._note: note(),
            }
        except InputError as error:
            return {self._note: problem(error)}


def thumbnail_rules() -> str:
    """CSS that turns the examples' radio buttons into a gallery."""
    rules = []
    for number, example in enumerate(examples().values(), 1):
        (square,) = centre_square(read_clip(example.path, seconds=0, short_side=160), 160)
        Image.fromarray(square).save(jpeg := BytesIO(), "JPEG", quality=85)
        address = f"data:image/jpeg;base64,{b64encode(jpeg.getvalue()).decode()}"
        rules.append(f"#examples label:nth-of-type({number}) {{ --thumbnail: url({address}); }}")
    return "\n".join(rules)


def _path(context: str | Path) -> Path:
    return examples()[context].path if isinstance(context, str) else context


def _preview(context: str | Path, at: float | None) -> np.ndarray:
    """The frame, dimmed outside the square that the future shows. Decoded here, so any codec works."""
    (frame,) = read_clip(_path(context), at, seconds=0, short_side=480)
    height, width, _ = frame.shape
    rows, columns = np.ogrid[:height, :width]
    outside = np.maximum(abs(2 * rows + 1 - height), abs(2 * columns + 1 - width)) > min(height, width)
    return np.where(outside[..., None], frame // 2, frame)
