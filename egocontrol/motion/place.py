"""Putting a motion into a context: for the editor, for P and for the renderer alike."""

import numpy as np
from jaxtyping import Float
from scipy.spatial.transform import Rotation

from egocontrol.geometry.transforms import invert, rigid
from egocontrol.motion.blend_in import start_from
from egocontrol.motion.camera_path import CameraPath
from egocontrol.motion.motion import Motion
from egocontrol.motion.mount import AT_EYES, Mount
from egocontrol.motion.placed import Placed, Stance
from egocontrol.motion.presets import DEFAULT_SECONDS, preset
from egocontrol.motion.sampling import future_times
from egocontrol.motion.surfaces import Points, first_entry, known_points
from egocontrol.motion.timeline import Arrangement
from egocontrol.timing import FPS

__all__ = ["Mount", "coast", "enters_surface_at", "place"]

_TURN_FRAMES, _TRAVEL_FRAMES = 3, 9  # travel is averaged over a whole step, which cancels its bob
_TURN_FADE, _TRAVEL_FADE = 0.4, 0.8  # seconds


def place(
    motion: Motion | CameraPath | Arrangement | str,
    stance: Stance,
    *,
    seconds: float | None = None,
    obstacles: Points | None = None,
    mount: Mount = AT_EYES,
) -> Placed:
    """A string names a preset. A recording lasts its own length by default, and then holds its last pose.

    An arrangement brings its own mount.
    """
    if seconds is None:
        # A single pose has no length of its own.
        seconds = (
            DEFAULT_SECONDS if isinstance(motion, str) or motion.seconds * FPS <= 0.5 else motion.seconds
        )
    times = future_times(seconds)
    if isinstance(motion, CameraPath):
        body, cameras = None, stance.T_world_camera @ invert(motion.at(0)) @ motion.at(times)
    else:
        if isinstance(motion, str):
            body = preset(motion, seconds, stance, obstacles, mount)
        elif isinstance(motion, Arrangement):
            body, mount = motion.bake(stance, obstacles, times[-1]), motion.timeline.mount
        else:
            body = start_from(stance, motion.sample(times), mount)
        cameras = mount.cameras(body)
    return Placed(cameras, body, enters_surface_at(cameras, obstacles))


def enters_surface_at(
    T_world_camera: Float[np.ndarray, "time 4 4"], obstacles: Points | None
) -> float | None:
    path = T_world_camera[:, :3, 3]
    entry = first_entry(known_points(obstacles, path[0]), path)
    return None if entry is None else entry / FPS


def coast(T_world_camera: Float[np.ndarray, "context 4 4"], seconds: float = DEFAULT_SECONDS) -> Placed:
    """The context's own motion, continued and fading out. Its cameras are at `FPS`."""
    times = future_times(seconds)
    turning, travelling = T_world_camera[-1 - _TURN_FRAMES :], T_world_camera[-1 - _TRAVEL_FRAMES :]
    last = T_world_camera[-1]
    spin = Rotation.from_matrix(last[:3, :3] @ turning[0, :3, :3].T).as_rotvec() * FPS / _TURN_FRAMES
    velocity = (last - travelling[0])[:3, 3] * FPS / _TRAVEL_FRAMES
    turned = Rotation.from_rotvec(np.outer(_faded(times, _TURN_FADE), spin)).as_matrix() @ last[:3, :3]
    return Placed(rigid(turned, last[:3, 3] + np.outer(_faded(times, _TRAVEL_FADE), velocity)), None)


def _faded(times: np.ndarray, fade: float) -> np.ndarray:
    """The distance covered at a speed that starts at 1 and dies away."""
    return -fade * np.expm1(-times / fade)
