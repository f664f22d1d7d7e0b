"""Up and the floor for a camera path in an unknown world, judged by how people hold their heads."""

import numpy as np
from jaxtyping import Float

from egocontrol.geometry.transforms import normalize, rigid
from egocontrol.motion.camera_path import CameraPath
from egocontrol.motion.limbs import about
from egocontrol.motion.placed import Stance
from egocontrol.motion.retarget.axes import AXES, level
from egocontrol.motion.retarget.world import spread

_USUAL_PITCH, _PITCH_SPREAD, _ROLL_SPREAD = np.radians([-15, 30, 8])
_HEIGHT_SPREAD = 0.4
_SIDEWAYS_SURPRISE = 15
_QUARTER_ROLLS = rigid(about("Z", np.radians([90, -90])), np.zeros(3))
_BELIEVABLE_EYE_HEIGHTS = 1.0, 2.1
_LOWEST_EYES = 0.25


def find_camera_up(path: CameraPath) -> Float[np.ndarray, "3"]:
    """The world's up direction."""
    return _likeliest_up(stood_up(path).T_world_camera)[1]


def stood_up(path: CameraPath) -> CameraPath:
    """The path itself, unless its camera plainly lies on its side, as Aria's and an upright phone's do."""
    sample = path.T_world_camera[spread(len(path))]
    roll = min(_QUARTER_ROLLS, key=lambda roll: _likeliest_up(sample @ roll)[0])
    if _likeliest_up(sample @ roll)[0] + _SIDEWAYS_SURPRISE > _likeliest_up(sample)[0]:
        return path
    return CameraPath(path.T_world_camera @ roll, path.times)


def _likeliest_up(cameras: Float[np.ndarray, "time 4 4"]) -> tuple[float, Float[np.ndarray, "3"]]:
    """And how surprising it is. Heads roll little, look a little down and stay at one height."""
    cameras = cameras[spread(len(cameras))]
    right, down, forward, places = cameras[:, :3].transpose(2, 0, 1)

    def surprise(up: np.ndarray) -> float:
        roll = np.arcsin(np.clip(right @ up, -1, 1)) / _ROLL_SPREAD
        pitch = (np.arctan2(forward @ up, -down @ up) - _USUAL_PITCH) / _PITCH_SPREAD
        return float(np.mean(roll**2 + pitch**2) + np.var(places @ up) / _HEIGHT_SPREAD**2)

    rolls = right.T @ right / len(right) / _ROLL_SPREAD**2
    climbs = np.cov(places.T, bias=True) / _HEIGHT_SPREAD**2
    free = normalize(np.linalg.solve(rolls + climbs + np.eye(3) / _PITCH_SPREAD**2, -down.mean(0)))
    # Most worlds have an axis up, often Z.
    candidates = [(axis, 0.0 if name == "z" else 1.0) for name, axis in AXES.items()]
    if free.any():
        candidates.append((free, 4.0))
    return min(((surprise(up) + rarity, up) for up, rarity in candidates), key=lambda scored: scored[0])


def over_floor(path: CameraPath, up: Float[np.ndarray, "3"]) -> CameraPath:
    """In a world with Z up. Its floor stays at zero if that is believable; otherwise the wearer stands."""
    cameras = rigid(level(up), np.zeros(3)) @ path.T_world_camera
    eye_height = np.quantile(cameras[:, 2, 3], 0.95)
    low, high = _BELIEVABLE_EYE_HEIGHTS
    if not low <= eye_height <= high or cameras[:, 2, 3].min() < _LOWEST_EYES:
        cameras[:, 2, 3] += Stance.eye_height - eye_height
    return CameraPath(cameras, path.times)
