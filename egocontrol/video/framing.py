"""Sizes and crops."""

from pathlib import Path

import numpy as np
from jaxtyping import UInt8
from PIL import Image

from egocontrol.errors import InputError
from egocontrol.limits import MAX_ASPECT_RATIO, MIN_PICTURE_SIDE

type Picture = UInt8[np.ndarray, "height width 3"]
type Frames = UInt8[np.ndarray, "time height width 3"]

_BLACK = 16  # compression leaves this much noise in a bar
_RINGING = 8  # and more, within a block of its edge


def centre_square(frames: Frames, size: int) -> Frames:
    """The largest centred square of each frame, resampled to `size`."""
    height, width = frames.shape[1:3]
    side = min(height, width)
    box = ((width - side) / 2, (height - side) / 2, (width + side) / 2, (height + side) / 2)
    squares = (Image.fromarray(frame).resize((size, size), Image.Resampling.BICUBIC, box) for frame in frames)
    return np.stack([np.asarray(square) for square in squares])


def fitted(width: float, height: float, short_side: int) -> tuple[int, int]:
    """The size scaled down, never up, to `short_side`."""
    scale = min(1, short_side / min(width, height))
    return round(width * scale), round(height * scale)


def check_size(path: Path, width: int, height: int, max_pixels: int) -> None:
    subject = f"{path.name} is {width} x {height} pixels"
    if width * height > max_pixels:
        raise InputError(f"{subject}; the limit is {max_pixels / 1e6:.0f} megapixels")
    if min(width, height) < MIN_PICTURE_SIDE:
        raise InputError(f"{subject}; each side needs at least {MIN_PICTURE_SIDE}")
    if max(width, height) > MAX_ASPECT_RATIO * min(width, height):
        raise InputError(f"{subject}; a panorama longer than {MAX_ASPECT_RATIO}:1 is not one camera's view")


def bar_shares(frames: Frames) -> tuple[float, float]:
    """The share of the height, and of the width, that each of two opposite black bars takes."""
    brightest = frames[:: -max(1, len(frames) // 8), ..., 1].max(0)
    rows = _bar(brightest)
    columns = _bar(brightest[rows : len(brightest) - rows].T)
    return rows / brightest.shape[0], columns / brightest.shape[1]


def crop(picture: Picture, shares: tuple[float, float]) -> Picture:
    height, width = picture.shape[:2]
    rows, columns = round(shares[0] * height), round(shares[1] * width)
    return picture[rows : height - rows, columns : width - columns]


def _bar(brightness: UInt8[np.ndarray, "line pixel"]) -> int:
    """Lines in each bar. Bars are equal and end in a straight edge, unlike a dark sky or a fisheye's rim."""
    lit_share = (brightness > _BLACK).mean(1)
    lit, inside = np.flatnonzero(lit_share > 0.01), np.flatnonzero(lit_share > 0.4)
    if len(inside) < len(brightness) / 8:
        return 0
    before, after = inside[0], len(brightness) - 1 - inside[-1]
    ragged = max(inside[0] - lit[0], lit[-1] - inside[-1]) > _RINGING
    if ragged or min(before, after) < 2 or abs(before - after) > 4:
        return 0
    return int(max(before, after)) + 1  # the edge's own line is part black
