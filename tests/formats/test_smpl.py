"""SMPL parameters under the names and shapes that tools give them, and bare joints."""

import json

import numpy as np
import pytest
import torch
from motions import LEGS, S, dance, degrees, read, refused
from rigs import Y_UP
from scipy.spatial.transform import Rotation
from smplx_model import BODY_PARENTS, BODY_SEGMENTS

from egocontrol.motion.formats import Shape, read_motion
from egocontrol.motion.formats.smpl_body import typical_rest
from egocontrol.motion.kinematics import forward_kinematics
from egocontrol.motion.presets import preset

Y_DOWN = np.diag([1, -1, -1]) @ Y_UP


def parameters(motion=None, world=Y_UP, joints=24):
    """Poses and translations, in a world that `world` takes ours to."""
    motion = motion or dance()
    turned = world @ motion.rotations.as_matrix()[:, BODY_SEGMENTS] @ Y_UP.T
    local = np.concatenate([turned[:, :1], turned[:, BODY_PARENTS[1:]].mT @ turned[:, 1:]], 1)
    poses = np.pad(Rotation.from_matrix(local).as_rotvec(), ((0, 0), (0, joints - 22), (0, 0)))
    return poses.reshape(len(motion), -1), motion.positions[:, 0] @ world.T


def matrices(poses):
    return Rotation.from_rotvec(poses.reshape(len(poses), -1, 3)).as_matrix()


def assert_dance(found):
    assert degrees(found, dance(), BODY_SEGMENTS) < 0.01
    assert np.abs(found.positions[..., 2].min(1)).max() < 0.1


POSES, TRANS = parameters()
AMASS, Z_TRANS = parameters(world=np.eye(3), joints=55)
SPLIT = {"global_orient": POSES[:, :3], "body_pose": POSES[:, 3:66], "transl": TRANS}
IN_CAMERA = {name: values[::-1].copy() for name, values in SPLIT.items()}
LAYOUTS = {
    "old AMASS": {"poses": AMASS[:, :156], "trans": Z_TRANS, "markers": np.array({}), "gender": b"male"},
    "new AMASS": {"root_orient": AMASS[:, :3], "pose_body": AMASS[:, 3:66], "trans": Z_TRANS},
    "poses with Y up": {"poses": POSES, "trans": TRANS},
    "split": SPLIT,
    "a batch of one": {name: values[None] for name, values in SPLIT.items()},
    "world beside camera": {"pose": POSES[::-1], "trans": TRANS, "pose_world": POSES, "trans_world": TRANS},
    "matrices": {"pred_rotmat": matrices(POSES), "pred_trans": TRANS},
    "flat matrices": {"pred_thetas": matrices(POSES).reshape(-1, 216), "transl": TRANS},
    "EasyMocap": {"poses": POSES * (np.arange(72) > 2), "Rh": POSES[:, :3], "Th": TRANS},
    "smplcodec": {"smplVersion": 2, "bodyPose": POSES[:, :66].reshape(-1, 22, 3), "bodyTranslation": TRANS},
    "no translation": {"poses": POSES},
    "a bare array": POSES,
    "Motion-X": np.hstack([POSES[:, :66], np.zeros((40, 243)), TRANS, np.zeros((40, 10))]),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_layout(layout, save):
    assert_dance(read(save(LAYOUTS[layout])))


def test_nested_tensors_give_the_world_and_not_the_camera(tmp_path):
    groups = {"smpl_params_incam": IN_CAMERA, "smpl_params_global": SPLIT}
    tensors = {name: {key: torch.tensor(v) for key, v in group.items()} for name, group in groups.items()}
    torch.save(tensors, tmp_path / "results.pt")
    imported = read_motion(tmp_path / "results.pt")
    assert_dance(imported.motion)
    assert imported.report.rate.basis == "assumed"


def test_json_with_a_record_a_frame_or_a_person(save):
    frames = [{name: values[frame].tolist() for name, values in SPLIT.items()} for frame in range(40)]
    found = read(save("\ufeff" + json.dumps({"fps": 25, "frames": frames})))
    assert_dance(found)
    assert found.fps == 25
    people = [{name: values.tolist() for name, values in each.items()} for each in (IN_CAMERA, SPLIT)]
    assert_dance(read(save(json.dumps(people)), person=2))


def test_people_along_the_first_axis(save):
    assert_dance(read(save({name: np.stack([IN_CAMERA[name], SPLIT[name]]) for name in SPLIT}), person=2))


@pytest.mark.parametrize("shift", [0, 0.01])
def test_someone_standing_at_the_origin_is_not_taken_to_lie_on_another_axis(shift, save):
    poses, trans = parameters(preset("idle"))
    assert read_motion(save({"poses": poses, "trans": np.full_like(trans, shift)})).report.up.value == "y"


def test_a_tilted_camera_is_levelled(save):
    idle = preset("idle")
    poses, trans = parameters(idle, Rotation.from_euler("x", 20, degrees=True).as_matrix() @ Y_DOWN)
    found = read(save({"pose": poses, "trans": trans + np.array([0, 0, 4])}))
    ups = [motion.rotations.as_matrix()[:, S.Head, 2] for motion in (found, idle)]
    np.testing.assert_allclose(*ups, atol=0.06)


@pytest.mark.parametrize("size", [0.8, 1.05, 0])
def test_planted_feet_stay_planted_whatever_the_wearers_size(size, save):
    walk = preset("walk", 5)
    poses, trans = parameters(walk)
    found = read(save({"poses": poses, "fps": walk.fps, "trans": trans * size}))
    feet = found.positions[:, [S.RightFoot, S.LeftFoot, S.RightToe, S.LeftToe], :2]
    assert np.median(np.linalg.norm(np.diff(feet, axis=0), axis=-1).min(1)) * walk.fps < 0.03
    assert found.positions[-1, 0, 0] - found.positions[0, 0, 0] > 0.7 * walk.positions[-1, 0, 0]


def test_only_smplx_betas_are_kept(save):
    body = {"trans": Z_TRANS, "betas": [0.5, 1], "gender": "female"}
    assert read_motion(save(body | {"poses": AMASS})).shape == Shape((0.5, 1), "female")
    assert read_motion(save(body | {"poses": AMASS[:, :156]})).shape == Shape()


def test_what_is_not_smpl_motion_is_named(save):
    refused(save({"smplVersion": 5, "bodyPose": np.zeros((2, 46))}), "SKEL")
    refused(save({"smplVersion": 2, "shapeParameters": np.zeros(10)}), "no motion")
    refused(save({"poses": POSES, "trans": TRANS[:7]}), "does not fit 40 frames")
    refused(save({"poses": POSES * np.where(np.arange(40) == 9, np.nan, 1)[:, None]}), "NaN.*frame 9")


BODY = forward_kinematics(dance().positions[:, 0], dance().rotations, typical_rest("SMPL") @ Y_UP)
JOINTS = BODY[:, BODY_SEGMENTS] @ Y_UP.T


@pytest.mark.parametrize(
    "content",
    [
        JOINTS,
        JOINTS[None] * 1000,
        JOINTS.transpose(1, 2, 0)[None],
        np.pad(JOINTS, ((0, 0), (0, 2), (0, 0))).reshape(40, 72),
        {"posed_joints": JOINTS @ Y_UP},
    ],
)
def test_bare_joints(content, save):
    found = read(save(content))
    assert found.fps == 20
    assert degrees(found, dance(), [S.Pelvis, *LEGS]) < 15
    np.testing.assert_allclose(found.positions[..., :2], BODY[..., :2], atol=0.02)


def test_humanml3d_features(save):
    """A body that steps 5 cm forward and turns 0.1 rad left each frame."""
    pose = typical_rest("SMPL")[BODY_SEGMENTS]
    features = np.zeros((11, 263))
    features[:, :4] = -0.05, 0, 0.05, 0.95
    features[:, 4:67] = (pose[1:] - pose[0] + (0, 0.95, 0)).ravel()
    found = read(save(features))
    np.testing.assert_allclose(found.rotations.as_rotvec()[-1, S.Head], (0, 0, 1), atol=1e-3)
    np.testing.assert_allclose(found.positions[-1, 0, :2], (0.41, 0.25), atol=0.01)


def test_joints_in_another_order_are_refused(save):
    refused(save(JOINTS[:, ::-1]), "do not form a human skeleton")
