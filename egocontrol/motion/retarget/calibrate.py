"""The fixed rotation from each segment's axes to those of the joint that moves it: R_joint_segment."""

import numpy as np
from jaxtyping import Float
from scipy.spatial.transform import Rotation

from egocontrol.geometry.transforms import normalize
from egocontrol.motion.retarget.axes import AXES, Axis, X, Y, Z, degrees_between, frame, snapped, swing
from egocontrol.motion.retarget.orient import Rotations, orient
from egocontrol.motion.retarget.world import ANKLES, HIPS, KNEES, SHOULDERS, Positions, find_up
from egocontrol.motion.skeleton import REST_POSITIONS, Segment

type Pose = Float[np.ndarray, "23 3"]
type Calibration = Float[np.ndarray, "23 3 3"]

_LIMB_BONES = np.array([*HIPS, *KNEES, *SHOULDERS, *(shoulder + 1 for shoulder in SHOULDERS)])
_QUARTER_TURNS = Rotation.create_group("O").as_matrix()
_REACHES = {
    **dict.fromkeys([Segment.Neck, Segment.Head], (Z, 75)),
    **dict.fromkeys([Segment(shoulder + step) for shoulder in SHOULDERS for step in (1, 2)], (Y, 135)),
}
"""A segment's direction, and the degrees by which a person can hold it turned."""


def body_axes(pose: Pose) -> Float[np.ndarray, "3 3"]:
    """R_world_body for a standing pose. Rigs are built along the axes, so a slight lean is the body's own."""
    up = pose[SHOULDERS].mean(0) - pose[ANKLES].mean(0)
    left = pose[Segment.LeftUpperLeg] - pose[Segment.RightUpperLeg]
    return frame(snapped(up, 12), snapped(left, 5))


def is_rest_pose(pose: Pose, lopsided: float = 4) -> bool:
    """Standing straight with the arms out or down, the two sides alike within so many degrees."""
    pose = pose @ body_axes(pose)
    bones = pose[_LIMB_BONES + 1] - pose[_LIMB_BONES]
    trunk = pose[Segment.Head] - pose[HIPS].mean(0)
    return bool(
        degrees_between(bones[::2], bones[1::2] * [1, -1, 1]).max() < lopsided
        and degrees_between(np.array([*bones[:4], -trunk]), -Z).max() < 30
        and degrees_between(bones[5::2], Y - Z).max() < 70
    )


def from_rest_pose(axes: Calibration, pose: Pose) -> Calibration:
    """The trunk and head are neutral in any rest pose. The limbs are swung from an A-pose to the T."""
    R_world_body = body_axes(pose)
    rotations = np.tile(np.eye(3), (len(Segment), 1, 1))
    for start in HIPS + SHOULDERS:
        for bone in (start, start + 1):
            straight = rotations[bone] @ (REST_POSITIONS[bone + 1] - REST_POSITIONS[bone])
            turn = swing(straight, (pose[bone + 1] - pose[bone]) @ R_world_body)
            rotations[bone : start + 3] = turn @ rotations[bone]
    for ankle in ANKLES:
        # Feet are flat, unless the legs are spread so wide that the feet must have gone with them (CMU).
        splayed = abs(rotations[ankle, 1, 2]) > np.sin(np.radians(15))
        rotations[ankle : ankle + 2] = rotations[ankle] if splayed else np.eye(3)
    return axes.mT @ R_world_body @ rotations


def from_motion(axes: Rotations, positions: Positions, usual_up: Axis) -> Calibration:
    """With no rest pose, each joint's axes are matched to how the body holds that part on average."""
    seen = orient(positions, REST_POSITIONS)
    calibration = _mean(axes.mT @ seen)
    bones = np.vecmat(positions[0, _LIMB_BONES + 1] - positions[0, _LIMB_BONES], axes[0, _LIMB_BONES])
    if np.abs(normalize(bones)).max(1).min() > 0.99:
        # With each bone along one of its joint's axes, the answer is a quarter turn, and posture drops out.
        calibration = _nearest_quarter_turns(calibration)
    up = AXES[find_up(positions, usual_up)]
    for ankle in ANKLES:
        heights = positions[:, ankle] @ up
        down = heights <= np.quantile(heights, 0.3)
        foot = seen[down, ankle]
        flat = frame(up, np.cross(up, foot @ X))
        stands = np.median(degrees_between(foot @ Z, up)) < 35
        calibration[ankle : ankle + 2] = _mean(
            axes[down, ankle : ankle + 2].mT @ (flat if stands else foot)[:, None]
        )
    return calibration


def _nearest_quarter_turns(usual: Calibration) -> Calibration:
    """Rigs keep one set of axes along a chain, so a head or hand that is held turned takes its parent's."""
    turns = _QUARTER_TURNS[np.einsum("sij,qij->sq", usual, _QUARTER_TURNS).argmax(1)]
    for segment, (bone, reach) in _REACHES.items():
        parents = turns[segment - 1]
        turn = np.degrees(Rotation.from_matrix(parents.T @ usual[segment]).magnitude())
        if turn < reach and degrees_between(parents @ bone, usual[segment] @ bone) < 75:
            turns[segment] = parents
    return turns


def _mean(rotations: Float[np.ndarray, "time joint 3 3"]) -> Float[np.ndarray, "joint 3 3"]:
    u, _, vt = np.linalg.svd(rotations.mean(0))
    u[..., 2] *= np.linalg.det(u @ vt)[:, None]
    return u @ vt
