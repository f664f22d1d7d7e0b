"""Keeping planted feet still under a body whose true bones are not known. No segment is turned."""

import numpy as np
from jaxtyping import Float
from scipy.ndimage import gaussian_filter1d

from egocontrol.motion.retarget.world import ANKLES, CLEARANCE, TOES, Positions

_FEET = ANKLES + TOES
_PLANTED_SPEED = 0.25
"""Metres a second. A foot that is much faster is stepping, skating or on a treadmill."""
_PLANTED_HEIGHT = 0.03
_LOWEST_PELVIS = 0.4
"""Above a foot that bears weight. Whoever sits on the floor slides their feet freely."""
_MAX_SHIFT = 0.1


def fit_size(positions: Positions, fps: float) -> float:
    """The scale for the body at which its strides match its path: the pelvis passes over a still foot."""
    stride = max(round(0.1 * fps), 1)
    positions = positions[::stride]
    if len(positions) < 5:
        return 1.0
    travel = np.diff(positions[:, :1], axis=0)
    swing = np.diff(positions[:, _FEET], axis=0) - travel
    on_feet = positions[1:, :1, 2] - positions[1:, _FEET, 2] > _LOWEST_PELVIS
    size = 1.0
    for _ in range(5):
        weights = on_feet * _lowness(positions) * _stillness((travel + size * swing) * fps / stride)
        # Both terms start from a little evidence for the typical size, which decides if nobody moves.
        size = (0.02 - np.sum(weights * np.vecdot(travel, swing))) / (
            0.02 + np.sum(weights * np.vecdot(swing, swing))
        )
    return float(np.clip(size, 0.75, 1.2))


def steadying_shift(positions: Positions, fps: float) -> Float[np.ndarray, "time 3"]:
    """For the whole body, to cancel the planted feet's slip. It fades, so the path does not drift."""
    steps = np.diff(positions[:, _FEET], axis=0)
    if not len(steps):
        return np.zeros((1, 3))
    weights = (_lowness(positions) * _stillness(gaussian_filter1d(steps, 0.04 * fps, axis=0) * fps)) ** 2
    slip = np.vecmat(weights, steps) / np.maximum(weights.sum(1, keepdims=True), 0.2)
    shift = -np.vstack([np.zeros(3), slip.cumsum(0)])
    return np.clip(shift - gaussian_filter1d(shift, fps, axis=0, mode="nearest"), -_MAX_SHIFT, _MAX_SHIFT)


def walking_shift(positions: Positions) -> Float[np.ndarray, "time 3"]:
    """For a body with no path: it stands on its lowest point, and moves as its lowest foot pushes it."""
    weights = _lowness(positions) ** 4
    slip = np.vecmat(weights, np.diff(positions[:, _FEET], axis=0)) / weights.sum(1, keepdims=True).clip(1e-9)
    shift = -np.vstack([np.zeros(3), slip.cumsum(0)])
    shift[:, 2] = -(positions[..., 2] - CLEARANCE).min(1)
    return shift


def _lowness(positions: Positions) -> Float[np.ndarray, "time-1 4"]:
    """For each step, near 1 for the ankles and toes that are as low as any."""
    heights = positions[:, _FEET, 2] - CLEARANCE[_FEET]
    heights = (heights[1:] + heights[:-1]) / 2
    return np.exp(-(((heights - heights.min(1, keepdims=True)) / _PLANTED_HEIGHT) ** 2))


def _stillness(velocities: Float[np.ndarray, "time 4 3"]) -> Float[np.ndarray, "time 4"]:
    return np.exp(-np.vecdot(velocities, velocities) / _PLANTED_SPEED**2 / 2)
