"""The seconds that lead up to a moment, or follow it, from a video or a photo."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from egocontrol.errors import InputError
from egocontrol.paths import check_readable
from egocontrol.timing import FPS
from egocontrol.video.container import opened
from egocontrol.video.framing import Frames, Picture, bar_shares, crop
from egocontrol.video.movie import Movie
from egocontrol.video.photo import Photo, is_photo

CLIP_SECONDS, CLIP_SIDE = 10, 720


def read_clip(
    path: Path, at: float | None = None, seconds: float = CLIP_SECONDS, short_side: int = CLIP_SIDE
) -> Frames:
    """Whole, upright frames at 16 fps, without black bars, scaled down to `short_side`.

    The last is the one shown at second `at`, or the file's last. A photo gives one frame.
    """
    return _read(_open(path, at, range(1 - max(1, round(seconds * FPS)), 1)), short_side)


def read_after(path: Path, at: float | None, count: int, short_side: int = CLIP_SIDE) -> Frames:
    """Up to `count` frames that follow `read_clip`'s: what really happened. None follow a photo."""
    return _read(_open(path, at, range(count + 1)), short_side)[1:]


def check_clip(path: Path, at: float | None = None) -> float:
    """Refuse, quickly, what `read_clip` cannot read. Returns the length in seconds: 0 for a photo."""
    return _open(path, at, range(1)).seconds


def frame_rate(path: Path) -> float:
    """A video's average rate. A photo has the model's."""
    if is_photo(path):
        return FPS
    with opened(path) as (_, stream):
        return float(stream.average_rate or stream.guessed_rate or FPS)


def _open(path: Path, at: float | None, steps: range) -> Photo | Movie:
    path = Path(path)
    check_readable(path)
    source = Photo(path) if is_photo(path) else Movie(path, at, steps)
    if at is not None and not 0 <= at <= source.seconds + 0.01:  # players round the length
        length = f"lasts {source.seconds:.2f} s" if source.seconds else "is a photo"
        raise InputError(f"{path.name} {length}, so it has no moment at {at:g} s")
    return source


def _read(source: Photo | Movie, short_side: int) -> Frames:
    frames = _stack(source.pictures(short_side), len(source))
    shares = bar_shares(frames)
    if not any(shares):
        return frames
    # Read again, larger, so that what lies between the bars gets all of `short_side`.
    zoom = min(frames.shape[1:3]) / min(crop(frames[0], shares).shape[:2])
    del frames
    pictures = source.pictures(int(short_side * zoom))
    return _stack((crop(picture, shares) for picture in pictures), len(source))


def _stack(pictures: Iterator[Picture], count: int) -> Frames:
    """Like `np.stack`, without a second copy. A change of size, as in a call's recording, starts afresh."""
    frames, start = np.empty((0, 0, 0, 3), np.uint8), 0
    for index, picture in enumerate(pictures):
        if picture.shape != frames.shape[1:]:
            frames, start = np.empty((count - index, *picture.shape), np.uint8), index
        frames[index - start] = picture
    return frames
