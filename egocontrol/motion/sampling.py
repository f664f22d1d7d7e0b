"""Reading poses between their frames."""

import numpy as np
from jaxtyping import Float
from numpy.typing import ArrayLike
from scipy.ndimage import convolve1d
from scipy.spatial.transform import Rotation

from egocontrol.errors import InputError
from egocontrol.limits import MAX_FUTURE_SECONDS
from egocontrol.timing import FPS


def frame_times(seconds: float, fps: float) -> Float[np.ndarray, " time"]:
    """Every frame from 0 to `seconds`, both included."""
    check_rate(fps)
    return np.arange(int(seconds * fps + 1e-3) + 1) / fps


def future_times(seconds: float) -> Float[np.ndarray, " time"]:
    """The context's last frame, at 0, and the nearest whole number of frames after it."""
    if not (0.5 / FPS < seconds <= MAX_FUTURE_SECONDS):
        raise InputError(f"the future lasts from {1 / FPS:g} to {MAX_FUTURE_SECONDS} s, not {seconds:g} s")
    return np.arange(round(seconds * FPS) + 1) / FPS


def check_rate(fps: float) -> None:
    if not 0 < fps < np.inf:
        raise InputError(f"the frame rate must be a positive number, not {fps:g}")


def check_finite(values: np.ndarray, name: str) -> None:
    broken = ~np.isfinite(values).reshape(len(values), -1).all(1)
    if broken.any():
        raise InputError(f"{name} has NaN or infinite values, first in frame {broken.argmax()}")


def clip_range(start: float, end: float | None, seconds: float) -> tuple[float, float]:
    """The part of a range that lies in a motion of this length."""
    if not 0 <= start <= seconds + 1e-6:
        raise InputError(f"the motion lasts {seconds:.2f} s, so it cannot start at {start:g} s")
    if end is not None and not end >= start:
        raise InputError(f"the motion cannot end at {end:g} s, before its start at {start:g} s")
    return min(start, seconds), seconds if end is None else min(end, seconds)


def neighbours(known: np.ndarray, times: ArrayLike) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The frame before each time, the frame after, and the latter's share. The ends are held."""
    place = np.interp(np.atleast_1d(np.asarray(times, float)), known, np.arange(len(known)))
    before = place.astype(int)
    return before, np.minimum(before + 1, len(known) - 1), place - before


def lerp(start: np.ndarray, end: np.ndarray, share: np.ndarray) -> np.ndarray:
    """Blend with one share for each row."""
    return start + _by_row(share, end - start)


def slerp(start: Rotation, end: Rotation, share: np.ndarray) -> Rotation:
    """Turn the shortest way, with one share for each row."""
    return start * Rotation.from_rotvec(_by_row(share, (start.inv() * end).as_rotvec()))


def ease(share: ArrayLike) -> np.ndarray:
    """From 0 to 1 with the least jerk, as people move. Held outside that range."""
    share = np.clip(share, 0.0, 1.0)
    return share**3 * (10 - 15 * share + 6 * share**2)


def keyed(times: np.ndarray, key_times: list[float], values: ArrayLike) -> np.ndarray:
    """Ease from key to key, and start again after the last."""
    before, after, share = neighbours(np.array(key_times), times % key_times[-1])
    return lerp(np.take(values, before), np.take(values, after), ease(share))


def lagged(values: np.ndarray, seconds: float) -> np.ndarray:
    """Frames at `FPS`, averaged over the last `seconds`. Frame 0 is kept, and what follows eases in."""
    weights = np.hanning(round(seconds * FPS) + 2)[1:-1]
    return convolve1d(values, weights / weights.sum(), axis=0, mode="nearest", origin=-(len(weights) // 2))


def _by_row(share: np.ndarray, values: np.ndarray) -> np.ndarray:
    return share.reshape(-1, *[1] * (values.ndim - 1)) * values
