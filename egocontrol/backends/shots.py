"""A placed motion, cut into the chunks that a backend makes."""

from collections.abc import Iterator

import numpy as np

from egocontrol.backends.base import Control, Shot
from egocontrol.motion.encoding import encode_head, encode_pose
from egocontrol.motion.placed import Placed
from egocontrol.timing import FPS, FUTURE_FRAMES


def shots(placed: Placed, control: Control) -> Iterator[Shot]:
    cameras, body = placed.T_world_camera, placed.body if control == "body" else None
    last = len(cameras) - 1
    for start in range(0, last, FUTURE_FRAMES):
        frames = np.minimum(start + np.arange(FUTURE_FRAMES + 1), last)
        made = np.unique(frames[1:])
        if body is None:
            pose = encode_head(cameras[frames]) * (control != "none")
            yield Shot(cameras[made], None, pose, "head" if control == "body" else control)
        else:
            yield Shot(
                cameras[made], body.sample(made / FPS), encode_pose(body.sample(frames / FPS)), control
            )
