"""The 23 segments' positions and axes, read off a rig that may have more joints or fewer."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from jaxtyping import Float

from egocontrol.motion.retarget.joint_map import JointMap, spine_joints
from egocontrol.motion.retarget.rig import Poses, Rig
from egocontrol.motion.retarget.topology import Points, distance
from egocontrol.motion.retarget.world import HIPS, KNEES, SHOULDERS, SPINE
from egocontrol.motion.skeleton import PARENTS, REST_POSITIONS, Segment

_SPINE_HEIGHTS = REST_POSITIONS[: Segment.Neck + 1, 2] - REST_POSITIONS[Segment.Pelvis, 2]
_SPINE_SHARES = _SPINE_HEIGHTS / _SPINE_HEIGHTS[-1]


@dataclass(frozen=True, eq=False)
class Landmarks:
    weights: Float[np.ndarray, "23 joint"]
    """Each segment starts at a mix of joints."""
    movers: list[int]
    """The joint that turns each segment."""

    @classmethod
    def find(cls, rig: Rig, joints: JointMap, points: Points) -> Self:
        at = np.eye(len(rig.names))
        weights = np.zeros((len(Segment), len(at)))
        weights[list(joints)] = at[list(joints.values())]
        hips, shoulders = weights[HIPS].mean(0), weights[SHOULDERS].mean(0)
        torso = distance(hips @ points, shoulders @ points)
        if distance(weights[Segment.Pelvis] @ points, hips @ points) > 0.4 * torso:
            weights[Segment.Pelvis] = hips  # the joint that carries the hips is on the floor
        spine = [joints[Segment.Pelvis], *spine_joints(rig, joints)]
        movers = dict(joints)
        if Segment.Neck not in joints:
            weights[Segment.Neck], movers[Segment.Neck] = (shoulders + weights[Segment.Head]) / 2, spine[-1]

        # Our spine's joints are spaced out along the rig's, and each turns with the bone that it lies on.
        line = np.array([weights[Segment.Pelvis], *at[spine[1:]], weights[Segment.Neck]])
        steps = np.median(np.linalg.vector_norm(np.diff(line @ points, axis=1), axis=-1), axis=0) + 1e-12
        along = np.append(0, steps.cumsum()) / steps.sum()
        for segment in (segment for segment in SPINE if segment not in joints):
            place = np.interp(_SPINE_SHARES[segment], along, np.arange(len(line)))
            weights[segment] = np.maximum(1 - np.abs(np.arange(len(line)) - place), 0) @ line
            middle = _SPINE_SHARES[segment : segment + 2].mean()
            movers[segment] = spine[np.searchsorted(along, middle) - 1]
        if Segment.T8 not in joints:
            movers[Segment.T8] = _chest(rig, joints, spine)

        for shoulder in SHOULDERS:
            if shoulder - 1 not in joints:
                weights[shoulder - 1] = 0.8 * shoulders + 0.2 * weights[shoulder]
        for bone in (*HIPS, *KNEES, *SHOULDERS, *(shoulder + 1 for shoulder in SHOULDERS)):
            # The last of a bone's twist joints has the whole twist.
            end = joints[Segment(bone + 1)]
            if joints[Segment(bone)] in rig.lineage(end)[:-1]:
                movers[Segment(bone)] = rig.parents[end]
        for segment in Segment:
            if segment not in movers:
                movers[segment] = movers[Segment(PARENTS[segment])]
            if not weights[segment].any():
                weights[segment] = weights[PARENTS[segment]]
        return cls(weights, [movers[segment] for segment in Segment])

    @property
    def joints(self) -> list[int]:
        """All the joints that are used."""
        return sorted({*self.movers, *np.flatnonzero(self.weights.any(0)).tolist()})

    def read(self, poses: Poses, joints: list[int] | None = None) -> Poses:
        """From the poses of all the rig's joints, or of those listed."""
        joints = joints or list(range(self.weights.shape[1]))
        axes = poses.axes[:, [joints.index(mover) for mover in self.movers]]
        scales = np.sqrt(np.einsum("...ij,...ij->...j", axes, axes)).clip(1e-30)
        handedness = np.sign(np.linalg.det(axes[0]))
        axes *= (handedness[:, None] / scales)[..., None, :]
        return Poses(axes, self.weights[:, joints] @ poses.positions)


def _chest(rig: Rig, joints: JointMap, spine: list[int]) -> int:
    """The highest spine joint that carries the arms. CMU's lower neck counts as spine, and does not."""
    carriers = rig.lineage(joints[Segment.LeftUpperArm])
    return next((joint for joint in reversed(spine[1:]) if joint in carriers), spine[-1])
