"""Pieces that have no edges and no objects, for where nothing real fits."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from jaxtyping import Float
from numpy.random import Generator

from egocontrol.geometry.camera import Camera
from egocontrol.render.images import blur, resize, smoothstep
from egocontrol.scene.draw import Drawing
from egocontrol.scene.layout import Layout
from egocontrol.scene.swatches import Swatch

_FARTHEST = 14.0


@dataclass(frozen=True, eq=False)
class Backdrop:
    camera: Camera

    def sources(self, inverse_range: Float[np.ndarray, "size size"]) -> Float[np.ndarray, "size size 3"]:
        """It repeats nothing, so it claims to show a point far overhead."""
        return np.broadcast_to(np.array([0, 0, 1e4], np.float32), (*inverse_range.shape, 3))

    def nudged(self, rng: Generator) -> Self:
        return self


@dataclass(frozen=True, eq=False)
class Ground(Backdrop):
    """An endless floor. It is fixed to the world, so every key view that uses it shows the same one."""

    swatch: Swatch

    @property
    def oddness(self) -> float:
        return 0.12 if self.swatch.is_floor else 0.45

    def draw(self, size: int) -> Drawing:
        camera, pyramid = self.camera, self.swatch.pyramid
        floor = camera.floor(size, size)
        inverse_range = floor.clip(1 / _FARTHEST)
        periods = (camera.points(inverse_range)[..., :2] / self.swatch.metres % 1).astype(np.float32)
        slant = (inverse_range * max(camera.position[2], 0.2)) ** -0.5
        texels_a_pixel = (
            2 * slant / (size * camera.lens.focal * inverse_range) * len(pyramid[0]) / self.swatch.metres
        )
        level = (np.log2(texels_a_pixel) - 0.7).clip(0, len(pyramid) - 1).astype(np.float32)
        colour = np.zeros((size, size, 3), np.float32)
        for index in range(int(level.min()), int(np.ceil(level.max())) + 1):
            places = periods * len(pyramid[index]) - 0.5
            texels = cv2.remap(pyramid[index], places, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)
            colour += np.maximum(1 - np.abs(level - index), 0)[..., None] * texels
        return Drawing(colour, inverse_range, smoothstep(floor * _FARTHEST, 1, 1.5))


@dataclass(frozen=True, eq=False)
class Overhead(Backdrop):
    """A plain upper wall, ceiling or sky, in the layout's own colours."""

    layout: Layout
    oddness = 0.45

    def draw(self, size: int) -> Drawing:
        plain = resize(blur(self.layout, len(self.layout) / 24), size, size)
        coverage = smoothstep(self.camera.rays(size, size)[..., 2], 0.05, 0.25)
        return Drawing(255 * plain[..., :3], np.exp(-plain[..., 3]), coverage)
