"""Key frames that saw the same thing from nearly the same place settle on one range for it."""

from collections.abc import Sequence

import numpy as np
from jaxtyping import Float

from egocontrol.geometry.camera import Camera
from egocontrol.geometry.transforms import invert, transform_points
from egocontrol.perception.adjustment import look_up
from egocontrol.render.images import blur

_PARALLAX = 0.12  # radians; past it, one frame often sees what the other has hidden


def fuse(
    cameras: Sequence[Camera],
    log_ranges: Float[np.ndarray, "frame rows columns"],
    trust: Float[np.ndarray, "frame rows columns"],
) -> Float[np.ndarray, "frame rows columns"]:
    """One prediction may take a floor for a table top; the mean of several seldom does."""
    fused, shape = log_ranges.copy(), log_ranges.shape[1:]
    extent = np.array(shape[::-1]) / min(shape)
    for camera, own, result in zip(cameras, log_ranges, fused, strict=True):
        points = camera.points(np.exp(-own)).reshape(-1, 3)
        sums, weights = np.zeros(shape), np.full(shape, 1e-3)
        for other, theirs, their_trust in zip(cameras, log_ranges, trust, strict=True):
            there = transform_points(invert(other.T_world_camera), points)
            seen = np.nan_to_num(other.lens.project(there), nan=9).clip(-9, 9)
            distance = np.linalg.vector_norm(there, axis=-1).clip(1e-3)
            parallax = np.linalg.norm(other.position - camera.position) / distance
            inside = ((extent + 0.05 - np.abs(seen)).min(-1) / 0.3).clip(0, 1)
            weight = inside * look_up(their_trust, seen) * np.exp(-((parallax / _PARALLAX) ** 2))
            sums += (weight * (look_up(theirs, seen) - np.log(distance))).reshape(shape)
            weights += weight.reshape(shape)
        result += blur(sums, 0.7) / blur(weights, 0.7)
    return fused
