"""Motions whose every rotation is known, and ways to compare two."""

from functools import cache

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from egocontrol.errors import InputError
from egocontrol.motion.formats import Overrides, read_motion
from egocontrol.motion.kinematics import forward_kinematics
from egocontrol.motion.motion import Motion
from egocontrol.motion.skeleton import PARENTS, REST_POSITIONS, Segment

S = Segment
ARMS = [S.RightUpperArm, S.RightForeArm, S.RightHand, S.LeftUpperArm, S.LeftForeArm, S.LeftHand]
LEGS = [S.RightUpperLeg, S.RightLowerLeg, S.RightFoot, S.LeftUpperLeg, S.LeftLowerLeg, S.LeftFoot]


def posed(angles, frames=1, fps=30):
    """From each segment's local XYZ angles in degrees, with the pelvis where it rests."""
    rotations = np.empty((frames, 23, 3, 3))
    for segment in Segment:
        euler = np.column_stack([np.broadcast_to(each, frames) for each in angles.get(segment, (0, 0, 0))])
        local = Rotation.from_euler("XYZ", euler, degrees=True).as_matrix()
        rotations[:, segment] = rotations[:, PARENTS[segment]] @ local if segment else local
    positions = forward_kinematics(REST_POSITIONS[0], rotations)
    return Motion(positions, Rotation.from_matrix(rotations).as_quat(scalar_first=True), fps)


@cache
def dance(frames=40, fps=30):
    """Steps along a curve with flat feet, looking up and to the left, with the arms unlike each other."""
    phase = np.linspace(0, 2 * np.pi, frames)
    sin, cos = np.sin(phase), np.cos(phase)
    angles = {
        S.Pelvis: (0, 0, 30 + 8 * phase),
        **dict.fromkeys([S.L5, S.L3, S.T12, S.T8], (sin, 2 * cos, 2 * sin)),
        S.Neck: (0, 5 * sin, 0),
        S.Head: (5 * cos, -12 + 8 * sin, 15 + 20 * sin),
    }
    for side, collar, hip in ((-1, S.RightShoulder, S.RightUpperLeg), (1, S.LeftShoulder, S.LeftUpperLeg)):
        thigh, knee = -15 + 20 * side * sin, 30 + 10 * side * cos
        angles |= {
            collar: (4 * sin, 0, 0),
            collar + 1: (-side * (55 + 10 * side), 10 * cos, 20 * sin),
            collar + 2: (0, 0, -side * (50 + 20 * side * sin)),
            collar + 3: (15 * sin, 10, 0),
            hip: (0, thigh, 0),
            hip + 1: (0, knee, 0),
            hip + 2: (0, -thigh - knee, 0),
        }
    motion = posed(angles, frames, fps)
    lowest = motion.positions[:, [S.RightToe, S.LeftToe], 2].min(1) - REST_POSITIONS[S.LeftToe, 2]
    shift = np.column_stack([1 + 0.2 * phase, 0.5 + 0.02 * phase**2, -lowest])
    return Motion(motion.positions + shift[:, None], motion.quaternions, fps)


def degrees(a, b, segments=slice(None)):
    """The largest turn between the two motions."""
    assert len(a) == len(b)
    return np.degrees((a.rotations.inv() * b.rotations).magnitude()[:, segments].max())


def metres(a, b, segments=slice(None)):
    """The largest distance between the two motions."""
    assert len(a) == len(b)
    return np.linalg.norm(a.positions - b.positions, axis=-1)[:, segments].max()


def assert_same(a, b):
    assert degrees(a, b) < 0.05
    assert metres(a, b) < 1e-4
    assert abs(a.fps / b.fps - 1) < 1e-5


def read(path, **overrides):
    return read_motion(path, Overrides(**overrides)).motion


def tumbling(seed, frames=4, fps=30):
    """Every segment turned any way at all, on bones of any length, anywhere."""
    rng = np.random.default_rng(seed)
    offsets = posed({}).bone_offsets * rng.uniform(0.7, 1.2) * rng.uniform(0.9, 1.1, (23, 1))
    rotations = Rotation.random(rng=rng, shape=(frames, 23))
    return Motion.from_bones(rng.uniform(-50, 50, (frames, 3)), rotations, offsets, fps)


def refused(path, cause, **overrides):
    with pytest.raises(InputError, match=cause) as raised:
        read(path, **overrides)
    assert "\n" not in str(raised.value)
