"""Directions, and rotations made from them."""

from typing import Literal

import numpy as np
from jaxtyping import Float

from egocontrol.geometry.transforms import Matrix, Vectors, normalize

type Axis = Literal["x", "y", "z", "-x", "-y", "-z"]

X, Y, Z = np.eye(3)
AXES: dict[Axis, np.ndarray] = {"z": Z, "y": Y, "x": X, "-z": -Z, "-y": -Y, "-x": -X}

R_YUP_ZUP = np.array([Y, Z, X])
"""Takes our axes to those of SMPL, glTF and most BVH: Y up, facing +Z."""


def nearest_axis(direction: Float[np.ndarray, "3"]) -> Axis:
    return max(AXES, key=lambda name: AXES[name] @ direction)


def degrees_between(a: Vectors, b: Vectors) -> np.ndarray:
    return np.degrees(np.arccos(np.clip(np.vecdot(normalize(a), normalize(b)), -1, 1)))


def snapped(direction: Float[np.ndarray, "3"], degrees: float) -> Float[np.ndarray, "3"]:
    """The coordinate axis within so many degrees of a direction, or else the direction itself."""
    axis = AXES[nearest_axis(direction)]
    return axis if degrees_between(axis, direction) < degrees else normalize(direction)


def frame(up: Vectors, left: Vectors) -> Matrix:
    """The rotation whose Z is `up`, and whose Y is as near to `left` as that allows."""
    up = normalize(up)
    forward = normalize(np.cross(left, up))
    return np.stack(np.broadcast_arrays(forward, np.cross(up, forward), up), axis=-1)


def swing(start: Vectors, end: Vectors) -> Matrix:
    """The smallest rotation that turns one direction into another. It is two reflections."""
    start = normalize(start)
    halfway = normalize(start + normalize(end))
    sideways = normalize(np.cross(start, np.eye(3)[np.abs(start).argmin(-1)]))
    return _reflection(
        np.where(np.vecdot(halfway, halfway)[..., None] > 0.5, halfway, sideways)
    ) @ _reflection(start)


def level(up: Float[np.ndarray, "3"]) -> Float[np.ndarray, "3 3"]:
    """The rotation that takes a world with this up direction to ours."""
    return R_YUP_ZUP.T @ swing(up, Y) if abs(up[1]) > 0.7 else swing(up, Z)


def _reflection(normal: Vectors) -> Matrix:
    return np.eye(3) - 2 * normal[..., :, None] * normal[..., None, :]
