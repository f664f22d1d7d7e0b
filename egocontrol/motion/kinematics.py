"""From rotations to positions, and back to a motion's own proportions."""

import numpy as np
from jaxtyping import Float
from scipy.spatial.transform import Rotation

from egocontrol.motion.motion import Motion
from egocontrol.motion.skeleton import ANCESTRY, BONE_STARTS, REST_POSITIONS, Segment

_PROPORTION_FRAMES = 64


def forward_kinematics(
    root_positions: Float[np.ndarray, "*batch 3"],
    global_rotations: Rotation | Float[np.ndarray, "*batch 23 3 3"],
    rest_positions: Float[np.ndarray, "23 3"] = REST_POSITIONS,
) -> Float[np.ndarray, "*batch 23 3"]:
    """Where each segment starts."""
    matrices = global_rotations.as_matrix() if isinstance(global_rotations, Rotation) else global_rotations
    bones = np.matvec(matrices[..., BONE_STARTS, :, :], rest_positions - rest_positions[BONE_STARTS])
    return root_positions[..., None, :] + ANCESTRY @ bones


def rest_positions(motion: Motion) -> Float[np.ndarray, "23 3"]:
    """The motion's own T-pose, standing on z = 0 with its pelvis over the origin."""
    spread = motion[:: max(len(motion) // _PROPORTION_FRAMES, 1)]
    rest = ANCESTRY @ np.median(spread.bone_offsets, axis=0)
    toes = [Segment.RightToe, Segment.LeftToe]
    leg_scale = rest[toes, 2].mean() / (REST_POSITIONS[toes, 2].mean() - REST_POSITIONS[Segment.Pelvis, 2])
    return rest + REST_POSITIONS[Segment.Pelvis] * leg_scale
