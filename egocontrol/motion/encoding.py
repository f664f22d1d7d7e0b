"""The paper's pose tensor P (Eq. 3-4). A row is metres along X, Y, Z, then radians about X, Y, Z."""

from typing import Literal

import numpy as np
from jaxtyping import Float
from scipy.spatial.transform import Rotation

from egocontrol.geometry.transforms import Transform, invert
from egocontrol.motion.motion import Motion
from egocontrol.motion.mount import AT_EYES
from egocontrol.motion.skeleton import Segment

type HeadEncoding = Literal["differential", "cumulative"]
type JointEncoding = Literal["pelvis", "differential"]

JOINTS = [segment for segment in Segment if segment not in (Segment.Head, Segment.Pelvis)]
"""The segments of P's rows 2 to 22. Row 0 is the head, and row 1 the pelvis."""

# Euler angles lock at a quarter turn about the middle axis, and wrap at a half turn about the others.
# From the T-pose, everyday arms sit on those seams. So arms are measured from pointing forward with the
# thumb up: they then wrap only straight back or thumb down, and lock only straight out to the side.
_JOINT_ORDER = "YZX"
_NEUTRAL = np.tile(np.eye(4), (len(Segment), 1, 1))
_NEUTRAL[Segment.RightUpperArm : Segment.RightHand + 1, :3, :3] = [[0, -1, 0], [0, 0, -1], [1, 0, 0]]
_NEUTRAL[Segment.LeftUpperArm : Segment.LeftHand + 1, :3, :3] = [[0, 1, 0], [0, 0, 1], [1, 0, 0]]
_CHANGE_ORDER = "ZXY"  # any turn and any nod are safe


def encode_pose(
    motion: Motion, head: HeadEncoding = "differential", joints: JointEncoding = "pelvis"
) -> Float[np.ndarray, "time-1 23 6"]:
    """P for every frame after the first. The other options are the ablations of Table 4."""
    T_world_segment = motion.T_world_segment
    T_world_pelvis, T_world_joint = T_world_segment[:, [Segment.Pelvis]], T_world_segment[:, JOINTS]
    if joints == "pelvis":
        T_pelvis_joint = invert(T_world_pelvis[1:]) @ T_world_joint[1:]
        joint_rows = _rows(T_pelvis_joint @ _NEUTRAL[JOINTS].mT, _JOINT_ORDER)
    else:
        joint_rows = _steps(T_world_joint)
    head_rows = _head_rows(T_world_segment[:, [Segment.Head]], head)
    return np.concatenate([head_rows, _steps(T_world_pelvis), joint_rows], axis=1)


def encode_head(
    T_world_camera: Float[np.ndarray, "time 4 4"], head: HeadEncoding = "differential"
) -> Float[np.ndarray, "time-1 23 6"]:
    """P for a bare camera path: the row of a head with the camera between its eyes, and zeros."""
    rows = _head_rows(T_world_camera[:, None] @ invert(AT_EYES.T_segment_camera), head)
    return np.pad(rows, ((0, 0), (0, len(Segment) - 1), (0, 0)))


def _head_rows(T_world_head: Transform, head: HeadEncoding) -> np.ndarray:
    if head == "differential":
        return _steps(T_world_head)
    rows = _rows(invert(T_world_head[0]) @ T_world_head[1:], _CHANGE_ORDER)
    rows[..., 3:] = np.unwrap(rows[..., 3:], axis=0)
    return rows


def _steps(T_world_segment: Transform) -> np.ndarray:
    """Each step in the previous frame's axes, so the world frame drops out (Eq. 3)."""
    return _rows(invert(T_world_segment[:-1]) @ T_world_segment[1:], _CHANGE_ORDER)


def _rows(transforms: Transform, order: str) -> np.ndarray:
    angles = Rotation.from_matrix(transforms[..., :3, :3]).as_euler(order, suppress_warnings=True)
    about_xyz = angles[..., [order.index(axis) for axis in "XYZ"]]
    return np.concatenate([transforms[..., :3, 3], about_xyz], axis=-1, dtype=np.float32)
