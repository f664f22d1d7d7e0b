"""A placed motion, cut into the chunks that a backend makes."""

from collections.abc import Iterator

import numpy as np
from jaxtyping import Float

from egocontrol.backends.base import Control, Shot
from egocontrol.body import Body
from egocontrol.motion.camera_path import CameraPath
from egocontrol.motion.encoding import encode_head, encode_pose
from egocontrol.motion.placed import Placed
from egocontrol.timing import FPS, FUTURE_FRAMES


def output_times(placed: Placed, fps: float) -> Float[np.ndarray, " time"]:
    seconds = (len(placed.T_world_camera) - 1) / FPS
    return np.minimum(np.arange(1, max(round(seconds * fps), 1) + 1) / fps, seconds)


def shots(placed: Placed, control: Control, fps: float = FPS, mesh: Body | None = None) -> Iterator[Shot]:
    path = CameraPath(placed.T_world_camera, np.arange(len(placed.T_world_camera)) / FPS)
    body = placed.body if control == "body" else None
    every_time = output_times(placed, fps)
    chunks = np.ceil(every_time * FPS / FUTURE_FRAMES - 1e-9) - 1
    for chunk in np.unique(chunks):
        times = every_time[chunks == chunk]
        pose_times = (chunk * FUTURE_FRAMES + np.arange(FUTURE_FRAMES + 1)) / FPS
        if body is None:
            pose = encode_head(path.at(pose_times)) * (control != "none")
            yield Shot(times, path.at(times), None, pose)
        else:
            yield Shot(
                times, path.at(times), body.sample(times, fps), encode_pose(body.sample(pose_times)), mesh
            )
