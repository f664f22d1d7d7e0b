"""The 23 XSens segments. In the rest pose, a T-pose facing +X with +Z up, every rotation is the identity."""

from enum import IntEnum

import numpy as np


class Segment(IntEnum):
    Pelvis = 0
    L5 = 1
    L3 = 2
    T12 = 3
    T8 = 4
    Neck = 5
    Head = 6
    RightShoulder = 7
    RightUpperArm = 8
    RightForeArm = 9
    RightHand = 10
    LeftShoulder = 11
    LeftUpperArm = 12
    LeftForeArm = 13
    LeftHand = 14
    RightUpperLeg = 15
    RightLowerLeg = 16
    RightFoot = 17
    RightToe = 18
    LeftUpperLeg = 19
    LeftLowerLeg = 20
    LeftFoot = 21
    LeftToe = 22


PARENTS = (-1, 0, 1, 2, 3, 4, 5, 4, 7, 8, 9, 4, 11, 12, 13, 0, 15, 16, 17, 0, 19, 20, 21)
MIRRORED = [*range(7), *range(11, 15), *range(7, 11), *range(19, 23), *range(15, 19)]
"""Each segment's twin on the other side."""

REST_HEIGHT = 1.72
_SPINE = [(0, 0, z) for z in (0.93, 1.03, 1.13, 1.23, 1.33, 1.47, 1.57)]
_ARM = [(0, 0.03, 1.41), (0, 0.18, 1.41), (0, 0.47, 1.41), (0, 0.72, 1.41)]
_LEG = [(0, 0.09, 0.93), (0, 0.09, 0.5), (0, 0.09, 0.08), (0.14, 0.09, 0.02)]
_RIGHT = np.array([1, -1, 1])

REST_POSITIONS = np.concatenate([_SPINE, _ARM * _RIGHT, _ARM, _LEG * _RIGHT, _LEG])
"""Where each segment starts, for a person of `REST_HEIGHT` metres standing on z = 0."""

EYES = np.array([0.1, 0.0, 0.04])
"""The point between the eyes, in the head segment's axes."""

ANCESTRY = np.eye(len(Segment))
"""Row s marks s and every segment between it and the pelvis, so `ANCESTRY @ bones` adds up each chain."""
for _segment in list(Segment)[1:]:
    ANCESTRY[_segment] += ANCESTRY[PARENTS[_segment]]

BONE_STARTS = np.maximum(PARENTS, 0)
"""`PARENTS` as an index: the pelvis is its own parent, so its bone has no length."""
