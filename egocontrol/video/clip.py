"""The seconds that lead up to a moment, from a video or a photo."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from egocontrol.errors import InputError
from egocontrol.paths import check_readable
from egocontrol.timing import FPS
from egocontrol.video.framing import Frames, Picture, bar_shares, crop
from egocontrol.video.movie import Movie
from egocontrol.video.photo import Photo, is_photo


def read_clip(path: Path, at: float | None = None, seconds: float = 10, short_side: int = 720) -> Frames:
    """Whole, upright frames at 16 fps, without black bars, scaled down to `short_side`.

    The last is the one shown at second `at`, or the file's last. A photo gives one frame.
    """
    source = _open(path, at, max(1, round(seconds * FPS)))
    frames = _stack(source.pictures(short_side), len(source))
    shares = bar_shares(frames)
    if not any(shares):
        return frames
    # Read again, larger, so that what lies between the bars gets all of `short_side`.
    zoom = min(frames.shape[1:3]) / min(crop(frames[0], shares).shape[:2])
    del frames
    pictures = source.pictures(int(short_side * zoom))
    return _stack((crop(picture, shares) for picture in pictures), len(source))


def check_clip(path: Path, at: float | None = None) -> float:
    """Refuse, quickly, what `read_clip` cannot read. Returns the length in seconds: 0 for a photo."""
    return _open(path, at, 1).seconds


def _open(path: Path, at: float | None, count: int) -> Photo | Movie:
    path = Path(path)
    check_readable(path)
    source = Photo(path) if is_photo(path) else Movie(path, at, count)
    if at is not None and not 0 <= at <= source.seconds + 0.01:  # players round the length
        length = f"lasts {source.seconds:.2f} s" if source.seconds else "is a photo"
        raise InputError(f"{path.name} {length}, so it has no moment at {at:g} s")
    return source


def _stack(pictures: Iterator[Picture], count: int) -> Frames:
    """Like `np.stack`, without a second copy. A change of size, as in a call's recording, starts afresh."""
    frames, start = np.empty((0, 0, 0, 3), np.uint8), 0
    for index, picture in enumerate(pictures):
        if picture.shape != frames.shape[1:]:
            frames, start = np.empty((count - index, *picture.shape), np.uint8), index
        frames[index - start] = picture
    return frames
