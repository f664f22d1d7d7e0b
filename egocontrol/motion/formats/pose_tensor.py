"""The paper's tensor P, as a `.npy` of shape (frames - 1, 23, 6)."""

from pathlib import Path

import numpy as np

from egocontrol.errors import InputError
from egocontrol.motion.encoding import encode_pose
from egocontrol.motion.motion import Motion


def write(path: Path, motion: Motion) -> None:
    if len(motion) < 2:
        raise InputError("P holds the changes from frame to frame, so the motion needs at least two")
    with path.open("wb") as stream:
        np.save(stream, encode_pose(motion))
