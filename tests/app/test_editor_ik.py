"""The browser repeats a little of Python's kinematics while dragging. The two must agree."""

import json
import os
import subprocess
from pathlib import Path

import numpy as np

from egocontrol.app.routes.catalog import joints
from egocontrol.motion.joint_limits import joint_angles
from egocontrol.motion.limbs import solve_limb
from egocontrol.motion.local import local_rotations
from egocontrol.motion.mount import AT_EYES
from egocontrol.motion.presets import preset


def limb(reach, pole):
    return {"reach": reach, "pole": pole, **solve_limb(reach, 0.3, 0.25, pole)._asdict()}


def pose(name):
    motion = preset(name, 1.5)
    angles = joint_angles(local_rotations(motion))
    return {
        "positions": motion.positions[-1],
        "rotations": motion.rotations.as_quat()[-1],
        "angles": angles[-1],
    }


def test_the_editors_ik_agrees_with_python(tmp_path):
    fixtures = {
        "joints": [joint.model_dump() for joint in joints()],
        "T_head_camera": AT_EYES.T_segment_camera.ravel(),
        "limbs": [limb(*pair) for pair in np.random.default_rng(0).normal(0, 0.3, (40, 2, 3))],
        "poses": [pose(name) for name in ("idle", "walk", "wave", "crouch", "pick-up", "turn-left")],
    }
    (path := tmp_path / "fixtures.json").write_text(json.dumps(fixtures, default=np.ndarray.tolist))
    script = Path(__file__).parents[2] / "app" / "editor" / "tests" / "ik.test.ts"
    run = subprocess.run(
        ["node", "--test", script], env=os.environ | {"FIXTURES": str(path)}, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stdout
