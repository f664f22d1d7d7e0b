"""How the body meets the scene: what may hide it, and where its soft shadow falls."""

from functools import lru_cache

import cv2
import numpy as np
from jaxtyping import Float, UInt8

from egocontrol.body.skinning import Pose
from egocontrol.geometry.lens import Lens, to_image
from egocontrol.motion.skeleton import Segment
from egocontrol.render.raster import kernel

_CELLS = 60
"""Across the picture. Both effects are soft, so a coarse grid is enough."""
_TOO_NEAR = 0.66
"""A predicted range may be this share of the true one."""
_TOO_NEAR_TABLE = 0.9
"""Legs are seldom just in front of a raised, level surface, and often just under one."""


def _limb_spheres(start: int, *spheres: tuple[float, float]) -> list[tuple[int, float, float]]:
    return [(start + side, share, radius) for side in (0, 4) for share, radius in spheres]


# The segment, the share of the way to the next one's start, and the radius.
_SPHERES = np.array(
    [
        (Segment.Pelvis, 0, 0.15),
        (Segment.T12, 0.5, 0.16),
        *_limb_spheres(Segment.RightForeArm, (0.3, 0.05), (0.8, 0.045), (1.35, 0.055)),
        *_limb_spheres(Segment.RightUpperLeg, (0.4, 0.1), (0.9, 0.08)),
        *_limb_spheres(Segment.RightLowerLeg, (0.4, 0.07), (0.8, 0.06)),
        *_limb_spheres(Segment.RightFoot, (0, 0.065), (0.6, 0.05), (1.1, 0.04)),
    ]
)


class Surroundings:
    def __init__(
        self, inverse_range: Float[np.ndarray, "height width"], T_world_camera: np.ndarray, lens: Lens
    ) -> None:
        self._inverse_range = inverse_range
        height, width = inverse_range.shape
        self._step = max(1, min(height, width) // _CELLS)
        rays = _cell_rays(lens, height, width, self._step) @ T_world_camera[:3, :3].T.astype(np.float32)
        middles = np.s_[self._step // 2 :: self._step]
        eye = T_world_camera[:3, 3].astype(np.float32)
        self._points, self._level = _survey(rays, np.ascontiguousarray(inverse_range[middles, middles]), eye)

    def hiding(self) -> Float[np.ndarray, "height width"]:
        """The inverse range below which a leg is hidden."""
        table = cv2.dilate(self._level * (self._points[..., 2] > 0), np.ones((5, 5), np.uint8))
        return self._inverse_range * self._enlarged(_TOO_NEAR + (_TOO_NEAR_TABLE - _TOO_NEAR) * table)

    def shadowed(self, image: UInt8[np.ndarray, "height width 3"], T_world_segment: Pose) -> np.ndarray:
        """A copy, darker on the floor and the table tops from which the body hides part of the sky."""
        segments, positions = _SPHERES[:, 0].astype(int), T_world_segment[:, :3, 3]
        centres = positions[segments] + _SPHERES[:, 1:2] * (positions[segments + 1] - positions[segments])
        spheres = np.column_stack([centres, _SPHERES[:, 2]]).astype(np.float32)
        darkness = _darkness(self._points, self._level, spheres)
        if not darkness.any():
            return image.copy()
        kept = self._enlarged(np.rint(255 * (1 - cv2.blur(darkness, (3, 3)))).astype(np.uint8))
        return cv2.multiply(image, cv2.cvtColor(kept, cv2.COLOR_GRAY2RGB), scale=1 / 255)

    def _enlarged(self, cells: np.ndarray) -> np.ndarray:
        return cv2.resize(cells, self._inverse_range.shape[::-1])


@lru_cache(maxsize=16)
def _cell_rays(lens: Lens, height: int, width: int, step: int) -> np.ndarray:
    pixels = np.dstack(np.meshgrid(np.arange(step // 2, width, step), np.arange(step // 2, height, step)))
    return lens.unproject(to_image(pixels, height, width)).astype(np.float32)


@kernel
def _survey(rays: np.ndarray, inverse_range: np.ndarray, eye: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each cell's point, put on the floor if it may be floor, and how surely its surface faces up."""
    rows, columns = inverse_range.shape
    points, level = np.empty_like(rays), np.zeros((rows, columns), np.float32)
    for row, column in np.ndindex(rows, columns):
        nearness = np.maximum(inverse_range[row, column], 0.01)
        floor = -rays[row, column, 2] / max(eye[2], 0.05)
        on_floor = floor > _TOO_NEAR * nearness
        for k in range(3):
            points[row, column, k] = eye[k] + rays[row, column, k] / (floor if on_floor else nearness)
        if on_floor:
            points[row, column, 2], level[row, column] = 0, 1
    for row, column in np.ndindex(rows, columns):
        if level[row, column] == 0 and rays[row, column, 2] < 0:
            rise = run = 1e-9
            for k in range(3):
                down = points[min(row + 1, rows - 1), column, k] - points[max(row - 1, 0), column, k]
                right = points[row, min(column + 1, columns - 1), k] - points[row, max(column - 1, 0), k]
                rise = down * down + right * right  # the last axis is up
                run += rise
            level[row, column] = min(max((0.25 - rise / run) / 0.15, 0), 1)
    return points, level


@kernel
def _darkness(points: np.ndarray, level: np.ndarray, spheres: np.ndarray) -> np.ndarray:
    darkness = np.zeros_like(level)
    for row, column in np.ndindex(level.shape):
        if level[row, column] > 0:
            covered = np.float32(0)
            for s in range(len(spheres)):
                x, y = spheres[s, 0] - points[row, column, 0], spheres[s, 1] - points[row, column, 1]
                z, radius = spheres[s, 2] - points[row, column, 2], spheres[s, 3]
                squared = max(x * x + y * y + z * z, radius * radius)
                covered += radius * radius * max(z + radius / 2, 0) / (squared * np.sqrt(squared))
            covered = np.maximum(covered - np.float32(0.015), np.float32(0))
            darkness[row, column] = level[row, column] * 0.6 * covered / (0.45 + covered)
    return darkness
