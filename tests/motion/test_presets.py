from functools import cache

import numpy as np
import pytest

from egocontrol.errors import InputError
from egocontrol.geometry.lens import ARIA, Lens
from egocontrol.geometry.transforms import camera_angles, invert
from egocontrol.motion.mount import AT_EYES, Mount
from egocontrol.motion.placed import Stance
from egocontrol.motion.presets import PRESETS, preset
from egocontrol.motion.skeleton import Segment

STANCES = [
    Stance(height, np.radians(pitch), np.radians(roll))
    for height, pitch, roll in [
        (1.61, 0, 0),
        (2.0, -30, 0),
        (1.5, -90, 0),
        (1.45, -55, 12),
        (1.7, 60, -8),
        (1.3, -10, 0),
        (1.1, -20, 4),
        (0.85, -45, 0),
        (0.5, 10, 0),
    ]
]
TOES = [Segment.RightToe, Segment.LeftToe]
RIGHT, LEFT = Segment.RightHand, Segment.LeftHand


@cache
def performed(name, stance=STANCES[0]):
    return preset(name, 6, stance)


def angles(motion):
    """The camera's yaw, pitch and roll, in degrees."""
    each = [camera_angles(camera[:3, :3]) for camera in AT_EYES.cameras(motion)]
    return np.degrees(np.unwrap(each, axis=0)).T


def in_image(motion, points, lens):
    T = invert(AT_EYES.cameras(motion))
    return lens.project(np.matvec(T[:, :3, :3], points) + T[:, :3, 3])


@pytest.mark.parametrize("name", PRESETS)
class TestEveryPreset:
    def test_starts_gently_from_the_stance(self, name):
        for stance in STANCES:
            cameras = AT_EYES.cameras(performed(name, stance))
            assert cameras[0] == pytest.approx(stance.T_world_camera, abs=1e-9)
            assert cameras[1] == pytest.approx(cameras[0], abs=0.01)

    def test_starts_from_the_stance_on_any_mount(self, name):
        for mount in (Mount("chest", tilt=-0.3), Mount("head", (0, 0.05, 0.1), -0.5)):
            cameras = mount.cameras(preset(name, 1, STANCES[3], mount=mount))
            assert cameras[0] == pytest.approx(STANCES[3].T_world_camera, abs=1e-9)

    def test_is_a_rigid_skeleton_that_moves_smoothly_above_the_floor(self, name):
        for stance in STANCES:
            motion = performed(name, stance)
            assert np.ptp(motion.bone_offsets, axis=0).max() < 1e-9
            assert (motion.rotations[:-1].inv() * motion.rotations[1:]).magnitude().max() < 0.7
            assert motion.positions[..., 2].min() > 0

    def test_always_has_a_foot_planted(self, name):
        for stance in STANCES:
            toes = performed(name, stance).positions[:, TOES]
            lifts = toes[..., 2] - toes[0, :, 2]
            moves = np.linalg.vector_norm(np.diff(toes[..., :2], axis=0), axis=-1)
            assert abs(lifts).min(1).max() < 1e-3
            assert moves[np.maximum(lifts[1:], lifts[:-1]) < 1e-4].max() < 2e-3

    def test_a_short_clip_is_the_start_of_a_long_one(self, name):
        assert preset(name, 1.5).positions == pytest.approx(performed(name).positions[:25], abs=1e-9)

    def test_hands_start_out_of_view(self, name):
        for stance in STANCES:
            motion = performed(name, stance)[:1]
            for hand in (RIGHT, LEFT) if stance.pitch > np.radians(-60) else ():
                assert not abs(in_image(motion, motion.positions[:, hand], ARIA)).max() < 1


@pytest.mark.parametrize(
    ("name", "hands"),
    [
        ("reach-right", [RIGHT]),
        ("reach-left", [LEFT]),
        ("reach-both", [RIGHT, LEFT]),
        ("wave", [RIGHT]),
        ("pick-up", [RIGHT]),
    ],
)
@pytest.mark.parametrize("lens", [Lens("pinhole", 50), ARIA])
def test_hand_and_forearm_come_into_view_from_their_own_lower_side(name, hands, lens):
    for stance in STANCES:
        motion = performed(name, stance)[18:33]
        for hand in hands:
            side = 1 if hand == RIGHT else -1
            wrist, elbow = motion.positions[:, hand], motion.positions[:, hand - 1]
            fingers = motion.T_world_segment[:, hand, :3] @ [0, -side * 0.15, 0, 1]
            seen = [in_image(motion, point, lens) for point in (fingers, wrist, 0.75 * wrist + 0.25 * elbow)]
            assert np.abs(seen).max() < 1
            assert ((seen[2] - seen[1]) * [side, 1] > 0).all()


@pytest.mark.parametrize(("name", "side"), [("reach-left", 1), ("reach-right", -1)])
def test_the_gaze_follows_a_reach_and_the_reach_repeats(name, side):
    motion = performed(name)
    yaw, pitch, _ = angles(motion)
    assert side * yaw[24] > 3 and pitch[24] < -5
    forward = motion.positions[:, LEFT if side > 0 else RIGHT, 0]
    assert min(forward[24], forward[88]) > forward[58] + 0.4


@pytest.mark.parametrize(("name", "side"), [("turn-left", 1), ("turn-right", -1)])
def test_a_turn_keeps_its_pace_and_the_head_leads(name, side):
    motion = performed(name)
    yaw = side * angles(motion)[0]
    hips = side * np.degrees(np.unwrap(motion.rotations.as_euler("ZYX")[:, Segment.Pelvis, 0]))
    assert 80 < yaw[32] < 90
    assert yaw[64] == pytest.approx(180, abs=3)
    assert ((yaw - hips)[8:] > 5).all() and (yaw - hips).max() < 30


def test_a_walk_goes_along_the_floor_whatever_the_gaze():
    for stance in STANCES:
        eyes = AT_EYES.cameras(performed("walk", stance))[:, :3, 3]
        assert eyes[-1] - eyes[-33] == pytest.approx([2, 0, 0], abs=0.06)
        assert 0.015 < np.ptp(eyes[-32:, 2]) < 0.06


def test_a_walk_relaxes_a_steep_gaze_part_of_the_way():
    pitch = angles(performed("walk", Stance(1.5, np.radians(-60))))[1]
    assert pitch[16] < -55 and -45 < pitch[-1] < -30


def test_looking_goes_where_it_says():
    yaw = angles(performed("look-around"))[0][:33]
    assert yaw.max() > 25 and yaw.min() < -25
    assert angles(performed("look-down"))[1][32] < -55


@pytest.mark.parametrize("name", ["sit-down", "crouch"])
def test_the_eyes_sink(name):
    for stance in STANCES[:7]:
        assert AT_EYES.cameras(performed(name, stance))[32, 2, 3] < stance.eye_height - 0.1


@pytest.mark.parametrize("seconds", [0, -1, np.nan, 1e9])
def test_an_impossible_length_is_refused(seconds):
    with pytest.raises(InputError, match="lasts"):
        preset("walk", seconds)


def test_an_unknown_name_lists_the_presets():
    with pytest.raises(InputError, match="idle, walk"):
        preset("run")
