"""What readers return: a body or a camera, still in the source's world and units."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from jaxtyping import Float

from egocontrol.errors import InputError
from egocontrol.limits import MAX_MOTION_FRAMES
from egocontrol.motion.formats.arrays import Arrays
from egocontrol.motion.formats.report import Contents, Fact
from egocontrol.motion.formats.smplx_shape import MEAN_SHAPE, Shape
from egocontrol.motion.retarget.axes import Axis

UNKNOWN_RATE = Fact(30.0, "assumed")
_RATE_NAMES = ("mocap_framerate", "mocap_frame_rate", "framerate", "frame_rate", "fps")
_NTSC_RATES = (24 / 1.001, 30 / 1.001, 60 / 1.001)


@dataclass(frozen=True, eq=False)
class Take:
    contents: Contents
    positions: Float[np.ndarray, "time 23 3"]
    quaternions: Float[np.ndarray, "time 23 4"]
    rate: Fact[float]
    up: Fact[Axis]
    """Unless it is stated, only what is usual for the format."""
    units: float | None = None
    """Metres in one unit, if the format says."""
    grounded: bool = False
    """The floor is at zero already, whatever the body does."""
    path: Literal["exact", "rough", "missing"] = "exact"
    """Whether the pelvis's path was made for these very bones, for other ones, or not at all."""
    shape: Shape = MEAN_SHAPE


@dataclass(frozen=True, eq=False)
class Track:
    contents: Contents
    T_world_camera: Float[np.ndarray, "time 4 4"]
    times: Float[np.ndarray, " time"]
    """Seconds, in the file's order."""
    up: Axis | None = None


def check_frame_count(count: int) -> None:
    if not count:
        raise InputError("it holds no motion: there are no frames")
    if count > MAX_MOTION_FRAMES:
        raise InputError(f"it has more than the limit of {MAX_MOTION_FRAMES:,} frames")


def stated_rate(arrays: Arrays) -> Fact[float] | None:
    rate = arrays.scalar(*(key for key in arrays if key.rpartition("/")[2] in _RATE_NAMES))
    return None if rate is None else Fact(rate, "stated")


def rate_from_step(seconds: float) -> float:
    """Files round their frame times: 0.03333 means 30 frames a second."""
    if not 1e-9 < seconds < np.inf:
        raise InputError(f"the time from one frame to the next must be positive, not {seconds:g} s")
    rate = 1 / seconds
    usual = min((round(rate), *_NTSC_RATES), key=lambda candidate: abs(candidate - rate))
    return float(usual if abs(usual - rate) < 0.0015 * rate else rate)
