"""A generation, run in steps between which it can be watched and cancelled."""

import logging
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from threading import Event, Lock

from egocontrol.app.store import Store
from egocontrol.errors import InputError
from egocontrol.limits import MAX_PAGE_SECONDS
from egocontrol.messages import describe
from egocontrol.request import Request
from egocontrol.video import video_writer, write_video

QUEUE = "generation"
"""The page and the API wait in one queue."""

# A cancelled job leaves the queue at once, while its last step is still running.
_model = Lock()
_loading = Event()


@dataclass(frozen=True)
class Progress:
    text: str
    share: float
    video: Path | None = None
    """The first chunk while more is to come, and at last the whole."""


def warm_up(model: str) -> None:
    """Load the model while the first visitor is still choosing."""
    _loading.set()
    try:
        with _model:
            from egocontrol import pipeline

            pipeline.warm_up(model)
    except Exception as error:  # the first job meets it again, and tells its visitor
        logging.getLogger(__name__).warning("could not load %s: %s", model, describe(error))
    _loading.clear()


def run(request: Request, store: Store, visitor: str | None) -> Iterator[Progress]:
    seconds = request.options.seconds or (0 if isinstance(request.motion, str) else request.motion.seconds)
    if seconds > MAX_PAGE_SECONDS:
        raise InputError(
            f"this server makes up to {MAX_PAGE_SECONDS} s at a time, not {seconds:.0f} s; "
            "choose a shorter length, or use `egocontrol generate`"
        )
    started = time.monotonic()
    yield Progress("Loading the model…" if _loading.is_set() else "Reading the scene…", 0.05)
    with _model:
        from egocontrol import pipeline

        future = pipeline.render(request)
    chunks, total, done = future.chunks(), future.frame_count, 0
    whole, first = store.new(visitor, "making", "future.mp4"), None
    with video_writer(whole) as write:
        while done < total:
            yield Progress(f"Making frame {done + 1} of {total}…", 0.15 + 0.85 * done / total, first)
            with _model:
                chunk, first = next(chunks), None
            write(chunk)
            if done == 0 and len(chunk) < total:
                write_video(chunk, first := store.new(visitor, "result", "start.mp4"))
            done += len(chunk)
    text = f"{total} frames in {time.monotonic() - started:.1f} s."
    if (second := future.placed.enters_surface_at) is not None:
        text += f" The head passes into a surface at {second:.1f} s."
    yield Progress(text, 1, store.hold(visitor, "result", str(whole)))
