"""Questions about known surfaces, which arrive as a few thousand noisy points."""

import numpy as np
from jaxtyping import Float
from scipy.spatial import KDTree

from egocontrol.geometry.transforms import normalize

type Points = Float[np.ndarray, "point 3"]

_WITNESSES = 3  # fewer points than this are noise
_PATCH = 16
_HEAD_RADIUS = 0.08


def known_points(obstacles: Points | None, eye: Float[np.ndarray, "3"]) -> Points:
    """Without the points at infinity that a sky gives, or the lone ones that float at depth edges."""
    points = np.empty((0, 3)) if obstacles is None else np.asarray(obstacles, float)
    points = points[np.isfinite(points).all(1)]
    if len(points) < _PATCH:
        return points
    spacing = KDTree(points).query(points, [2 * _WITNESSES])[0][:, 0]
    ranges = np.linalg.vector_norm(points - eye, axis=1).clip(1e-3)
    # Points may be even in space, or even in the picture and so sparser far away.
    usual = np.maximum(np.median(spacing), np.median(spacing / ranges) * ranges)
    return points[spacing <= np.maximum(3 * usual, 0.1)]


def nearest_hit(distances: Float[np.ndarray, "*batch point"]) -> Float[np.ndarray, "*batch"]:
    """The least of the distances, leaving out stray points. Misses are infinite."""
    if distances.shape[-1] < _WITNESSES:
        return np.full(distances.shape[:-1], np.inf)
    return np.partition(distances, _WITNESSES - 1, axis=-1)[..., _WITNESSES - 1]


def room_along(points: Points, origins: np.ndarray, rays: np.ndarray, radius: float) -> np.ndarray:
    """How far each ray goes before a surface comes within `radius` of it. Only the first metre counts."""
    origins, rays = np.broadcast_arrays(origins, rays)
    middles = (origins + rays / 2).reshape(-1, 3)
    room = np.empty(len(middles))
    nearby = KDTree(points).query_ball_point
    for i, (origin, ray) in enumerate(zip(origins.reshape(-1, 3), rays.reshape(-1, 3), strict=True)):
        offsets = points[nearby(middles[i], 0.5 + radius)] - origin
        along = offsets @ ray
        room[i] = nearest_hit(along[(along > 0) & ((offsets**2).sum(1) - along**2 < radius**2)])
    return np.minimum(room, 1).reshape(origins.shape[:-1])


def first_entry(points: Points, path: Float[np.ndarray, "time 3"]) -> int | None:
    """The first frame at which a head on this path passes into the floor or a surface."""
    inside = path[:, 2] < 0
    if len(points) >= _PATCH:
        distances, nearest = KDTree(points).query(path, _PATCH)
        patches = points[nearest]
        centres = patches.mean(1)
        _, spreads, axes = np.linalg.svd(patches - centres[:, None], full_matrices=False)
        radius = np.hypot(spreads[:, 0], spreads[:, 1]) / np.sqrt(_PATCH)
        offsets = np.matvec(axes, path - centres)
        # A fast head must not skip over a wall between two frames.
        steps = np.diff(path, axis=0, prepend=path[:1])
        margin = np.maximum(_HEAD_RADIUS, abs(np.vecdot(steps, axes[:, 2])))
        touching = (abs(offsets[:, 2]) < margin) & (distances[:, 1] < np.hypot(0.7 * radius, margin))
        over_patch = np.hypot(offsets[:, 0], offsets[:, 1]) < np.maximum(0.8 * radius, _HEAD_RADIUS)
        is_surface = (radius < 0.5) & (spreads[:, 2] < 0.6 * spreads[:, 1]) | (radius < 2 * _HEAD_RADIUS)
        inside |= touching & over_patch & is_surface
    entries = np.flatnonzero(inside[1:] & ~inside[:-1])
    return int(entries[0]) + 1 if len(entries) else None


def continued_sideways(points: Points, eye: Float[np.ndarray, "3"]) -> Points:
    """Copies of the leftmost and rightmost points in view, spread further out: a wall or a counter seldom
    ends just where the picture does."""
    sideways = normalize(points - eye)[:, 1]
    copies = []
    for sign in (-1, 1):
        edge = points[sign * sideways > 0.88 * np.max(sign * sideways, initial=0.1)]
        copies.append(edge[:, None] + np.outer(np.arange(0.25, 5, 0.25), [0, sign, 0]))
    return np.concatenate(copies).reshape(-1, 3)
