"""A picture with range, as a coarse mesh that carries it to other cameras."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np
from jaxtyping import Float, Int, UInt8

from egocontrol.geometry.camera import Camera
from egocontrol.geometry.lens import pixel_grid, to_image
from egocontrol.render.images import resize, with_short_side


class Sheet(NamedTuple):
    points: Float[np.ndarray, "rows columns 3"]
    rays: Float[np.ndarray, "rows columns 3"]
    """From the view's camera, in the world's axes."""
    inverse_range: Float[np.ndarray, "rows columns"]
    pixels: Float[np.ndarray, "vertex 3"]
    """Column, row and 1, times range: so the texture is projected, and does not slide at a depth edge."""
    faces: Int[np.ndarray, "face 3"]


@dataclass(frozen=True, eq=False)
class View:
    camera: Camera
    texture: UInt8[np.ndarray, "height width 4"]
    """Colour and validity."""
    inverse_range: Float[np.ndarray, "rows columns"]
    """It covers the same image as the texture, with a cell for each square of the mesh."""
    stretch_limit: float = 3.6
    """The magnification at which it has half given way to other views."""

    @property
    def thumbnail(self) -> "View":
        return self._reduced(64)

    def seen_at(self, camera: Camera, size: int) -> "View":
        """With no more detail than a picture of `size` pixels shows, which is quicker and does not alias."""
        needed = size * camera.lens.focal / self.camera.lens.focal
        side = round(2 ** (np.ceil(2 * np.log2(max(needed, 8))) / 2))
        return self._reduced(side) if side < 0.6 * min(self.texture.shape[:2]) else self

    def _reduced(self, side: int) -> "View":
        if side not in self._reductions:
            cells = min(max(side // 3, 14), *self.inverse_range.shape)
            texture, inverse_range = (
                with_short_side(self.texture, side),
                with_short_side(self.inverse_range, cells),
            )
            self._reductions[side] = replace(self, texture=texture, inverse_range=inverse_range)
        return self._reductions[side]

    @cached_property
    def _reductions(self) -> dict[int, "View"]:
        return {}

    @cached_property
    def sharpness(self) -> float:
        """Fine detail over coarse, in the direction that motion has blurred most."""
        fine, coarse = (cv2.cvtColor(self._reduced(side).texture, cv2.COLOR_RGBA2GRAY) for side in (256, 64))
        return min(_roughness(fine, axis) / _roughness(coarse, axis) for axis in (0, 1))

    @cached_property
    def valid_points(self) -> Float[np.ndarray, "point 3"]:
        validity = resize(self.texture[..., 3], *self.inverse_range.shape)
        return self.camera.points(self.inverse_range)[validity > 200]

    @cached_property
    def sheet(self) -> Sheet:
        (rows, columns), (height, width) = self.inverse_range.shape, self.texture.shape[:2]
        # Vertices lie on the cells' corners. Mirroring oddly continues each plane to the image's edge.
        padded = np.pad(self.inverse_range, 1, "reflect", reflect_type="odd")
        padded = np.maximum(padded, 0.7 * np.pad(self.inverse_range, 1, "edge"))
        inverse_range = cv2.blur(padded, (2, 2))[1:, 1:].astype(np.float32, order="C")
        pixels = (pixel_grid(rows + 1, columns + 1) * [width / columns, height / rows] - 0.5).astype(
            np.float32
        )
        rays = (
            self.camera.lens.unproject(to_image(pixels, height, width)) @ self.camera.T_world_camera[:3, :3].T
        )
        points = self.camera.position + rays / inverse_range[..., None]

        pixels = np.dstack([pixels, np.ones_like(inverse_range)]) / inverse_range[..., None]

        row, column = np.nonzero(resize(self.texture[..., 3], rows, columns))
        corners = np.array([0, columns + 1, 1, 1, columns + 1, columns + 2])
        faces = ((row * (columns + 1) + column)[:, None] + corners).reshape(-1, 3).astype(np.int32)
        return Sheet(
            points.astype(np.float32), rays.astype(np.float32), inverse_range, pixels.reshape(-1, 3), faces
        )


def _roughness(grey: np.ndarray, axis: int) -> float:
    return float(np.diff(grey.astype(np.float32), axis=axis).std()) + 0.01


def with_validity(colour: Float[np.ndarray, "height width 3"], validity: np.ndarray) -> np.ndarray:
    """A texture, from colours in 0..255 and a validity in 0..1."""
    return np.dstack([colour + 0.5, 255 * validity + 0.5]).clip(0, 255).astype(np.uint8)
