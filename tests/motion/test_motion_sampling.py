import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from egocontrol.errors import InputError
from egocontrol.geometry.transforms import camera_rotation, rigid
from egocontrol.motion.camera_path import CameraPath
from egocontrol.motion.kinematics import forward_kinematics, rest_positions
from egocontrol.motion.motion import Motion
from egocontrol.motion.skeleton import REST_POSITIONS


def flailing(frames=6, fps=30, rest=REST_POSITIONS):
    rng = np.random.default_rng(0)
    rotations = Rotation.random(shape=(frames, 23), rng=rng)
    positions = forward_kinematics(rng.normal(size=(frames, 3)), rotations, rest)
    return Motion(positions, rotations.as_quat(scalar_first=True), fps)


def panning(times):
    return CameraPath(np.array([rigid(camera_rotation(t, 0), np.array([2 * t, 0, 0])) for t in times]), times)


def test_identity_rotations_give_the_rest_pose():
    positions = forward_kinematics(REST_POSITIONS[0], np.tile(np.eye(3), (23, 1, 1)))
    assert positions == pytest.approx(REST_POSITIONS)


def test_a_motion_gives_back_its_own_rest_pose():
    rest = 1.1 * REST_POSITIONS
    rest[9:11, 1] -= 0.05
    assert rest_positions(flailing(rest=rest)) == pytest.approx(rest)


def test_resampling_keeps_the_frames_that_it_lands_on():
    motion = flailing()
    doubled = motion.resample(60)
    assert (doubled.fps, doubled.seconds) == (60, pytest.approx(motion.seconds))
    assert doubled[::2].T_world_segment == pytest.approx(motion.T_world_segment)


def test_bones_keep_their_lengths_between_frames():
    assert np.ptp(flailing().resample(77).bone_offsets, axis=0).max() < 1e-9


def test_the_sign_and_length_of_a_quaternion_do_not_matter():
    motion = flailing()
    factors = np.random.default_rng(1).choice([-2, 0.5], (6, 23, 1))
    other = Motion(motion.positions, motion.quaternions * factors, motion.fps)
    assert other.resample(50).T_world_segment == pytest.approx(motion.resample(50).T_world_segment)


def test_the_ends_are_held():
    motion = flailing()
    assert motion.sample([-1, 99]).positions == pytest.approx(motion.positions[[0, -1]])


def test_a_range_starts_at_frame_zero():
    motion = flailing(frames=31)
    assert motion.between(0.2, 0.5).positions == pytest.approx(motion.positions[6:16])
    assert len(motion.between(0.5, 99)) == 16


@pytest.mark.parametrize("motion", [flailing(), panning(np.array([0, 0.2]))])
@pytest.mark.parametrize(("start", "end"), [(5, None), (-1, None), (np.nan, None), (0.1, 0.05)])
def test_an_impossible_range_is_refused(motion, start, end):
    with pytest.raises(InputError, match="cannot"):
        motion.between(start, end)


def test_a_broken_motion_names_its_fault():
    good = flailing()
    holed, zeroed = good.positions.copy(), good.quaternions.copy()
    holed[3, 5, 0], zeroed[2, 6] = np.nan, 0
    for positions, quaternions, fps, cause in [
        (holed, good.quaternions, 30, "NaN.*frame 3"),
        (good.positions, zeroed, 30, "zero quaternion for Head in frame 2"),
        (good.positions[:, :22], good.quaternions[:, :22], 30, "frames, 23, 3"),
        (good.positions[:4], good.quaternions, 30, "frames, 23, 4"),
        (good.positions[:0], good.quaternions[:0], 30, "no frames"),
        (good.positions, good.quaternions, 0, "frame rate"),
        (good.positions, good.quaternions, np.nan, "frame rate"),
    ]:
        with pytest.raises(InputError, match=cause):
            Motion(positions, quaternions, fps)


def test_a_path_is_read_by_its_own_uneven_times():
    path = panning(np.array([0, 0.1, 0.2, 0.7, 0.8, 1.0]))
    assert path.fps == pytest.approx(10)
    assert path.resample(16).T_world_camera == pytest.approx(panning(np.arange(17) / 16).T_world_camera)
    part = path.between(0.15, 0.75)
    assert part.times == pytest.approx([0, 0.05, 0.55, 0.6])
    assert part.T_world_camera[0] == pytest.approx(path.at(0.15)[0])


def test_a_broken_path_names_its_fault():
    cameras = panning(np.arange(3.0)).T_world_camera
    for poses, times, cause in [
        (cameras, [0, 1, 1], "does not increase at frame 2"),
        (cameras, [0, np.inf, 2], "NaN or infinite"),
        (cameras, [0, 1], "needs poses"),
        (2 * cameras, [0, 1, 2], "not a rotation"),
        (cameras * [-1, 1, 1, 1], [0, 1, 2], "not a rotation"),
    ]:
        with pytest.raises(InputError, match=cause):
            CameraPath(poses, times)
