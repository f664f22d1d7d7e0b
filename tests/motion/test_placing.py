import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from egocontrol.errors import InputError
from egocontrol.geometry.transforms import camera_rotation, invert, rigid
from egocontrol.motion.camera_path import CameraPath
from egocontrol.motion.follow import follow
from egocontrol.motion.limbs import about
from egocontrol.motion.mount import AT_EYES, Mount
from egocontrol.motion.place import coast, place
from egocontrol.motion.placed import Stance
from egocontrol.motion.presets import preset
from egocontrol.motion.skeleton import Segment
from egocontrol.training.simulator.poses import random_pose

STANCE = Stance(1.45, -0.7, 0.1)
ELSEWHERE = rigid(about("Z", 2.0), np.array([5.0, -3, 0]))
TOES = [Segment.RightToe, Segment.LeftToe]


def head_path(motion):
    return CameraPath(AT_EYES.cameras(motion), motion.times)


@pytest.mark.parametrize("motion", ["wave", preset("wave", 3).resample(50), head_path(preset("walk", 3))])
@pytest.mark.parametrize("mount", [AT_EYES, Mount("chest", (0, 0, 0.05), -0.2)])
def test_everything_starts_at_the_stance_and_lasts_as_asked(motion, mount):
    assert len(place(motion, STANCE).T_world_camera) == (33 if isinstance(motion, str) else 49)
    for seconds in (0.1, 1.3, 5):
        placed = place(motion, STANCE, seconds=seconds, mount=mount)
        assert len(placed.T_world_camera) == round(16 * seconds) + 1
        assert placed.T_world_camera[0] == pytest.approx(STANCE.T_world_camera, abs=1e-9)
        assert placed.body is None or mount.cameras(placed.body) == pytest.approx(placed.T_world_camera)


def test_a_path_in_any_world_is_followed_exactly_with_no_body():
    path = head_path(preset("look-around"))
    world = rigid(Rotation.random(rng=0).as_matrix(), np.array([9.0, 8, 7]))
    placed = place(CameraPath(world @ path.T_world_camera, path.times + 100), STANCE)
    relative = invert(path.T_world_camera[0]) @ path.T_world_camera
    assert placed.body is None
    assert invert(placed.T_world_camera[0]) @ placed.T_world_camera == pytest.approx(relative)


def test_a_recording_is_centred_and_followed_exactly_after_half_a_second():
    recording = preset("walk")
    body = place(recording.transformed(ELSEWHERE), STANCE).body
    assert body[8:].T_world_segment == pytest.approx(recording[8:].T_world_segment, abs=1e-9)


def test_blending_in_keeps_bones_and_feet():
    recording = preset("reach-both", 3).between(1)
    body = place(recording, STANCE).body
    assert np.ptp(body.bone_offsets, axis=0).max() < 1e-9
    assert np.ptp(body.positions[:, TOES], axis=0).max() < 1e-3
    assert body.positions[0, Segment.RightHand, 2] < 1 < body.positions[8, Segment.RightHand, 2]


def test_a_recording_of_the_stance_needs_no_blend():
    recording = preset("turn-left", 2, STANCE)
    assert place(recording, STANCE).body.positions == pytest.approx(recording.positions, abs=1e-6)


def test_a_recording_holds_its_last_pose():
    body = place(preset("walk", 1), STANCE, seconds=3).body
    assert np.ptp(body.positions[16:], axis=0).max() < 1e-9
    assert place(body[:1], STANCE).body.seconds == 2


@pytest.mark.parametrize("options", [{"on": "knee"}, {"offset": (0, 0, np.nan)}, {"tilt": 30}])
def test_an_impossible_mount_is_refused(options):
    with pytest.raises(InputError, match="camera"):
        Mount(**options)


def test_coasting_continues_the_context_and_comes_to_rest():
    frames = np.arange(-12, 2)
    turns = np.array([camera_rotation(0.03 * frame, -0.4) for frame in frames])
    cameras = rigid(turns, np.outer(frames, [0.06, 0, 0]) + np.array([0, 0, 1.6]))
    placed = coast(cameras[:13], 8)
    assert placed.body is None and len(placed.T_world_camera) == 129
    assert placed.T_world_camera[:2] == pytest.approx(cameras[12:], abs=0.004)
    assert placed.T_world_camera[-1] == pytest.approx(placed.T_world_camera[-17], abs=1e-3)


@pytest.mark.parametrize("name", ["walk", "turn-right", "crouch", "look-down"])
@pytest.mark.parametrize("start", [0, 1.3])
def test_a_body_follows_a_head_exactly_on_planted_feet(name, start):
    path = head_path(preset(name, 5, STANCE).between(start).resample(30).transformed(ELSEWHERE))
    body = follow(path)
    toes = body.positions[:, TOES]
    lifts = toes[..., 2] - toes[..., 2].min()
    moves = np.linalg.vector_norm(np.diff(toes[..., :2], axis=0), axis=-1)
    assert AT_EYES.cameras(body) == pytest.approx(path.T_world_camera, abs=1e-9)
    assert 0 < toes[..., 2].min() < 0.03 and lifts.min(1).max() < 0.01
    assert moves[np.maximum(lifts[1:], lifts[:-1]) < 1e-4].max() < 2e-3


def test_a_body_follows_a_head_through_straight_down():
    turns = np.array([camera_rotation(1, pitch, 0.05) for pitch in np.linspace(-1.2, -1.9, 30)])
    body = follow(CameraPath(rigid(turns, np.array([0, 0, 1.4])), np.arange(30) / 30))
    assert (body.rotations[:-1].inv() * body.rotations[1:]).magnitude().max() < 0.2


def test_a_single_camera_has_a_body():
    body = follow(CameraPath(STANCE.T_world_camera[None], np.zeros(1)))
    assert AT_EYES.cameras(body)[0] == pytest.approx(STANCE.T_world_camera)


def test_random_poses_stand_on_the_floor_with_their_eyes_at_the_stance():
    rng = np.random.default_rng(0)
    for _ in range(100):
        stance = Stance(rng.uniform(0.8, 1.9), rng.uniform(-1.48, 0.4), rng.normal(0, 0.1))
        pose = random_pose(rng, stance)
        assert AT_EYES.cameras(pose)[0] == pytest.approx(stance.T_world_camera)
        assert pose.positions[0, :, 2].min() > 0 and pose.positions[0, TOES, 2].min() < 0.08
