"""Giving every bone one length, so that a retargeted body is as rigid as an XSens one."""

import numpy as np
from jaxtyping import Float

from egocontrol.motion.retarget.axes import swing
from egocontrol.motion.retarget.orient import Rotations
from egocontrol.motion.retarget.world import Positions, spread
from egocontrol.motion.skeleton import BONE_STARTS, PARENTS, Segment

_ONLY_CHILD = {PARENTS[child]: child for child in Segment if PARENTS.count(PARENTS[child]) == 1}


def find_offsets(positions: Positions, rotations: Rotations) -> Float[np.ndarray, "23 3"]:
    """Where each segment usually starts, in its parent's axes."""
    frames = spread(len(positions))
    bones = positions[frames] - positions[frames][:, BONE_STARTS]
    return np.median(np.vecmat(bones, rotations[frames][:, BONE_STARTS]), axis=0)


def make_rigid(positions: Positions, rotations: Rotations, offsets: Float[np.ndarray, "23 3"]) -> None:
    """In place. Where a segment stands for several joints, it turns to aim at the next one.

    The pelvis, chest, head, hands and toes never turn.
    """
    slack = 1e-5 * np.abs(offsets).sum()
    for segment in list(Segment)[1:]:
        parent = PARENTS[segment]
        bone, wanted = rotations[:, parent] @ offsets[segment], positions[:, segment] - positions[:, parent]
        if (
            parent in _ONLY_CHILD
            and np.abs(wanted - bone).max() > slack < np.abs(offsets[segment]).max() / 100
        ):
            rotations[:, parent] = swing(bone, wanted) @ rotations[:, parent]
            bone = rotations[:, parent] @ offsets[segment]
        positions[:, segment] = positions[:, parent] + bone
