"""Triangles to pixels, through any of our lenses.

Only vertices go through the lens, so triangles should be small where it bends lines. The kernels
release the GIL: draw several frames at once on a thread pool.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from jaxtyping import Float, Int
from numba import njit

from egocontrol.geometry.lens import Lens

kernel = njit(nogil=True, cache=True, fastmath={"contract", "arcp", "reassoc", "nsz"}, error_model="numpy")

NEAR = 0.03
"""Metres. Triangles that come closer are not drawn."""
_TABLE_STEPS = 4096


class Fragments(NamedTuple):
    """The nearest triangle at each pixel."""

    face: Int[np.ndarray, "height width"]
    """-1 where there is none; the other fields are then undefined."""
    inverse_range: Float[np.ndarray, "height width"]
    weights: Float[np.ndarray, "height width 2"]
    """Of the face's second and third vertices."""


def project(
    points: Float[np.ndarray, "vertex 3"], T_camera_world: np.ndarray, lens: Lens, height: int, width: int
) -> Float[np.ndarray, "vertex 3"]:
    """Column, row and inverse range of each point. The inverse range is 0 where the lens cannot see."""
    return _project(
        np.asarray(points, np.float32), T_camera_world.astype(np.float32), _scale_table(lens), height, width
    )


def rasterize(
    projected: Float[np.ndarray, "vertex 3"], faces: Int[np.ndarray, "face 3"], height: int, width: int
) -> Fragments:
    """Draw the faces that are wound counter-clockwise as the camera sees them."""
    fragments = Fragments(
        np.full((height, width), -1, np.int32),
        np.zeros((height, width), np.float32),
        np.empty((height, width, 2), np.float32),
    )
    _rasterize(projected, np.asarray(faces, np.int32), *fragments)
    return fragments


@lru_cache(maxsize=32)
def _scale_table(lens: Lens) -> np.ndarray:
    """Image radius over the sine of the angle, by cosine: projecting then needs no trigonometry."""
    angles = np.arccos(np.linspace(-1, 1, _TABLE_STEPS + 1)).clip(1e-3, np.pi - 1e-3)
    return (np.interp(angles, *lens.profile, right=0) / np.sin(angles)).astype(np.float32)


@kernel
def _project(points: np.ndarray, T: np.ndarray, table: np.ndarray, height: int, width: int) -> np.ndarray:
    projected = np.zeros((len(points), 3), np.float32)
    half = min(height, width) / 2
    for i in range(len(points)):
        px, py, pz = points[i]
        x = T[0, 0] * px + T[0, 1] * py + T[0, 2] * pz + T[0, 3]
        y = T[1, 0] * px + T[1, 1] * py + T[1, 2] * pz + T[1, 3]
        z = T[2, 0] * px + T[2, 1] * py + T[2, 2] * pz + T[2, 3]
        distance = np.sqrt(x * x + y * y + z * z)
        if not distance > NEAR:
            continue
        place = (z / distance + 1) * (_TABLE_STEPS / 2)
        below = min(int(place), _TABLE_STEPS - 1)
        if table[below] > 0:
            scale = (table[below] + (table[below + 1] - table[below]) * (place - below)) * half / distance
            projected[i, 0] = x * scale + (width - 1) / 2
            projected[i, 1] = y * scale + (height - 1) / 2
            projected[i, 2] = 1 / distance
    return projected


@kernel
def _rasterize(
    projected: np.ndarray, faces: np.ndarray, face: np.ndarray, inverse_range: np.ndarray, weights: np.ndarray
) -> None:
    height, width = face.shape
    slack = np.float32(-1e-4)  # closes the cracks that rounding opens between neighbours
    for f in range(len(faces)):
        a, b, c = faces[f, 0], faces[f, 1], faces[f, 2]
        wa, wb, wc = projected[a, 2], projected[b, 2], projected[c, 2]
        if min(wa, wb, wc) <= 0:
            continue
        ax, bx, cx = projected[a, 0], projected[b, 0], projected[c, 0]
        ay, by, cy = projected[a, 1], projected[b, 1], projected[c, 1]
        left, right = max(int(np.ceil(min(ax, bx, cx))), 0), min(int(np.floor(max(ax, bx, cx))), width - 1)
        top, bottom = max(int(np.ceil(min(ay, by, cy))), 0), min(int(np.floor(max(ay, by, cy))), height - 1)
        area = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)
        if left > right or top > bottom or area >= 0:  # rows run downwards, so front faces are negative
            continue
        b_per_x, b_per_y = (cy - ay) / area, (ax - cx) / area
        c_per_x, c_per_y = (ay - by) / area, (bx - ax) / area
        for row in range(top, bottom + 1):
            dy = np.float32(row) - ay
            for column in range(left, right + 1):
                dx = np.float32(column) - ax
                share_b, share_c = b_per_x * dx + b_per_y * dy, c_per_x * dx + c_per_y * dy
                share_a = np.float32(1) - share_b - share_c
                if min(share_a, share_b, share_c) < slack:
                    continue
                nearness = share_a * wa + share_b * wb + share_c * wc
                if nearness > inverse_range[row, column]:
                    inverse_range[row, column] = nearness
                    face[row, column] = f
                    weights[row, column, 0] = share_b * wb / nearness
                    weights[row, column, 1] = share_c * wc / nearness
