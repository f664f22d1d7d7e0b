"""Writing a future's files, a chunk at a time."""

import time
from collections.abc import Callable, Generator
from contextlib import ExitStack
from typing import TYPE_CHECKING
from zipfile import ZipFile

from PIL import Image

from egocontrol.app import jobs
from egocontrol.app.workspace import Workspace
from egocontrol.errors import InputError
from egocontrol.limits import MAX_PAGE_SECONDS, MAX_PAGE_SIZE
from egocontrol.records import Record, Stored
from egocontrol.video import video_writer, write_video

if TYPE_CHECKING:
    from egocontrol.pipeline import Future


class Progress(Record):
    text: str
    share: float
    video: Stored | None = None
    """The first chunk while more is to come, and at last the whole."""
    pngs: Stored | None = None


def check_page_limits(seconds: float, size: int) -> None:
    if seconds > MAX_PAGE_SECONDS:
        raise InputError(
            f"this server makes up to {MAX_PAGE_SECONDS} s at a time, not {seconds:.0f} s; "
            "choose a shorter length, or use `egocontrol generate`"
        )
    if size > MAX_PAGE_SIZE:
        raise InputError(f"this server makes up to {MAX_PAGE_SIZE} pixels a side, not {size}")


def generate(plan: Callable[[], "Future"], work: Workspace, *, pngs: bool = False) -> Generator[Progress]:
    started = time.monotonic()
    yield Progress(text="Loading the model…" if jobs.loading.is_set() else "Placing the motion…", share=0.04)
    with jobs.model_lock:
        future = plan()
    chunks, total, fps, done = future.chunks(), future.frame_count, future.options.fps, 0
    (video, video_path), first, sequence = work.new("future.mp4"), None, None
    with ExitStack() as stack:
        write = stack.enter_context(video_writer(video_path, fps))
        if pngs:
            sequence, path = work.new("frames.zip")
            archive = stack.enter_context(ZipFile(path, "w"))
        while done < total:
            yield Progress(
                text=f"Making frame {done + 1} of {total}…", share=0.1 + 0.9 * done / total, video=first
            )
            with jobs.model_lock:
                chunk, first = next(chunks), None
            write(chunk)
            if done == 0 and len(chunk) < total:
                first, path = work.new("start.mp4")
                write_video(chunk, path, fps)
            for number, picture in enumerate(chunk if pngs else (), done + 1):
                with archive.open(f"{number:05}.png", "w") as file:
                    Image.fromarray(picture).save(file, "PNG", compress_level=3)
            done += len(chunk)
    text = f"{total} frames in {time.monotonic() - started:.1f} s."
    if (second := future.placed.enters_surface_at) is not None:
        text += f" The head passes into a surface at {second:.1f} s."
    yield Progress(text=text, share=1, video=video, pngs=sequence)
