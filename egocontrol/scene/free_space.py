"""Where the wearer is about to walk, nothing may be imagined."""

from collections.abc import Sequence

import numpy as np
from jaxtyping import Float

from egocontrol.geometry.camera import Camera

type Route = Float[np.ndarray, "place 2"]

_RADIUS = 0.5
_HEADROOM = 0.6
_FORESIGHT = 2.5  # seconds for which a walk is expected to go on
_NEAREST = 0.25


def route_of(path: Sequence[Camera], times: Float[np.ndarray, " time"]) -> Route:
    """The places on the floor that this path passes, and where it leads."""
    places = np.array([camera.position[:2] for camera in path])
    earlier = np.searchsorted(times, times[-1] - 0.6)
    velocity = (places[-1] - places[earlier]) / max(times[-1] - times[earlier], 0.3)
    onward = places[-1] + np.outer(np.linspace(0, _FORESIGHT, 8), velocity)
    return np.concatenate([places[:: max(len(places) // 8, 1)], onward])


def least_range(camera: Camera, route: Route, size: int) -> Float[np.ndarray, "size size"]:
    """How far each ray runs before it leaves the last upright cylinder around the route."""
    rays = camera.rays(size, size)
    offsets = route - camera.position[:2]
    # A person may stand right at a counter; only a walk away from there proves the floor free.
    offsets = offsets[np.hypot(*offsets.T) > _RADIUS + 0.4].astype(np.float32)
    level = np.hypot(rays[..., 0], rays[..., 1]).clip(1e-3)
    along = rays[..., :2] @ offsets.T / level[..., None]
    overlap = _RADIUS**2 - (offsets**2).sum(1) + along**2
    half_chord = np.sqrt(overlap.clip(0))
    floor_or_roof = 1 / np.maximum(camera.floor(size, size), rays[..., 2] / _HEADROOM).clip(1e-3)
    passes = (overlap > 0) & (along - half_chord < (floor_or_roof * level)[..., None])
    leaves = np.where(passes, along + half_chord, 0).max(-1, initial=0) / level
    return np.minimum(leaves, floor_or_roof).clip(_NEAREST)
