import numpy as np
import pytest
from pydantic import ValidationError
from scipy.spatial.transform import Rotation

from egocontrol.errors import InputError
from egocontrol.motion.foot_lock import FEET
from egocontrol.motion.joint_limits import LIMITS, joint_angles
from egocontrol.motion.local import local_rotations, mirror_image
from egocontrol.motion.motion import Motion
from egocontrol.motion.mount import Mount
from egocontrol.motion.place import place
from egocontrol.motion.placed import Stance
from egocontrol.motion.presets import PRESETS, preset
from egocontrol.motion.skeleton import Segment
from egocontrol.motion.timeline import (
    Arrangement,
    Clip,
    Drive,
    Key,
    Overlay,
    Preset,
    Recording,
    Route,
    Timeline,
)
from egocontrol.motion.timeline.poses import pose_library
from egocontrol.records import Stored

STANCE = Stance(1.55, -0.3, 0.05)
TAKE = Recording(file=Stored(id="0" * 8, name="take.npz"))
WALK = preset("walk", 6).resample(60)
SMALL_WALK = Motion(0.8 * WALK.positions, WALK.quaternions, 60)
ARM_FORWARD = {"RightUpperArm": tuple(Rotation.from_euler("Z", 90, degrees=True).as_quat(scalar_first=True))}


def clip(name, **settings):
    return Clip(source=Preset(name=name), **settings)


def placed(*clips, seconds=None, recording=WALK, **parts):
    return place(Arrangement(Timeline(clips=clips, **parts), {TAKE: recording}), STANCE, seconds=seconds)


def same(motion, other):
    return motion.T_world_segment == pytest.approx(other.T_world_segment, abs=1e-6)


def test_one_clip_is_the_motion_itself():
    assert same(placed(clip("walk"), seconds=5).body, place("walk", STANCE, seconds=5).body)
    assert same(placed(Clip(source=TAKE)).body, place(WALK, STANCE).body)
    assert same(placed().body, place("idle", STANCE).body)


def test_a_clip_is_trimmed_retimed_and_mirrored():
    body = placed(Clip(source=TAKE, start=1, end=4, speed=2, mirror=True), seconds=2).body
    expected = mirror_image(WALK.sample(np.minimum(1 + np.arange(33) / 8, 4)))
    assert same(body, place(expected, STANCE).body)


def test_a_mirrored_reach_uses_the_other_hand():
    heights = placed(clip("reach-right", mirror=True)).body.positions[-1, :, 2]
    assert heights[Segment.LeftHand] > heights[Segment.RightHand] + 0.2


@pytest.mark.parametrize("mount", [Mount(), Mount("chest", (0, 0.05, 0), -0.2)])
@pytest.mark.parametrize("first", [clip("wave", mirror=True), clip("walk", start=1), Clip(source=TAKE)])
def test_whatever_is_on_it_a_timeline_starts_at_the_stance(first, mount):
    upper = [Overlay(source=Preset(name="look-down"), blend=0)]
    keys = [Key(time=0.5, shift=(0, 0, -0.2), rotations=ARM_FORWARD)]
    cameras = placed(first, upper=upper, keys=keys, mount=mount).T_world_camera
    assert cameras[0] == pytest.approx(STANCE.T_world_camera, abs=1e-6)


def test_chained_clips_go_on_from_each_other_in_one_body():
    clips = clip("turn-left"), Clip(source=TAKE, start=2, end=4), clip("crouch"), clip("walk")
    body = placed(*clips, recording=SMALL_WALK).body
    assert body.seconds == 8
    assert np.linalg.norm(np.diff(body.positions, axis=0), axis=-1).max() < 0.3
    assert np.ptp(body.bone_offsets, axis=0).max() < 1e-6
    x, y, _ = body.positions[64, 0] - body.positions[32, 0]
    assert y > 1.5 and abs(x) < 0.8
    assert body.positions[:, FEET, 2].min(1) == pytest.approx(0.1, abs=0.09)


@pytest.mark.parametrize("eye_height", [1.39, 1.41, 1.8])
@pytest.mark.parametrize(("first", "end"), [("walk", 1.1), ("walk", 1.4), ("crouch", 2), ("sit-down", 2)])
def test_a_preset_goes_on_at_the_height_where_the_last_clip_ended(eye_height, first, end):
    timeline = Timeline(clips=[clip(first, end=end), clip("idle")])
    body = place(Arrangement(timeline, {}), Stance(eye_height, -0.3)).body.sample([end, end + 2])
    assert np.ptp(body.positions[:, [Segment.Pelvis, Segment.Head], 2], axis=0).max() < 0.06


def test_the_upper_body_comes_from_one_clip_and_the_legs_from_another():
    both = placed(clip("walk"), upper=[Overlay(source=Preset(name="wave"))]).body
    assert both.positions[:, 15:] == pytest.approx(placed(clip("walk")).body.positions[:, 15:])
    waving = local_rotations(placed(clip("wave")).body).as_matrix()
    assert local_rotations(both).as_matrix()[8:, 1:15] == pytest.approx(waving[8:, 1:15], abs=1e-6)


@pytest.mark.parametrize(
    ("easing", "share"), [("smooth", 0.1035), ("linear", 0.25), ("in", 0.0625), ("out", 0.4375), ("hold", 0)]
)
def test_a_key_is_reached_with_its_easing_and_then_held(easing, share):
    shift = (
        placed(keys=[Key(time=1, shift=(0, 0, -0.2), easing=easing)]).body.positions - placed().body.positions
    )
    assert shift[[0, 4, 16, 32], 0, 2] == pytest.approx([0, -0.2 * share, -0.2, -0.2], abs=1e-4)


def test_a_key_poses_only_its_own_segments_until_the_next_lets_go():
    keyed = local_rotations(
        placed(clip("walk"), keys=[Key(time=1.5), Key(time=1, rotations=ARM_FORWARD)]).body
    )
    moved = (keyed * local_rotations(placed(clip("walk")).body).inv()).magnitude() > 1e-6
    assert np.flatnonzero(moved.any(0)).tolist() == [Segment.RightUpperArm]
    assert not moved[24:].any()
    assert keyed[16][8].as_quat(scalar_first=True) == pytest.approx(ARM_FORWARD["RightUpperArm"])


def test_a_shorter_future_is_the_start_of_a_longer_one():
    keys = [Key(time=3, **pose_library()["Crouch"].model_dump())]
    assert same(
        placed(clip("walk"), keys=keys, seconds=2).body, placed(clip("walk"), keys=keys, seconds=6).body[:33]
    )


def test_feet_stay_planted_between_keys():
    body = placed(keys=[Key(time=1, **pose_library()["Bend over"].model_dump())]).body
    assert np.ptp(body.positions[:, 0, 0]) > 0.05
    assert np.ptp(body.positions[:, FEET], axis=0).max() < 0.015


@pytest.mark.parametrize("points", [[(0, 0), (2, 0), (2, 2)], [(0, 0), (-1.5, 0.2)], [(0, 0), (0.1, 0.3)]])
@pytest.mark.parametrize("before", [(), (clip("turn-right"),)])
def test_a_route_ends_at_its_last_point(points, before):
    cameras = placed(*before, Clip(source=Route(points=points)), seconds=10).T_world_camera
    assert cameras[-1, :2, 3] == pytest.approx(points[-1], abs=0.2)


def test_a_drive_takes_the_camera_where_it_was_driven():
    samples = np.linspace(0, 1, 33)[:, None] * [1.5, 0.5, 0.6, 0.2]
    camera = placed(Clip(source=Drive(samples=samples.tolist()))).T_world_camera[-1]
    assert camera[:2, 3] == pytest.approx([1.5, 0.5], abs=0.05)
    assert [np.arctan2(camera[1, 2], camera[0, 2]), np.arcsin(camera[2, 2])] == pytest.approx(
        [0.6, -0.1], abs=0.02
    )


def test_a_timeline_can_start_later():
    later = Arrangement(Timeline(clips=[clip("idle"), clip("turn-left")]), {}).between(2)
    cameras = place(later, STANCE).T_world_camera
    assert len(cameras) == 33 and cameras[-1, 1, 2] > 0.9
    assert cameras[0] == pytest.approx(STANCE.T_world_camera)


@pytest.mark.parametrize("name", PRESETS)
def test_presets_keep_within_the_joint_limits(name):
    angles = joint_angles(local_rotations(preset(name, 4)))
    excess = np.degrees(np.maximum(LIMITS[..., 0] - angles, angles - LIMITS[..., 1])).max(0)
    assert not [(Segment(s).name, axis, excess[s, axis]) for s, axis in np.argwhere(excess > 1)]


def test_what_cannot_be_baked_is_refused():
    for make in (
        lambda: clip("fly"),
        lambda: clip("walk", start=2, end=1),
        lambda: Key(time=0),
        lambda: Key(time=1, rotations={"Tail": (1, 0, 0, 0)}),
    ):
        with pytest.raises(ValidationError):
            make()
    with pytest.raises(InputError, match="cannot start at 7 s"):
        placed(Clip(source=TAKE, start=7))
    with pytest.raises(InputError, match="at most 600 s"):
        placed(clip("walk", end=100, speed=0.1), seconds=2)
