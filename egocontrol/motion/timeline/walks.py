"""Walks that the user steers: through points on the floor, or with the keyboard."""

import numpy as np
from jaxtyping import Float

from egocontrol.motion.movements import stand_up_to_walk, take_eyes_along
from egocontrol.motion.performance import Performance
from egocontrol.motion.sampling import lagged
from egocontrol.motion.steering import SPEED
from egocontrol.timing import FPS

_TURN_RATE = np.radians(100)
_CORNER, _ARRIVED = 0.35, 0.02  # metres from a point at which the walker makes for the next, or stops
_SETTLING = 1.0  # seconds to set off and come to rest


def route_seconds(points: Float[np.ndarray, "point 2"], heading: float) -> float:
    """For a walker who starts at the first point, with time to turn towards the second."""
    legs = np.diff(points, axis=0)
    turns = np.diff(np.unwrap([heading, *np.arctan2(legs[:, 1], legs[:, 0])]))
    return float(np.hypot(*legs.T).sum() / SPEED + 0.8 * abs(turns).sum() / _TURN_RATE + _SETTLING)


def walk_through(act: Performance, points: Float[np.ndarray, "point 2"]) -> None:
    """The walker slows down to turn, cuts corners a little, and stops at the last point."""
    track, ahead = np.zeros((len(act.times), 3)), 0
    for frame in range(1, len(track)):
        position, yaw = track[frame - 1, :2], track[frame - 1, 2]
        while ahead < len(points) - 1 and np.hypot(*points[ahead] - position) < _CORNER:
            ahead += 1
        x, y = points[ahead] - position
        distance = np.hypot(x, y)
        error = (np.arctan2(y, x) - yaw + np.pi) % (2 * np.pi) - np.pi if distance > _ARRIVED else 0
        yaw += np.clip(error, -_TURN_RATE / FPS, _TURN_RATE / FPS)
        step = min(SPEED / FPS * max(np.cos(error), 0) ** 2, distance) if distance > _ARRIVED else 0
        track[frame] = *position + step * np.array([np.cos(yaw), np.sin(yaw)]), yaw
    stand_up_to_walk(act)
    take_eyes_along(act, *lagged(track, 0.9).T)


def drive(act: Performance, samples: Float[np.ndarray, "sample 4"]) -> None:
    frames = np.minimum(np.arange(len(act.times)), len(samples) - 1)
    x, y, yaw, pitch = (samples[frames] - samples[0]).T
    if np.hypot(x, y).max() > _CORNER:
        stand_up_to_walk(act)
    act.gaze[:, 1] += pitch
    take_eyes_along(act, x, y, yaw)
