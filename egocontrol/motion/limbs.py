"""What arms and legs share. Arrays have a `side` axis: right, then left."""

from typing import NamedTuple

import numpy as np
from jaxtyping import Float
from numpy.typing import ArrayLike

from egocontrol.geometry.transforms import R_BODY_CAMERA, Matrix, Vectors, normalize

SIDES = np.array([-1.0, 1.0])
"""The sign of Y on each side."""
RIGHT, LEFT = 0, 1


class Limb(NamedTuple):
    """Unit vectors."""

    upper: Vectors
    lower: Vectors
    hinge: Vectors
    """The axis about which the middle joint has bent, by the right-hand rule."""


def solve_limb(reach: Vectors, upper: ArrayLike, lower: ArrayLike, pole: Vectors) -> Limb:
    """Two bones of these lengths that span `reach`, or come closest, with the joint towards `pole`."""
    upper, lower = np.asarray(upper), np.asarray(lower)
    span = np.linalg.vector_norm(reach, axis=-1, keepdims=True).clip(abs(upper - lower) + 1e-6, upper + lower)
    along = normalize(reach)
    out = normalize(pole - along * np.vecdot(pole, along)[..., None])
    ahead = (span**2 + upper**2 - lower**2) / (2 * span)
    joint = along * ahead + out * np.sqrt(np.maximum(upper**2 - ahead**2, 0))
    return Limb(joint / upper, (along * span - joint) / lower, np.cross(out, along))


def about(axis: str, radians: ArrayLike) -> Matrix:
    """Rotations about X, Y or Z."""
    cos, sin = np.cos(radians), np.sin(radians)
    i, j, k = (("XYZ".index(axis) + step) % 3 for step in range(3))
    matrix = np.zeros((*cos.shape, 3, 3))
    matrix[..., i, i] = 1
    matrix[..., j, j] = matrix[..., k, k] = cos
    matrix[..., k, j], matrix[..., j, k] = sin, -sin
    return matrix


def heading_of(R_world_camera: Matrix) -> np.ndarray:
    """The turn about the vertical. Unlike a yaw, it holds steady as the camera passes straight down."""
    body = R_world_camera @ R_BODY_CAMERA.T
    return np.arctan2(body[..., 1, 0] - body[..., 0, 1], body[..., 0, 0] + body[..., 1, 1])


def mirrored(forward: float, outward: float, up: float) -> Float[np.ndarray, "side 3"]:
    return np.array([[forward, -outward, up], [forward, outward, up]])
