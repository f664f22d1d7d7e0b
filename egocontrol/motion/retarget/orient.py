"""Segments' rotations from their positions alone."""

import numpy as np
from jaxtyping import Float
from scipy.spatial.transform import Rotation

from egocontrol.geometry.transforms import normalize
from egocontrol.motion.retarget.axes import Y, Z, degrees_between, frame, swing
from egocontrol.motion.retarget.world import ANKLES, HIPS, KNEES, SHOULDERS, TOES, Positions
from egocontrol.motion.skeleton import PARENTS, Segment

type Rotations = Float[np.ndarray, "time 23 3 3"]

# The axis about which the next joint bends, in the T-pose.
_HINGES = dict(zip(HIPS + SHOULDERS, (Y, Y, Z, -Z), strict=True))
_ENDS = (Segment.Head, Segment.RightHand, Segment.LeftHand, *TOES)


def orient(positions: Positions, rest: Float[np.ndarray, "23 3"]) -> Rotations:
    """`rest` is the same skeleton's T-pose. The head, hands and toes can only follow their parents."""
    rotations = np.empty((*positions.shape, 3))
    rotations[:, : Segment.Head] = _trunk(positions) @ _trunk(rest[None]).mT
    for segment in list(Segment)[Segment.Head :]:
        rotation = rotations[:, PARENTS[segment]]
        if segment not in _ENDS:
            bone = positions[:, segment + 1] - positions[:, segment]
            rotation = swing(rotation @ (rest[segment + 1] - rest[segment]), bone) @ rotation
        if segment in _HINGES:
            lower = positions[:, segment + 2] - positions[:, segment + 1]
            rotation = _twist(rotation @ _HINGES[segment], normalize(bone), lower) @ rotation
        rotations[:, segment] = rotation
    return rotations


def is_mirrored(positions: Positions) -> bool:
    """Whether the left leg is on the right, as in a left-handed world. Toes point forward."""
    feet = normalize(positions[:, TOES] - positions[:, ANKLES])
    shins = normalize(positions[:, ANKLES] - positions[:, KNEES])
    across = normalize(positions[:, Segment.LeftUpperLeg] - positions[:, Segment.RightUpperLeg])
    return bool(np.vecdot(np.cross(feet, shins).mean(1), across).mean() < -0.3)


def _trunk(positions: Positions) -> Float[np.ndarray, "time 6 3 3"]:
    """From the pelvis to the neck. The spine shares out the twist between hips and shoulders."""
    ups = np.diff(positions[:, : Segment.Head + 1], axis=1)
    ups[:, 0] = positions[:, Segment.L5] - positions[:, HIPS].mean(1)
    hips, shoulders = (normalize(positions[:, pair[1]] - positions[:, pair[0]]) for pair in (HIPS, SHOULDERS))
    share = np.array([0, 0.3, 0.6, 0.8, 1, 1])[:, None]
    return frame(ups, hips[:, None] * (1 - share) + shoulders[:, None] * share)


def _twist(hinge: np.ndarray, upper: np.ndarray, lower: np.ndarray) -> np.ndarray:
    """About the upper bone, until the hinge lies across the bend. A straight limb shows no twist."""
    bend = np.cross(upper, lower)
    angle = np.arctan2(np.vecdot(np.cross(hinge, bend), upper), np.vecdot(hinge, bend))
    trust = np.interp(degrees_between(upper, lower), [10, 25], [0, 1])
    return Rotation.from_rotvec(upper * (angle * trust)[:, None]).as_matrix()
