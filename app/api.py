"""`/generate`, for `gradio_client`."""

import secrets
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import gradio as gr

from egocontrol.app import generation
from egocontrol.app.failures import explain
from egocontrol.app.jobs import in_turn
from egocontrol.app.workspace import Offer, Workspace
from egocontrol.errors import InputError
from egocontrol.examples import examples
from egocontrol.motion.presets import PRESETS
from egocontrol.request import Options, Request, check_request

if TYPE_CHECKING:
    from egocontrol.pipeline import Future


def add_api(app: gr.Server, offer: Offer) -> None:
    models = offer.models

    def source(given: object, names: Collection[str], role: str) -> str | Path:
        """Text is only ever a name: a visitor cannot point at the server's files."""
        if isinstance(given, dict):
            return offer.store.uploaded(str(given.get("path")))
        return _one_of(given, names, f"{role} is an uploaded file or")

    def generate(
        context: str | gr.FileData,
        motion: str | gr.FileData,
        seconds: float | None = None,
        seed: int = Options.seed,
        at: float | None = None,
        motion_at: float = Options.motion_at,
        model: str = next(iter(models)),
        control: Literal["body", "head", "none"] = Options.control,
        lens: str = Options.lens,
        size: int = Options.size,
    ) -> gr.FileData:
        """Continue a first-person video under the control of a motion. The options are the command line's."""
        work = Workspace(offer, secrets.token_hex(16))
        try:
            model = models[_one_of(model, models, "model is")]
            options = Options(
                seconds, size, seed=seed, at=at, motion_at=motion_at, model=model, control=control, lens=lens
            )
            checked = check_request(
                source(context, examples(), "context"),
                source(motion, PRESETS, "motion"),
                options,
            )
            own_length = 0 if isinstance(checked.motion, str) else checked.motion.seconds
            generation.check_page_limits(seconds or own_length, options.size)
            *_, last = in_turn(generation.generate(lambda: _render(checked), work))
            assert isinstance(last, generation.Progress) and last.video
        except Exception as error:
            raise gr.Error(explain(error), print_exception=False) from None
        return gr.FileData(path=str(work.path(last.video)))

    app.api(generate, name="generate", concurrency_limit=None)  # `in_turn` bounds and orders them


def _render(request: Request) -> "Future":
    from egocontrol.pipeline import render

    return render(request)


def _one_of(given: object, names: Collection[str], subject: str) -> str:
    if not (isinstance(given, str) and given in names):
        raise InputError(f"{subject} one of {', '.join(names)}, not {given!r}")
    return given
