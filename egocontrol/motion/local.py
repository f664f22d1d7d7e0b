"""A motion as each segment's rotation relative to its parent, which is how poses are edited and mixed."""

import numpy as np
from jaxtyping import Float
from scipy.spatial.transform import Rotation

from egocontrol.motion.limbs import about
from egocontrol.motion.motion import Motion
from egocontrol.motion.skeleton import BONE_STARTS, MIRRORED, PARENTS


def local_rotations(motion: Motion) -> Rotation:
    """The pelvis is its own parent, so its rotation is the identity."""
    matrices = motion.rotations.as_matrix()
    return Rotation.from_matrix(matrices[:, BONE_STARTS].mT @ matrices, assume_valid=True)


def with_local_rotations(motion: Motion, local: Rotation, shift: np.ndarray | float = 0.0) -> Motion:
    """The same body in other poses. The pelvis turns by its own entry, and moves by `shift`."""
    matrices = local.as_matrix()
    matrices[:, 0] = motion.rotations.as_matrix()[:, 0] @ matrices[:, 0]
    for segment, parent in enumerate(PARENTS[1:], 1):
        matrices[:, segment] = matrices[:, parent] @ matrices[:, segment]
    rotations = Rotation.from_matrix(matrices, assume_valid=True)
    return Motion.from_bones(motion.positions[:, 0] + shift, rotations, motion.bone_offsets, motion.fps)


def facing(motion: Motion) -> Float[np.ndarray, "time 3 3"]:
    """The pelvis's turn about the vertical."""
    w, _, _, z = motion.quaternions[:, 0].T
    return about("Z", 2 * np.arctan2(z, w))


def mirror_image(motion: Motion) -> Motion:
    """Across the plane y = 0, with left and right exchanged."""
    positions, quaternions = motion.positions[:, MIRRORED], motion.quaternions[:, MIRRORED]
    return Motion(positions * [1, -1, 1], quaternions * [1, -1, 1, -1], motion.fps)
