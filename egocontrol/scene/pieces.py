"""Real pixels for unseen places. A piece is a borrowed view, or a backdrop."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from jaxtyping import Float
from numpy.random import Generator

from egocontrol.geometry.camera import Camera
from egocontrol.geometry.transforms import normalize, rigid, rotation_about
from egocontrol.scene.backdrops import Ground, Overhead
from egocontrol.scene.draw import Drawing, draw
from egocontrol.scene.view import View

_CHOICES = 48
_STRETCH_LIMIT = 1.9
_MIRROR = np.diag([-1.0, 1, 1, 1])
_X, _, _UP = np.eye(3)


@dataclass(frozen=True, eq=False)
class Borrowed:
    """A copy of an observed view, put somewhere else in the world."""

    camera: Camera
    view: View
    T_source_world: Float[np.ndarray, "4 4"]
    """From the copy to the original. It may mirror."""
    oddness: float
    """How much it bends the horizon, warps or blurs; about 0 to 1."""

    @cached_property
    def _source(self) -> tuple[Camera, slice]:
        """The camera that sees the original as ours sees the copy, and the order of its columns."""
        T = self.T_source_world @ self.camera.T_world_camera
        if np.linalg.det(T) < 0:
            return Camera(T @ _MIRROR, self.camera.lens), np.s_[::-1]
        return Camera(T, self.camera.lens), np.s_[:]

    def draw(self, size: int) -> Drawing:
        camera, columns = self._source
        drawing = draw([self.view.seen_at(camera, size)], camera, size, size, _STRETCH_LIMIT)
        return Drawing(*(part[:, columns] for part in drawing))

    def sources(self, inverse_range: Float[np.ndarray, "size size"]) -> Float[np.ndarray, "size size 3"]:
        """The real point that each pixel of its drawing shows."""
        camera, columns = self._source
        return camera.points(inverse_range[:, columns].clip(0.005))[:, columns]

    def nudged(self, rng: Generator) -> Self:
        turn, tilt = rng.normal(0, [0.035, 0.012]) / self.camera.lens.focal
        rotation = rotation_about(_UP, turn) @ rotation_about(self.camera.T_world_camera[:3, 0], tilt)
        nudge = _taking(self.camera.position, self.camera.position, rotation)
        # A little odder, so that a piece which carries on from the last key view is not moved for nothing.
        return replace(self, T_source_world=self.T_source_world @ nudge, oddness=self.oddness + 0.005)


type Piece = Borrowed | Ground | Overhead


def random_pieces(
    views: Sequence[View], camera: Camera, wanted: Float[np.ndarray, "point 3"], count: int, rng: Generator
) -> list[Borrowed]:
    """Each covers one of the `wanted` points."""
    views = [view for view in views if len(view.valid_points)]
    sharpest = max((view.sharpness for view in views), default=1)
    pieces = []
    for index in range(count if views else 0):
        view = views[int(len(views) * rng.random() ** 1.3)]
        sources = view.valid_points[rng.integers(len(view.valid_points), size=_CHOICES)]
        moved = _slid if index % 5 < 2 else _turned
        T_source_world, oddness = moved(
            view, sources, camera.position, wanted[rng.integers(len(wanted))], rng
        )
        pieces.append(Borrowed(camera, view, T_source_world, oddness + 0.5 * (1 - view.sharpness / sharpest)))
    return pieces


def _turned(
    view: View, sources: np.ndarray, eye: np.ndarray, target: np.ndarray, rng: Generator
) -> tuple[np.ndarray, float]:
    """Turning about the vertical keeps the horizon and the floor's perspective. Tilt only as needed."""
    yaws, pitches = _bearing(sources - view.camera.position)
    yaw, pitch = _bearing(target - eye)
    closeness = rng.choice([0, 0, 0.5])  # what lies beside a hole most resembles it
    best = np.argmin(np.abs(pitches - pitch) + closeness * np.abs(np.angle(np.exp(1j * (yaws - yaw)))))
    tilt = (pitches[best] - pitch) * rng.uniform(1, 2)
    tilt *= abs(tilt) > 0.08
    # In a frame that faces the target along +Y, a mirror image flips x.
    facing = (_MIRROR if rng.random() < 0.45 else np.eye(4))[:3, :3] @ rotation_about(_UP, np.pi / 2 - yaw)
    rotation = rotation_about(_UP, yaws[best] - np.pi / 2) @ rotation_about(_X, tilt) @ facing
    return _taking(eye, view.camera.position, rotation), min(abs(tilt), 1)


def _slid(
    view: View, sources: np.ndarray, eye: np.ndarray, target: np.ndarray, rng: Generator
) -> tuple[np.ndarray, float]:
    """Sliding along the floor continues floors, walls and worktops in their own planes."""
    shifts = sources - target
    growth = np.linalg.vector_norm(sources - view.camera.position, axis=1) / np.linalg.norm(target - eye)
    unfitness = (
        2 * np.abs(shifts[:, 2]) + np.log(growth).clip(0) + rng.uniform(0, 0.3) * np.hypot(*shifts.T[:2])
    )
    shift = shifts[np.argmin(unfitness)] * [1, 1, rng.random() < 0.3]
    # Range is only a prediction, so the farther a view is carried, the more it warps.
    carried = np.linalg.norm(eye + shift - view.camera.position) * np.median(view.thumbnail.inverse_range)
    return rigid(np.eye(3), shift), min(0.15 * carried, 1)


def _taking(start: np.ndarray, end: np.ndarray, rotation: np.ndarray) -> np.ndarray:
    return rigid(rotation, end - rotation @ start)


def _bearing(directions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    x, y, z = normalize(directions).T
    return np.arctan2(y, x), np.arcsin(z)
