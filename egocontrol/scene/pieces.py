"""Real pixels for unseen places. A piece is a borrowed view, or a backdrop."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from jaxtyping import Float
from numpy.random import Generator

from egocontrol.geometry.camera import Camera
from egocontrol.geometry.transforms import normalize, rigid, rotation_about
from egocontrol.scene.backdrops import Ground, Overhead
from egocontrol.scene.draw import Drawing, draw
from egocontrol.scene.swatches import swatches
from egocontrol.scene.view import View

_CHOICES = 48
_STRETCH_LIMIT = 1.9
_MIRROR = np.diag([-1.0, 1, 1])
_UP = np.array([0.0, 0, 1])


@dataclass(frozen=True, eq=False)
class Borrowed:
    """An observed view, looked at from a camera that never was."""

    view: View
    camera: Camera
    is_mirrored: bool
    oddness: float
    """How much it bends the horizon or the floor, in 0 to 1."""

    def draw(self, size: int) -> Drawing:
        drawing = draw([self.view.seen_at(self.camera, size)], self.camera, size, size, _STRETCH_LIMIT)
        return Drawing(*(part[:, ::-1] for part in drawing)) if self.is_mirrored else drawing

    def sources(self, inverse_range: Float[np.ndarray, "size size"]) -> Float[np.ndarray, "size size 3"]:
        """The real point that each pixel of its drawing shows."""
        columns = np.s_[:, :: -1 if self.is_mirrored else 1]
        return self.camera.points(inverse_range[columns].clip(0.005))[columns]

    def nudged(self, rng: Generator) -> Self:
        T = self.camera.T_world_camera
        turn, tilt = rng.normal(0, [0.035, 0.012]) / self.camera.lens.focal
        rotation = rotation_about(_UP, turn) @ rotation_about(T[:3, 0], tilt) @ T[:3, :3]
        return replace(self, camera=Camera(rigid(rotation, T[:3, 3]), self.camera.lens))


type Piece = Borrowed | Ground | Overhead


def random_pieces(
    views: Sequence[View], camera: Camera, wanted: Float[np.ndarray, "point 3"], count: int, rng: Generator
) -> list[Piece]:
    """Each covers one of the `wanted` points for an upright `camera`."""
    views = tuple(view for view in views if len(view.valid_points))
    if not views:
        return []
    sharpness = np.array([view.sharpness for view in views])
    pieces: list[Piece] = [Ground(camera, swatch) for swatch in swatches(views)]
    for index in range(count):
        source = int(len(views) * rng.random() ** 1.3)
        view = views[source]
        sources = view.valid_points[rng.integers(len(view.valid_points), size=_CHOICES)]
        moved = _slid if index % 5 < 2 else _turned
        piece = moved(view, sources, camera, wanted[rng.integers(len(wanted))], rng)
        pieces.append(replace(piece, oddness=piece.oddness + 0.8 * (1 - sharpness[source] / sharpness.max())))
    return pieces


def _turned(view: View, sources: np.ndarray, camera: Camera, target: np.ndarray, rng: Generator) -> Borrowed:
    """Turning about the vertical keeps the horizon and the floor's perspective. Tilt only as needed."""
    yaws, pitches = _bearing(sources - view.camera.position)
    yaw, pitch = _bearing(target - camera.position)
    closeness = rng.choice([0, 0, 0.5])  # what lies beside a hole most resembles it
    best = np.argmin(np.abs(pitches - pitch) + closeness * np.abs(np.angle(np.exp(1j * (yaws - yaw)))))
    tilt = (pitches[best] - pitch) * rng.uniform(1, 2)
    tilt *= abs(tilt) > 0.08
    is_mirrored = bool(rng.random() < 0.4)
    # In a frame that faces the target along +Y, a mirror image flips x.
    facing, flip = rotation_about(_UP, np.pi / 2 - yaw), _MIRROR if is_mirrored else np.eye(3)
    turn = rotation_about(_UP, yaws[best] - np.pi / 2) @ rotation_about(np.eye(3)[0], tilt) @ flip @ facing
    T_world_camera = rigid(turn @ camera.T_world_camera[:3, :3] @ flip, view.camera.position)
    return Borrowed(view, Camera(T_world_camera, camera.lens), is_mirrored, min(abs(tilt), 1))


def _slid(view: View, sources: np.ndarray, camera: Camera, target: np.ndarray, rng: Generator) -> Borrowed:
    """Sliding along the floor continues floors, walls and worktops in their own planes."""
    shifts = sources - target
    growth = np.linalg.vector_norm(sources - view.camera.position, axis=1) / np.linalg.norm(
        target - camera.position
    )
    unfitness = (
        2 * np.abs(shifts[:, 2]) + np.log(growth).clip(0) + rng.uniform(0, 0.3) * np.hypot(*shifts.T[:2])
    )
    shift = shifts[np.argmin(unfitness)]
    position = camera.position + shift * [1, 1, rng.random() < 0.3]
    T_world_camera = rigid(camera.T_world_camera[:3, :3], position)
    # Range is only a prediction, so the farther a view is carried, the more it warps.
    carried = np.linalg.norm(position - view.camera.position) * np.median(view.thumbnail.inverse_range)
    return Borrowed(view, Camera(T_world_camera, camera.lens), False, min(0.15 * carried, 1))


def _bearing(directions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    x, y, z = normalize(directions).T
    return np.arctan2(y, x), np.arcsin(z)
