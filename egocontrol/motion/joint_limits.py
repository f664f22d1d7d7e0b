"""How far each segment turns against its parent.

A rotation is a twist about the bone and then a swing. Its three angles are the swing's rotation vector,
with the twist in the place of the bone's own axis. Unlike Euler angles, they do not lock.
"""

import numpy as np
from jaxtyping import Float
from scipy.spatial.transform import Rotation

from egocontrol.motion.skeleton import Segment

BONE_AXES = np.array([2] * 7 + [1] * 8 + [2, 2, 0, 0] * 2)
"""X, Y or Z, along which each bone runs in the rest pose."""

_BACK = [(-15, 15), (-15, 25), (-20, 20)]
_SPINE = [[(-90, 90), (-90, 90), (-180, 180)], *[_BACK] * 4, *[[(-30, 30), (-45, 50), (-45, 45)]] * 2]
_LEFT_ARM = [
    [(-15, 35), (-15, 15), (-35, 25)],
    [(-115, 105), (-130, 130), (-150, 60)],
    [(-5, 5), (-95, 95), (-155, 0)],
    [(-80, 75), (-30, 30), (-30, 40)],
]
_LEFT_LEG = [
    [(-35, 70), (-145, 40), (-50, 50)],
    [(-5, 5), (0, 160), (-15, 15)],
    [(-30, 30), (-55, 55), (-30, 30)],
    [(-5, 5), (-70, 35), (-5, 5)],
]


def _right(left: list[list[tuple[int, int]]]) -> np.ndarray:
    return np.sort(np.array(left) * np.array([-1, 1, -1])[:, None])


LIMITS: Float[np.ndarray, "23 3 2"] = np.radians(
    np.concatenate([_SPINE, _right(_LEFT_ARM), _LEFT_ARM, _right(_LEFT_LEG), _LEFT_LEG])
)


def joint_angles(local: Rotation) -> Float[np.ndarray, "*batch 23 3"]:
    quaternions, along = local.as_quat(canonical=True), np.eye(3)[BONE_AXES]
    twist = 2 * np.arctan2(quaternions[..., np.arange(len(Segment)), BONE_AXES], quaternions[..., 3])
    about_bone = twist[..., None] * along
    return (local * Rotation.from_rotvec(-about_bone)).as_rotvec() + about_bone
