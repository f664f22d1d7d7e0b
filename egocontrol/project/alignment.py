"""Where a video lies in the motion that was recorded with it: the picture slides as the camera turns."""

from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np
from jaxtyping import Float
from scipy.signal import correlate
from scipy.spatial.transform import Rotation

from egocontrol.errors import InputError
from egocontrol.timing import FPS
from egocontrol.video import centre_square
from egocontrol.video.framing import Frames

SIDE = 128
"""Frames need be no larger."""
_FEWEST_STEPS = FPS
_STILL = 0.05  # pixels a frame


class Alignment(NamedTuple):
    start: float
    """The motion's second at the first frame."""
    agreement: float
    """The correlation there, up to 1."""


def align(frames: Frames, T_world_camera: Float[np.ndarray, "time 4 4"]) -> Alignment:
    """Both are at `FPS`. Most of the shorter one must lie within the other."""
    if min(len(frames), len(T_world_camera)) <= _FEWEST_STEPS:
        raise InputError("aligning needs at least a second of both the video and the motion")
    seen, turned = _slides(frames), _turns(T_world_camera)
    if seen.std(0).max() < _STILL:
        raise InputError("the camera hardly turns in this part of the video, so it cannot be aligned")

    def sums(of_turned: np.ndarray, of_seen: np.ndarray) -> np.ndarray:
        return np.stack([correlate(of_turned[:, axis], of_seen[:, axis]) for axis in range(2)], -1)

    # Pearson's correlation over the overlap, at every lag.
    ones_turned, ones_seen = np.ones_like(turned), np.ones_like(seen)
    count, sum_turned, sum_seen = (
        sums(ones_turned, ones_seen),
        sums(turned, ones_seen),
        sums(ones_turned, seen),
    )
    together = (sums(turned, seen) - sum_turned * sum_seen / count).sum(1)
    spread_turned = (sums(turned**2, ones_seen) - sum_turned**2 / count).sum(1)
    spread_seen = (sums(ones_turned, seen**2) - sum_seen**2 / count).sum(1)
    scores = together / np.sqrt((spread_turned * spread_seen).clip(1e-9))
    scores[count[:, 0] < 0.6 * count.max()] = -1
    best = int(scores.argmax())
    left, peak, right = np.pad(scores, 1, constant_values=-1)[best : best + 3]
    between = (right - left) / (2 * max(2 * peak - left - right, 1e-9))
    return Alignment(float(best + between - len(seen) + 1) / FPS, float(peak))


def _slides(frames: Frames) -> Float[np.ndarray, "step 2"]:
    """The median flow, which hands and passers-by do not move."""
    greys = [cv2.cvtColor(frame, cv2.COLOR_RGB2GRAY) for frame in centre_square(frames, SIDE)]
    flow = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_FAST)
    none: np.ndarray = None  # type: ignore[assignment]  # OpenCV's stubs demand a first guess
    return np.array([np.median(flow.calc(*pair, none), (0, 1)) for pair in pairwise(greys)], float)


def _turns(T_world_camera: np.ndarray) -> Float[np.ndarray, "step 2"]:
    """How a distant scene would slide, in radians."""
    rotations = Rotation.from_matrix(T_world_camera[:, :3, :3])
    about_x, about_y, _ = (rotations[:-1].inv() * rotations[1:]).as_rotvec().T
    return np.column_stack([-about_y, about_x])
