"""A picture with range, as a coarse mesh that carries it to other cameras."""

from dataclasses import dataclass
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
    pixels: Float[np.ndarray, "vertex 2"]
    faces: Int[np.ndarray, "face 3"]


@dataclass(frozen=True, eq=False)
class View:
    camera: Camera
    texture: UInt8[np.ndarray, "height width 4"]
    """Colour and validity."""
    inverse_range: Float[np.ndarray, "rows columns"]
    """It covers the same image as the texture, with a cell for each square of the mesh."""

    @cached_property
    def thumbnail(self) -> "View":
        """The same view, for drawing at the diffusion model's size."""
        return View(self.camera, with_short_side(self.texture, 64), with_short_side(self.inverse_range, 20))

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

        row, column = np.nonzero(resize(self.texture[..., 3], rows, columns))
        corners = np.array([0, columns + 1, 1, 1, columns + 1, columns + 2])
        faces = ((row * (columns + 1) + column)[:, None] + corners).reshape(-1, 3).astype(np.int32)
        return Sheet(
            points.astype(np.float32), rays.astype(np.float32), inverse_range, pixels.reshape(-1, 2), faces
        )


def with_validity(colour: Float[np.ndarray, "height width 3"], validity: np.ndarray) -> np.ndarray:
    """A texture, from colours in 0..255 and a validity in 0..1."""
    return np.dstack([colour + 0.5, 255 * validity + 0.5]).clip(0, 255).astype(np.uint8)
