"""Real pixels for unseen places. A piece is an observed view, looked at from a camera that never was."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from jaxtyping import Float
from numpy.random import Generator

from egocontrol.geometry.camera import Camera
from egocontrol.geometry.transforms import camera_rotation, normalize, rigid
from egocontrol.scene.draw import Drawing, draw
from egocontrol.scene.view import View

_CHOICES = 48
_MIRROR = np.diag([-1.0, 1, 1])


@dataclass(frozen=True, eq=False)
class Piece:
    view: View
    camera: Camera
    is_mirrored: bool
    oddness: float
    """How much it bends the horizon, or repeats its neighbour, in 0 to 1."""

    def draw(self, size: int) -> Drawing:
        drawing = draw([self.view.thumbnail if size <= 64 else self.view], self.camera, size, size)
        return (
            Drawing(*(np.ascontiguousarray(part[:, ::-1]) for part in drawing))
            if self.is_mirrored
            else drawing
        )


def random_pieces(
    views: Sequence[View], camera: Camera, wanted: Float[np.ndarray, "point 3"], count: int, rng: Generator
) -> list[Piece]:
    """Each covers one of the `wanted` points for an upright `camera`."""
    views = [view for view in views if len(view.valid_points)]
    pieces = []
    for index in range(count if views else 0):
        view = views[int(len(views) * rng.random() ** 1.5)]
        sources = view.valid_points[rng.integers(len(view.valid_points), size=_CHOICES)]
        target = wanted[rng.integers(len(wanted))]
        pieces.append(
            _slid(view, sources, camera, target, rng)
            if index % 3 == 2
            else _turned(view, sources, camera, target, rng)
        )
    return pieces


def _turned(view: View, sources: np.ndarray, camera: Camera, target: np.ndarray, rng: Generator) -> Piece:
    """Turning about the vertical keeps the horizon and the floor's perspective. Tilt only as needed."""
    yaws, pitches = _bearing(sources - view.camera.position)
    yaw, pitch = _bearing(target - camera.position)
    closeness = rng.choice([0, 0, 0.5])  # what lies beside a hole most resembles it
    best = np.argmin(np.abs(pitches - pitch) + closeness * np.abs(np.angle(np.exp(1j * (yaws - yaw)))))
    tilt = pitches[best] - pitch
    tilt *= abs(tilt) > 0.06
    is_mirrored = bool(rng.random() < 0.4)
    flip = _MIRROR if is_mirrored else np.eye(3)
    R_source_target = camera_rotation(yaws[best], pitch + tilt) @ flip @ camera_rotation(yaw, pitch).T
    rotation = R_source_target @ camera.T_world_camera[:3, :3] @ flip
    oddness = min(abs(tilt) + 0.1 * is_mirrored, 1)
    return Piece(view, Camera(rigid(rotation, view.camera.position), camera.lens), is_mirrored, oddness)


def _slid(view: View, sources: np.ndarray, camera: Camera, target: np.ndarray, rng: Generator) -> Piece:
    """Sliding along the floor continues floors, walls and worktops in their own planes."""
    shifts = sources - target
    shift = shifts[np.argmin(np.abs(shifts[:, 2]) + rng.uniform(0, 0.3) * np.hypot(*shifts.T[:2]))]
    position = camera.position + shift * [1, 1, rng.random() < 0.3]
    return Piece(view, Camera(rigid(camera.T_world_camera[:3, :3], position), camera.lens), False, 0.0)


def _bearing(directions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    x, y, z = normalize(directions).T
    return np.arctan2(y, x), np.arcsin(z)
