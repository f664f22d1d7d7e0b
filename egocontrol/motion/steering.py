"""A walker's route: straight on, until a known surface turns or stops it."""

import numpy as np
from jaxtyping import Float

from egocontrol.motion.sampling import lagged
from egocontrol.motion.surfaces import Points, continued_sideways, nearest_hit
from egocontrol.timing import FPS

SPEED = 1.0
"""Metres a second."""
_DIRECTIONS = np.radians(np.arange(-100, 101, 5))  # never back the way it came
_SHARPEST_CHOICE = np.radians(100)
_VEER, _TURN = np.radians(90), np.radians(42)  # a second: of the travel, and of the way the body faces
_HORIZON = 1.7
_TURN_COST = 0.7  # metres of free way that a radian must gain
_BRAKING_SECONDS = 0.4
# A wall that was seen from afar has no detail to show from close by.
_STANDOFF_SHARE, _MOST_STANDOFF = 0.6, 1.1
_FRAMES_PER_CHOICE = 4
_HIP_CLEARANCE, _FACE_CLEARANCE = 0.22, 0.3
_APPROACH, _APPROACH_SECONDS = 0.35, 0.8  # a walk begins straight ahead, even at a counter


def walk_route(
    frames: int, obstacles: Points, eye: Float[np.ndarray, "3"]
) -> tuple[Float[np.ndarray, "time 2"], Float[np.ndarray, " time"]]:
    """Where eyes that set off along +X from above the origin go, and which way they face."""
    points, clearances = _barriers(obstacles, eye)
    route, facing = np.zeros((frames, 2)), np.zeros(frames)
    direction = goal = speed = 0.0
    for frame in range(1, frames):
        offsets = points - route[frame - 1]
        near = (abs(offsets) < _HORIZON + _FACE_CLEARANCE).all(1)
        barriers = offsets[near], clearances[near]
        approached = route[frame - 1, 0] > _APPROACH or frame > _APPROACH_SECONDS * FPS
        if approached and frame % _FRAMES_PER_CHOICE == 0:
            goal = _choose(_free_way(*barriers, _DIRECTIONS), goal)
        veer = _VEER / FPS * (4 - 3 * speed / SPEED)  # the slower, the nimbler
        direction += np.clip(goal - direction, -veer, veer)
        standoff = min(_STANDOFF_SHARE * max(np.hypot(*route[frame - 1]) - 2 * _APPROACH, 0), _MOST_STANDOFF)
        room = _free_way(*barriers, np.array([direction]))[0] - standoff
        speed = np.clip(room / _BRAKING_SECONDS, 0, SPEED)
        # People slow down while they step sideways.
        speed *= 1 - 0.5 * min(abs(direction - facing[frame - 1]), 1)
        route[frame] = route[frame - 1] + speed / FPS * np.array([np.cos(direction), np.sin(direction)])
        facing[frame] = facing[frame - 1] + np.clip(direction - facing[frame - 1], -_TURN / FPS, _TURN / FPS)
    return lagged(route, 0.9), lagged(facing, 0.9)


def _barriers(obstacles: Points, eye: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The points that block a walker, seen from above, and the clearance each needs."""
    points = np.concatenate([obstacles, continued_sideways(obstacles, eye)])
    floor = np.minimum(0.2 + 0.05 * np.hypot(*points[:, :2].T), 0.5)  # range errors lift the far floor most
    points = points[(points[:, 2] > floor) & (points[:, 2] < max(eye[2], 1.5) + 0.1)]
    # A wall seen at a grazing angle has gaps between its points, which their shadows close.
    points = np.concatenate([points, points * [1.12, 1.12, 1]])
    # The head passes over a counter, so a walker who starts at one is given room to come right up to it.
    low = points[:, 2] < eye[2] - 0.3
    ahead = low & (points[:, 0] > -_HIP_CLEARANCE)
    edge = nearest_hit(points[ahead & (abs(points[:, 1]) < _HIP_CLEARANCE), 0])
    points[ahead, 0] += max(_APPROACH + _HIP_CLEARANCE - edge, 0)
    distances = np.hypot(*points[:, :2].T)
    face = np.clip(nearest_hit(distances[~low]) / 2, _HIP_CLEARANCE, _FACE_CLEARANCE)
    return points[:, :2], np.minimum(np.where(low, _HIP_CLEARANCE, face), 0.8 * distances)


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
