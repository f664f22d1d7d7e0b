"""A whole body from its trunk, feet and hands."""

import numpy as np
from scipy.spatial.transform import Rotation

from egocontrol.motion.arms import Hands, arm_rotations
from egocontrol.motion.legs import Feet, leg_rotations
from egocontrol.motion.motion import Motion
from egocontrol.motion.skeleton import BONE_STARTS, REST_POSITIONS
from egocontrol.motion.trunk import Trunk
from egocontrol.timing import FPS

_REST_BONES = REST_POSITIONS - REST_POSITIONS[BONE_STARTS]
_ARM_SWING = 0.25  # metres for each metre between the feet


def assemble(
    trunk: Trunk, feet: Feet, hands: Hands, room: np.ndarray | float = np.inf, fps: float = FPS
) -> Motion:
    """`room` is the distance to a surface along each hand's ray. Hanging arms swing against the legs."""
    swing = _ARM_SWING * left_lead(feet, trunk.heading)[:, None] * [1, -1]
    limbs = np.concatenate([arm_rotations(trunk, hands, swing, room), leg_rotations(trunk, feet)], 1)
    matrices = np.concatenate([trunk.rotations, limbs.reshape(len(limbs), -1, 3, 3)], 1)
    rotations = Rotation.from_matrix(matrices, assume_valid=True)
    return Motion.from_bones(trunk.pelvis, rotations, trunk.scale * _REST_BONES, fps)


def left_lead(feet: Feet, heading: np.ndarray) -> np.ndarray:
    """How far the left foot is ahead of the right."""
    x, y, _ = (feet.prints[:, 1] - feet.prints[:, 0]).T
    return x * np.cos(heading) + y * np.sin(heading)
