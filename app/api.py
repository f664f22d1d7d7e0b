"""`/generate`, for `gradio_client`."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Literal

import gradio as gr

from egocontrol.app import jobs
from egocontrol.app.notes import explain
from egocontrol.app.store import Store
from egocontrol.errors import InputError
from egocontrol.examples import examples
from egocontrol.motion.presets import PRESETS
from egocontrol.request import Options, check_request


def add_api(store: Store, models: Mapping[str, str]) -> None:
    def source(given: object, names: Collection[str], visitor: str | None, role: str) -> str | Path:
        """Text is only ever a name: a visitor cannot point at the server's files."""
        if isinstance(given, dict):
            return store.hold(visitor, role, str(given.get("path")))
        return _one_of(given, names, f"{role} is an uploaded file or")

    def generate(
        request: gr.Request,
        context: str | gr.FileData,
        motion: str | gr.FileData,
        seconds: float | None = None,
        seed: int = Options.seed,
        at: float | None = None,
        motion_at: float = Options.motion_at,
        model: str = next(iter(models)),
        control: Literal["body", "head", "none"] = Options.control,
        lens: str = Options.lens,
    ) -> gr.FileData:
        """Continue a first-person video under the control of a motion. The options are the command line's."""
        visitor = request.session_hash
        try:
            model = models[_one_of(model, models, "model is")]
            options = Options(
                seconds, seed=seed, at=at, motion_at=motion_at, model=model, control=control, lens=lens
            )
            checked = check_request(
                source(context, examples(), visitor, "context"),
                source(motion, PRESETS, visitor, "motion"),
                options,
            )
            *_, last = jobs.run(checked, store, visitor)
        except Exception as error:
            raise gr.Error(explain(error), print_exception=False) from None
        return gr.FileData(path=str(last.video))

    gr.api(generate, api_name="generate", concurrency_id=jobs.QUEUE, concurrency_limit=1)


def _one_of(given: object, names: Collection[str], subject: str) -> str:
    if not (isinstance(given, str) and given in names):
        raise InputError(f"{subject} one of {', '.join(names)}, not {given!r}")
    return given
