"""A walker's route: straight on, until a known surface turns or stops it."""

import numpy as np
from jaxtyping import Float

from egocontrol.motion.motion import FPS
from egocontrol.motion.sampling import lagged
from egocontrol.motion.surfaces import Points, continued_sideways, nearest_hit

SPEED = 1.0
"""Metres a second."""
_DIRECTIONS = np.radians(np.arange(-100, 101, 5))  # never back the way it came
_SHARPEST_CHOICE = np.radians(100)
_VEER, _TURN = np.radians(110), np.radians(42)  # a second: of the travel, and of the way the body faces
_HORIZON = 1.7
_TURN_COST = 0.55  # metres of free way that a radian must gain
_BRAKING_SECONDS = 0.4
_FRAMES_PER_CHOICE = 4
_HIP_CLEARANCE, _HEAD_CLEARANCE = 0.25, 0.55  # from the pelvis
_APPROACH = 0.18


def walk_route(
    frames: int, obstacles: Points, eye: Float[np.ndarray, "3"], start: Float[np.ndarray, "2"]
) -> tuple[Float[np.ndarray, "time 2"], Float[np.ndarray, " time"]]:
    """How far a pelvis that sets off from `start` along +X has travelled, and which way it faces."""
    points, clearances = _barriers(obstacles, eye, start)
    route, facing = np.zeros((frames, 2)), np.zeros(frames)
    direction = goal = 0.0
    for frame in range(1, frames):
        offsets = points - route[frame - 1]
        near = (abs(offsets) < _HORIZON + _HEAD_CLEARANCE).all(1)
        barriers = offsets[near], clearances[near]
        if frame % _FRAMES_PER_CHOICE == 0:
            goal = _choose(_free_way(*barriers, _DIRECTIONS), goal)
        direction += np.clip(goal - direction, -_VEER / FPS, _VEER / FPS)
        speed = min(SPEED, _free_way(*barriers, np.array([direction]))[0] / _BRAKING_SECONDS)
        # People slow down while they step sideways.
        speed *= 1 - 0.6 * min(abs(direction - facing[frame - 1]), 1)
        route[frame] = route[frame - 1] + speed / FPS * np.array([np.cos(direction), np.sin(direction)])
        facing[frame] = facing[frame - 1] + np.clip(direction - facing[frame - 1], -_TURN / FPS, _TURN / FPS)
    return lagged(route, 0.9), lagged(facing, 0.9)


def _barriers(obstacles: Points, eye: np.ndarray, start: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The points that block a walker, seen from above and from `start`, and the clearance each needs."""
    points = np.concatenate([obstacles, continued_sideways(obstacles, eye)])
    distances = np.hypot(*(points[:, :2] - start).T)
    # Range errors lift the far floor most.
    blocking = (points[:, 2] > np.minimum(0.2 + 0.05 * distances, 0.5)) & (
        points[:, 2] < max(eye[2], 1.4) + 0.1
    )
    points, distances = points[blocking], distances[blocking]
    # Hips may come close to a counter, and a little closer than they start; a face keeps its distance.
    low = points[:, 2] < eye[2] - 0.3
    clearances = np.where(
        low, np.minimum(_HIP_CLEARANCE, distances - _APPROACH), np.minimum(_HEAD_CLEARANCE, 0.75 * distances)
    )
    return points[:, :2] - start, clearances.clip(0)


def _free_way(offsets: np.ndarray, clearances: np.ndarray, directions: np.ndarray) -> np.ndarray:
    along = np.column_stack([np.cos(directions), np.sin(directions)]) @ offsets.T
    overlap = clearances**2 - (offsets**2).sum(1) + along**2
    hits = np.where((along > 0) & (overlap > 0), along - np.sqrt(overlap.clip(0)), np.inf)
    return nearest_hit(hits).clip(0, _HORIZON)


def _choose(free: np.ndarray, current: float) -> float:
    """The direction with the most free way for the least turning. In a dead end, the current one."""
    turns = abs(_DIRECTIONS - current)
    worth_it = (turns < 1e-6) | (turns <= _SHARPEST_CHOICE) & (free > _HORIZON / 2)
    return float(_DIRECTIONS[np.argmax(np.where(worth_it, free - _TURN_COST * turns, -np.inf))])
