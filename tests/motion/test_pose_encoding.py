import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from egocontrol.geometry.transforms import camera_rotation, invert, rigid
from egocontrol.motion.encoding import JOINTS, encode_head, encode_pose
from egocontrol.motion.mount import AT_EYES
from egocontrol.motion.placed import Stance
from egocontrol.motion.presets import PRESETS, preset
from egocontrol.motion.skeleton import Segment


@pytest.mark.parametrize("head", ["differential", "cumulative"])
@pytest.mark.parametrize("joints", ["pelvis", "differential"])
def test_the_world_frame_drops_out(head, joints):
    motion = preset("pick-up")
    elsewhere = motion.transformed(rigid(Rotation.random(rng=0).as_matrix(), np.array([40, -7, 3])))
    pose = encode_pose(motion, head, joints)
    assert pose.shape == (32, 23, 6)
    assert encode_pose(elsewhere, head, joints) == pytest.approx(pose, abs=1e-5)


@pytest.mark.parametrize(("row", "segment"), [(0, Segment.Head), (1, Segment.Pelvis)])
def test_steps_add_up_to_the_path(row, segment):
    motion = preset("turn-left", stance=Stance(1.5, -0.7, 0.1))
    T_world_segment = motion.T_world_segment[0, segment]
    for x, y, z, about_x, about_y, about_z in encode_pose(motion)[:, row]:
        turn = Rotation.from_euler("ZXY", [about_z, about_x, about_y]).as_matrix()
        T_world_segment = T_world_segment @ rigid(turn, np.array([x, y, z]))
    assert T_world_segment == pytest.approx(motion.T_world_segment[-1, segment], abs=1e-5)


def test_joints_are_placed_relative_to_the_pelvis():
    motion = preset("walk")
    T = motion.T_world_segment[-1]
    expected = (invert(T[Segment.Pelvis]) @ T[JOINTS])[:, :3, 3]
    assert encode_pose(motion)[-1, 2:, :3] == pytest.approx(expected, abs=1e-6)


def test_a_held_pose_has_no_steps():
    held = preset("wave").sample([1, 1, 1])
    assert abs(encode_pose(held, joints="differential")).max() < 1e-9
    assert abs(encode_pose(held)[:, 2:]).max() > 0.5


@pytest.mark.parametrize("head", ["differential", "cumulative"])
def test_a_bare_path_gives_the_same_head_row(head):
    motion = preset("look-around")
    pose = encode_head(AT_EYES.cameras(motion), head)
    assert pose[:, 0] == pytest.approx(encode_pose(motion, head)[:, 0], abs=1e-6)
    assert not pose[:, 1:].any()


def test_a_cumulative_turn_does_not_wrap():
    yaws = np.linspace(0, 9, 40)
    cameras = rigid(np.array([camera_rotation(yaw, 0) for yaw in yaws]), np.zeros(3))
    assert encode_head(cameras, "cumulative")[:, 0, 5] == pytest.approx(yaws[1:], abs=1e-5)


@pytest.mark.parametrize("name", PRESETS)
def test_angles_neither_lock_nor_wrap(name):
    for stance in (Stance(), Stance(1.1, -0.9), Stance(1.6, 0.6)):
        angles = encode_pose(preset(name, 4, stance))[..., 3:]
        assert abs(np.diff(angles, axis=0)).max() < 0.8
