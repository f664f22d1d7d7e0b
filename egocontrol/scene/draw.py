"""What a camera sees of a list of views."""

from collections.abc import Iterable
from typing import NamedTuple

import cv2
import numpy as np
from jaxtyping import Float

from egocontrol.geometry.camera import Camera
from egocontrol.geometry.transforms import invert
from egocontrol.render.raster import kernel, project, rasterize
from egocontrol.scene.view import View

# Stretched surfaces give way to any other view, but still show where there is none.
_MAGNIFIED = 0.008
"""The opacity left to a surface that is seen from too near. It falls further as the surface nears, and
is small because many such views may lie over a sharp one."""
_TORN = 0.0004
"""The opacity left to the rubber sheet across a depth edge."""
RECOGNISABLE = 0.004
"""With this much coverage a pixel has no detail, but its colour is still right."""


class Drawing(NamedTuple):
    colour: Float[np.ndarray, "height width 3"]
    """0 to 255; zero where the coverage is."""
    inverse_range: Float[np.ndarray, "height width"]
    coverage: Float[np.ndarray, "height width"]
    """1 where a view shows the pixel well, 0 in a hole."""


def draw(
    views: Iterable[View], camera: Camera, height: int, width: int, stretch_limit: float = np.inf
) -> Drawing:
    """Earlier views cover later ones. Their ranges disagree too much for a depth test between them."""
    sums = np.zeros((height, width, 5), np.float32)
    T_camera_world, position = invert(camera.T_world_camera), camera.position.astype(np.float32)
    for view in views:
        points, rays, inverse_range, pixels, faces = view.sheet
        projected = project(points.reshape(-1, 3), T_camera_world, camera.lens, height, width)
        if len(faces := _uncovered(faces, projected, sums)):
            limit = min(view.stretch_limit, stretch_limit)
            opacity = _opacity(points, rays, inverse_range, position, limit).ravel()
            _lay_under(
                sums, *rasterize(projected, faces, height, width), faces, pixels, opacity, view.texture
            )
    return Drawing(*_normalise(sums))


def dissolve(old: Drawing, new: Drawing, progress: float) -> Drawing:
    """Part of the way from one to the other, but wholly new where the old shows nothing."""
    kept = np.float32(1 - progress) * np.minimum(old.coverage / RECOGNISABLE, 1)
    return new._replace(colour=cv2.blendLinear(old.colour, new.colour, kept, 1 - kept))


@kernel
def _uncovered(faces: np.ndarray, projected: np.ndarray, sums: np.ndarray) -> np.ndarray:
    """The faces that reach a part of the image which is not yet opaque, judged in tiles."""
    height, width, tile = sums.shape[0], sums.shape[1], 8
    is_open = np.zeros((height // tile + 1, width // tile + 1), np.bool_)
    for row in range(height):
        for column in range(width):
            is_open[row // tile, column // tile] |= sums[row, column, 4] < 0.998
    keep = np.zeros(len(faces), np.bool_)
    for f in range(len(faces)):
        a, b, c = projected[faces[f, 0]], projected[faces[f, 1]], projected[faces[f, 2]]
        left, right = max(min(a[0], b[0], c[0]), 0), min(max(a[0], b[0], c[0]), width - 1)
        top, bottom = max(min(a[1], b[1], c[1]), 0), min(max(a[1], b[1], c[1]), height - 1)
        if min(a[2], b[2], c[2]) > 0 and left <= right and top <= bottom:
            for row in range(int(top) // tile, int(bottom) // tile + 1):
                for column in range(int(left) // tile, int(right) // tile + 1):
                    keep[f] |= is_open[row, column]
    return faces[keep]


@kernel
def _opacity(
    points: np.ndarray, rays: np.ndarray, inverse_range: np.ndarray, position: np.ndarray, limit: float
) -> np.ndarray:
    """For each vertex, from how much its edges have grown since the view was taken."""
    rows, columns = inverse_range.shape
    seen, nearer = np.empty_like(points), np.empty_like(inverse_range)
    for row in range(rows):
        for column in range(columns):
            squared = np.float32(1e-8)
            for k in range(3):
                seen[row, column, k] = points[row, column, k] - position[k]
                squared += seen[row, column, k] ** 2
            for k in range(3):
                seen[row, column, k] /= np.sqrt(squared)
            nearer[row, column] = max(1 / (squared * inverse_range[row, column] ** 2), 1)

    opacity = np.ones_like(inverse_range)
    for row in range(rows):
        for column in range(columns):
            for y, x in ((row + 1, column), (row, column + 1)):
                if y == rows or x == columns:
                    continue
                now, then = np.float32(0), np.float32(0)
                for k in range(3):
                    now += (seen[y, x, k] - seen[row, column, k]) ** 2
                    then += (rays[y, x, k] - rays[row, column, k]) ** 2
                stretch = np.sqrt(now / then)
                # A floor that comes n times nearer stretches n squared times; more than that is a tear.
                intact = min(max((3.2 - stretch / nearer[row, column]) / 1.2, _TORN), 1)
                excess = stretch / limit
                value = intact * min(max(2.5 - 2 * excess, _MAGNIFIED * min((1.25 / excess) ** 2, 1)), 1)
                opacity[row, column], opacity[y, x] = (
                    min(opacity[row, column], value),
                    min(opacity[y, x], value),
                )
    return opacity


@kernel
def _lay_under(
    sums: np.ndarray,
    face: np.ndarray,
    inverse_range: np.ndarray,
    weights: np.ndarray,
    faces: np.ndarray,
    pixels: np.ndarray,
    opacity: np.ndarray,
    texture: np.ndarray,
) -> None:
    one, last_row, last_column = np.float32(1), texture.shape[0] - 1.001, texture.shape[1] - 1.001
    for row in range(face.shape[0]):
        for column in range(face.shape[1]):
            f, room = face[row, column], one - sums[row, column, 4]
            if f < 0 or room < 0.002:
                continue
            a, b, c = faces[f, 0], faces[f, 1], faces[f, 2]
            wb, wc = weights[row, column, 0], weights[row, column, 1]
            wa = one - wb - wc
            scale = one / (wa * pixels[a, 2] + wb * pixels[b, 2] + wc * pixels[c, 2])
            x = min(max(scale * (wa * pixels[a, 0] + wb * pixels[b, 0] + wc * pixels[c, 0]), 0), last_column)
            y = min(max(scale * (wa * pixels[a, 1] + wb * pixels[b, 1] + wc * pixels[c, 1]), 0), last_row)
            left, top = int(x), int(y)
            dx, dy = np.float32(x - left), np.float32(y - top)
            share = room * max(wa * opacity[a] + wb * opacity[b] + wc * opacity[c], 0)
            for k in (3, 0, 1, 2):
                upper = (one - dx) * texture[top, left, k] + dx * texture[top, left + 1, k]
                lower = (one - dx) * texture[top + 1, left, k] + dx * texture[top + 1, left + 1, k]
                texel = upper + dy * (lower - upper)
                if k == 3:
                    share *= texel / 255
                else:
                    sums[row, column, k] += share * texel
            sums[row, column, 3] += share * inverse_range[row, column]
            sums[row, column, 4] += share


@kernel
def _normalise(sums: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    height, width = sums.shape[:2]
    colour, inverse_range = np.empty((height, width, 3), np.float32), np.empty((height, width), np.float32)
    for row in range(height):
        for column in range(width):
            scale = np.float32(1) / max(sums[row, column, 4], np.float32(1e-12))
            inverse_range[row, column] = sums[row, column, 3] * scale
            for k in range(3):
                colour[row, column, k] = sums[row, column, k] * scale
    return colour, inverse_range, sums[:, :, 4].copy()
