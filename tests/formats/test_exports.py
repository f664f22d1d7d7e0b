"""What we write comes back as it was, in our readers and in other people's."""

import json
import subprocess
from importlib.resources import files
from pathlib import Path

import numpy as np
import pybvh
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from motions import S, assert_same, dance, degrees, metres, read, tumbling

from egocontrol.body import load_body
from egocontrol.cli import main
from egocontrol.errors import InputError
from egocontrol.motion.encoding import encode_pose
from egocontrol.motion.formats import Overrides, Shape, read_motion, write_motion
from egocontrol.motion.formats.smpl_body import segment_positions
from egocontrol.motion.motion import Motion
from egocontrol.motion.mount import AT_EYES
from egocontrol.motion.presets import preset

BODY_FORMATS = [".npz", ".mvnx", ".mvnx.gz", ".bvh", ".smplx.npz", ".glb"]
FROM_Y_UP = [2, 0, 1]
HERE = Path(__file__).parent


@pytest.mark.parametrize("ending", BODY_FORMATS)
@settings(derandomize=True, deadline=None, max_examples=10)
@given(st.integers(0, 999), st.integers(2, 5), st.sampled_from([0.5, 16, 30 / 1.001, 72.5, 240, 1000]))
def test_any_motion_comes_back(ending, exported, seed, frames, fps):
    motion = tumbling(seed, frames, fps)
    assert_same(read(exported(ending, motion)), motion)


@pytest.mark.parametrize("ending", BODY_FORMATS)
def test_a_single_pose_comes_back(ending, exported):
    assert_same(read(exported(ending, dance()[:1])), dance()[:1])


@pytest.mark.parametrize("ending", BODY_FORMATS)
def test_bones_that_stretch_come_back_except_from_bvh(ending, exported):
    positions = dance().positions.copy()
    positions[:, S.RightHand, 2] += np.linspace(0, 0.02, len(positions))
    motion = Motion(positions, dance().quaternions, 30)
    found = read(exported(ending, motion))
    assert degrees(found, motion) < 0.05
    assert metres(found, motion) < (0.02 if ending == ".bvh" else 1e-4)


def test_pybvh_finds_our_joints(exported):
    opened = pybvh.read_bvh_file(exported(".bvh"))
    joints = opened.joint_positions()[:, [opened.joint_names.index(segment.name) for segment in S]]
    np.testing.assert_allclose(joints[..., FROM_Y_UP] / 100, dance().positions, atol=1e-4)


def test_three_js_finds_our_joints_and_skin(exported):
    if not (HERE / "../../app/editor/node_modules/three").exists():
        pytest.skip("the editor's packages are not installed")
    vertex = load_body().weights[:, S.RightHand].argmax()
    command = ["node", HERE / "play_glb.mjs", str(vertex)]
    output = subprocess.run(command, input=exported(".glb").read_bytes(), stdout=subprocess.PIPE, check=True)
    points = np.array(json.loads(output.stdout))[..., FROM_Y_UP]
    np.testing.assert_allclose(points[:, :-1], dance().positions, atol=1e-4)
    skin, _ = load_body().skin(dance().T_world_segment[-1])
    np.testing.assert_allclose(points[-1, -1], skin[vertex], atol=1e-3)


def test_the_smplx_package_finds_our_joints(exported, models, save):
    import smplx
    import torch

    shape = Shape((1.0, -2.0))
    amass = dict(np.load(exported(".smplx.npz", shape=shape, smplx=models)))
    model = smplx.create(str(models), "smplx", num_betas=2, batch_size=len(dance()))
    names = {"global_orient": "root_orient", "body_pose": "pose_body", "transl": "trans"}
    arguments = {theirs: torch.tensor(amass[ours]).float() for theirs, ours in names.items()}
    joints = model(betas=torch.tensor(amass["betas"]).float().expand(len(dance()), -1), **arguments).joints
    theirs = segment_positions(joints.detach().numpy())

    plain = {name: array for name, array in amass.items() if not name.startswith(("xsens", "ego"))}
    imported = read_motion(save(plain), Overrides(smplx=models))
    assert imported.shape == shape
    np.testing.assert_allclose(imported.motion.positions, theirs, atol=1e-4)
    ankles = [S.RightFoot, S.LeftFoot]
    np.testing.assert_allclose(theirs[:, ankles].mean(1), dance().positions[:, ankles].mean(1), atol=1e-4)


def test_tum_is_the_path_of_the_eyes(exported):
    path = read(exported(".txt"))
    np.testing.assert_allclose(path.T_world_camera, AT_EYES.cameras(dance()), atol=1e-6)
    np.testing.assert_allclose(path.times, dance().times, atol=1e-6)


def test_convert_keeps_the_rate_and_takes_a_range(exported, tmp_path, capsys):
    out = tmp_path / "part.glb"
    assert main(["convert", str(exported(".mvnx")), str(out), "--start", "0.5", "--end", "1"]) == 0
    assert_same(read(out), dance()[15:31])
    assert "rate: 30 fps (stated)" in capsys.readouterr().out


def test_convert_resamples_when_asked_and_for_the_pose_tensor(exported, tmp_path):
    assert main(["convert", str(exported(".bvh")), str(tmp_path / "slow.npz"), "--fps", "10"]) == 0
    assert metres(read(tmp_path / "slow.npz"), dance()[::3]) < 1e-4
    assert main(["convert", str(exported(".npz")), str(tmp_path / "p.npy")]) == 0
    np.testing.assert_allclose(np.load(tmp_path / "p.npy"), encode_pose(dance().resample(16)), atol=1e-5)
    with pytest.raises(InputError, match="pose tensor"):
        read(tmp_path / "p.npy")


def test_convert_gives_a_path_a_body(exported, tmp_path):
    assert main(["convert", str(exported(".txt")), str(tmp_path / "body.bvh")]) == 0
    np.testing.assert_allclose(
        AT_EYES.cameras(read(tmp_path / "body.bvh")), AT_EYES.cameras(dance()), atol=1e-3
    )


def test_a_failed_export_leaves_the_old_file(tmp_path):
    (path := tmp_path / "p.npy").write_text("old")
    with pytest.raises(InputError, match="at least two"):
        write_motion(dance()[:1], path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize("name", ["xsens-pick-up.mvnx", "smplx-wave.smplx.npz"])
def test_the_examples_are_presets(name):
    """They were written once, so they also show that version 1 of our files still opens."""
    found = read(files("egocontrol.assets") / "motions" / name)
    assert metres(found, preset(name.partition("-")[2].partition(".")[0], 4)) < 0.1
