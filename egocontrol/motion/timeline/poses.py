"""The editor's library of poses."""

from functools import cache

import numpy as np

from egocontrol.motion.local import local_rotations
from egocontrol.motion.presets import preset
from egocontrol.motion.skeleton import Segment
from egocontrol.motion.timeline.model import Pose

_UPPER = range(Segment.L5, Segment.LeftHand + 1)
_ARMS = range(Segment.RightShoulder, Segment.LeftHand + 1)
_MOMENTS = {
    "Reach left": ("reach-left", 1.5, _UPPER),
    "Reach right": ("reach-right", 1.5, _UPPER),
    "Both hands": ("reach-both", 1.5, _UPPER),
    "Raise a hand": ("wave", 1.5, _UPPER),
    "Hold and look": ("pick-up", 2.5, _UPPER),
    "Look down": ("look-down", 2.0, range(Segment.L5, Segment.Head + 1)),
    "Arms down": ("idle", 0.5, _ARMS),
    "Bend over": ("pick-up", 1.125, range(len(Segment))),
    "Crouch": ("crouch", 2.0, range(len(Segment))),
    "Sit": ("sit-down", 2.0, range(len(Segment))),
}


@cache
def pose_library() -> dict[str, Pose]:
    """Shifts are for a body of the rest skeleton's size."""
    t_pose = Pose(rotations={Segment(segment).name: (1, 0, 0, 0) for segment in _ARMS})
    return {title: _moment(*moment) for title, moment in _MOMENTS.items()} | {"T-pose": t_pose}


def _moment(name: str, second: float, segments: range) -> Pose:
    motion = preset(name, second)
    quaternions = local_rotations(motion)[-1].as_quat(scalar_first=True)
    quaternions[0] = (motion.rotations[0][0].inv() * motion.rotations[-1][0]).as_quat(scalar_first=True)
    shift = motion.positions[-1, 0] - motion.positions[0, 0] if Segment.Pelvis in segments else np.zeros(3)
    rotations = {Segment(segment).name: tuple(quaternions[segment].round(5)) for segment in segments}
    forward, left, up = shift.round(4)
    return Pose(rotations=rotations, shift=(forward, left, up))
