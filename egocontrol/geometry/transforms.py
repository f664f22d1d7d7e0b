"""Rigid transforms as 4 x 4 matrices. `T_a_b` takes points in frame b to frame a."""

import numpy as np
from jaxtyping import Float
from scipy.spatial.transform import Rotation

type Transform = Float[np.ndarray, "*batch 4 4"]
type Matrix = Float[np.ndarray, "*batch 3 3"]
type Vectors = Float[np.ndarray, "*batch 3"]

# Bodies look along +X with +Z up; cameras look along +Z with +Y down.
R_BODY_CAMERA = np.array([[0.0, 0.0, 1.0], [-1.0, 0.0, 0.0], [0.0, -1.0, 0.0]])


def rigid(rotation: Matrix, translation: Vectors) -> Transform:
    batch = np.broadcast_shapes(rotation.shape[:-2], translation.shape[:-1])
    transform = np.zeros((*batch, 4, 4))
    transform[..., :3, :3] = rotation
    transform[..., :3, 3] = translation
    transform[..., 3, 3] = 1
    return transform


def invert(transform: Transform) -> Transform:
    rotation = transform[..., :3, :3].mT
    return rigid(rotation, -np.matvec(rotation, transform[..., :3, 3]))


def transform_points(transform: Float[np.ndarray, "4 4"], points: Vectors) -> Vectors:
    return points @ transform[:3, :3].T + transform[:3, 3]


def normalize(vectors: Vectors) -> Vectors:
    return vectors / np.maximum(np.linalg.vector_norm(vectors, axis=-1, keepdims=True), 1e-12)


def camera_rotation(yaw: float, pitch: float, roll: float = 0.0) -> Float[np.ndarray, "3 3"]:
    """R_world_camera. Radians: yaw turns left from +X, pitch looks up, roll leans right."""
    return Rotation.from_euler("ZYX", [yaw, -pitch, roll]).as_matrix() @ R_BODY_CAMERA


def camera_angles(R_world_camera: Float[np.ndarray, "3 3"]) -> tuple[float, float, float]:
    """The yaw, pitch and roll that `camera_rotation` takes."""
    body = Rotation.from_matrix(R_world_camera @ R_BODY_CAMERA.T)
    yaw, dip, roll = body.as_euler("ZYX", suppress_warnings=True)
    return float(yaw), float(-dip), float(roll)


def rotation_about(axis: Float[np.ndarray, " 3"], angle: float) -> Float[np.ndarray, "3 3"]:
    """Rodrigues' formula, for a unit axis. For one rotation it is ten times as quick as SciPy."""
    x, y, z = axis
    cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    return np.eye(3) + np.sin(angle) * cross + (1 - np.cos(angle)) * cross @ cross
