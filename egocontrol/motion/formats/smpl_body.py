"""The SMPL family's skeleton, in its own axes: Y up, facing +Z."""

import numpy as np
from jaxtyping import Float

from egocontrol.motion.retarget.world import spread
from egocontrol.motion.skeleton import BONE_STARTS, Segment

JOINT_NAMES = [
    "pelvis",
    "left_hip",
    "right_hip",
    "spine1",
    "left_knee",
    "right_knee",
    "spine2",
    "left_ankle",
    "right_ankle",
    "spine3",
    "left_foot",
    "right_foot",
    "neck",
    "left_collar",
    "right_collar",
    "head",
    "left_shoulder",
    "right_shoulder",
    "left_elbow",
    "right_elbow",
    "left_wrist",
    "right_wrist",
]
JOINT_PARENTS = (-1, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9, 12, 13, 14, 16, 17, 18, 19)
JOINT_OF_SEGMENT = [0, 3, 6, 6, 9, 12, 15, 14, 17, 19, 21, 13, 16, 18, 20, 2, 5, 8, 11, 1, 4, 7, 10]
JOINT_MAP = {
    segment.name: JOINT_NAMES[joint] for segment, joint in zip(Segment, JOINT_OF_SEGMENT, strict=True)
}

# An adult with SMPL's joints, to the centimetre, for when the licensed model is not at hand.
_SPINE = np.array([(0, 0, 0), (0, 11, -3), (0, 24, -2), (0, 27, -1), (0, 30, 0), (0, 51, -4), (0, 59, 1)])
_ARM = np.array([(8, 42, -3), (18, 45, -4), (44, 44, -7), (69, 45, -7)])
_LEG = np.array([(7, -9, -1), (10, -47, -1), (9, -87, -5), (12, -93, 7)])
_TYPICAL = np.concatenate([_SPINE, _ARM * [-1, 1, 1], _ARM, _LEG * [-1, 1, 1], _LEG]) / 100
_PELVIS = {"SMPL": (0, -0.23, 0.03), "SMPL-H": (0, -0.23, 0.03), "SMPL-X": (0, -0.35, 0.01)}


def typical_rest(model: str) -> Float[np.ndarray, "23 3"]:
    return _TYPICAL + _PELVIS[model]


def segment_positions(joints: Float[np.ndarray, "*batch joint 3"]) -> Float[np.ndarray, "*batch 23 3"]:
    """SMPL has three spine joints to our four: T12 lies halfway along the second bone."""
    positions = joints[..., JOINT_OF_SEGMENT, :]
    positions[..., Segment.T12, :] = positions[..., [Segment.L3, Segment.T8], :].mean(-2)
    return positions


def forms_skeleton(joints: Float[np.ndarray, "time joint 3"]) -> bool:
    """Other joint orders, joint angles and normalised features all come in arrays of the same shape."""
    poses = np.concatenate([_TYPICAL[None], segment_positions(joints[spread(len(joints))])])
    lengths = np.linalg.vector_norm(poses - poses[:, BONE_STARTS], axis=-1)
    shares = lengths / lengths.sum(1, keepdims=True).clip(1e-12)
    return bool(np.median(np.abs(shares[1:] - shares[0]).sum(1)) < 0.3)
