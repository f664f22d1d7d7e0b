"""Corners followed backwards through a clip, and the frames worth keeping."""

from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
from jaxtyping import Float, Int, UInt8

from egocontrol.geometry.lens import to_image
from egocontrol.render.images import resize, with_short_side
from egocontrol.timing import FPS

MOST_KEY_FRAMES = 8
_SIDE = 320
_CORNERS = 350
_FEWEST = 12  # with fewer survivors, the clip was cut or the view is blank
_KEY_SHIFT, _LEAST_SHIFT = 0.45, 0.03  # image units
_KEY_SURVIVAL = 0.3
_KEY_LEEWAY = 4  # frames, of which the sharpest is kept
_KEY_INTERVAL = 2 * FPS  # a still camera also gains: arms move, and uncover what they hid


class Corners(NamedTuple):
    ids: Int[np.ndarray, " corner"]
    points: Float[np.ndarray, "corner 2"]

    def shared_with(self, other: "Corners") -> tuple[np.ndarray, np.ndarray]:
        """Where the corners that both have lie, here and there."""
        _, here, there = np.intersect1d(self.ids, other.ids, assume_unique=True, return_indices=True)
        return self.points[here], other.points[there]


@dataclass(frozen=True)
class Tracks:
    """Frames are counted back from the last, which is 0."""

    corners: list[Corners]
    """In image points, as far back as they could be followed."""
    keys: list[int]


def track(frames: UInt8[np.ndarray, "time height width 3"], vignette: np.ndarray) -> Tracks:
    grey = _grey(frames[-1])
    lit = (resize(vignette, *grey.shape) > 0.8).astype(np.uint8)
    pixels = _detect(grey, lit, np.zeros((0, 2), np.float32))
    ids, issued = np.arange(len(pixels)), len(pixels)
    corners, keys = [Corners(ids, to_image(pixels, *grey.shape))], [0]
    sharpness = [_sharpness(grey)]
    for age in range(1, len(frames)):
        grey, later = _grey(frames[-1 - age]), grey
        pixels, kept = _follow(later, grey, pixels)
        if kept.sum() < max(_FEWEST, 0.1 * len(kept)):
            break
        fresh = _detect(grey, lit, pixels[kept])
        pixels, ids = (
            np.concatenate([pixels[kept], fresh]),
            np.concatenate([ids[kept], issued + np.arange(len(fresh))]),
        )
        issued += len(fresh)
        corners.append(Corners(ids, to_image(pixels, *grey.shape)))
        sharpness.append(_sharpness(grey))
        shift, survival = _change(corners[keys[-1]], corners[-1])
        if shift > _KEY_SHIFT or survival < _KEY_SURVIVAL or age - keys[-1] >= _KEY_INTERVAL:
            recent = range(max(age - _KEY_LEEWAY, (age + keys[-1] + 2) // 2), age + 1)
            keys.append(max(recent, key=sharpness.__getitem__))
            if len(keys) == MOST_KEY_FRAMES:
                break
    if len(keys) < MOST_KEY_FRAMES and _change(corners[keys[-1]], corners[-1])[0] > _LEAST_SHIFT:
        keys.append(len(corners) - 1)
    return Tracks(corners, keys)


def _grey(frame: np.ndarray) -> np.ndarray:
    """With local contrast evened out, since optical flow assumes constant brightness."""
    grey = with_short_side(cv2.cvtColor(frame, cv2.COLOR_RGB2GRAY), _SIDE)
    return cv2.createCLAHE(3, (4, 4)).apply(grey)


def _sharpness(grey: np.ndarray) -> float:
    return min(float(cv2.Sobel(grey, cv2.CV_32F, *order).std()) for order in ((2, 0), (0, 2)))


def _detect(grey: np.ndarray, allowed: np.ndarray, existing: np.ndarray) -> np.ndarray:
    if len(existing) < 0.8 * _CORNERS:
        free = allowed.copy()
        for column, row in existing.astype(int):
            cv2.circle(free, (column, row), 8, 0, -1)
        if (
            found := cv2.goodFeaturesToTrack(grey, _CORNERS - len(existing), 0.005, 9, mask=free)
        ) is not None:
            return found.reshape(-1, 2)
    return np.zeros((0, 2), np.float32)


def _follow(source: np.ndarray, target: np.ndarray, pixels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Where each pixel went, and whether it finds its way back."""
    if not len(pixels):
        return pixels, np.zeros(0, bool)
    there, found, _ = cv2.calcOpticalFlowPyrLK(
        source, target, pixels, pixels.copy(), winSize=(15, 15), maxLevel=4
    )
    back, returned, _ = cv2.calcOpticalFlowPyrLK(
        target, source, there, there.copy(), winSize=(15, 15), maxLevel=4
    )
    inside = ((there > 2) & (there < np.array(target.shape[::-1]) - 3)).all(1)
    return there, inside & np.logical_and(found, returned).ravel() & (np.hypot(*(back - pixels).T) < 1)


def _change(key: Corners, frame: Corners) -> tuple[float, float]:
    """How far the key's corners have moved, and the share of them that is left."""
    before, after = key.shared_with(frame)
    if not len(before):
        return 0.0, 0.0
    return float(np.median(np.hypot(*(after - before).T))), len(before) / len(key.ids)
