import base64
import json

import numpy as np
import pytest
from motions import S, dance, degrees, read, refused
from rigs import accessor, animate, glb_bytes, gltf_parts

from egocontrol.motion.formats import read_motion


@pytest.fixture
def parts():
    return gltf_parts(animate("mixamo", dance()))


def assert_dance(found):
    assert degrees(found, dance(), [S.Pelvis, S.Head, S.LeftHand]) < 0.05
    assert found.fps == 30


def test_data_inside_the_json_or_beside_it_but_nowhere_else(parts, save):
    tree, data = parts

    def with_data_at(uri):
        return save(json.dumps(tree | {"buffers": [{"uri": uri}]}))

    assert_dance(
        read(with_data_at("data:application/octet-stream;base64," + base64.b64encode(data).decode()))
    )
    path = with_data_at("my%20keys.bin")
    path.with_name("my keys.bin").write_bytes(data)
    assert_dance(read(path))
    refused(with_data_at(f"../{path.parent.name}/my keys.bin"), "not in its folder")


def test_an_animation_with_no_skin(parts, save):
    tree, data = parts
    del tree["skins"]
    assert_dance(read(save(glb_bytes(tree, data))))


def test_vrm_names_its_bones(save):
    animation = animate("loose-feet", dance())
    tree, data = gltf_parts(animation.nameless())
    bones = {name: {"node": node} for node, name in enumerate(animation.names, 1)}
    tree["extensions"] = {"VRMC_vrm": {"humanoid": {"humanBones": bones}}}
    assert_dance(read(save(glb_bytes(tree, data))))


def with_shift(tree, data, values, interpolation):
    """Adds an animation that moves the whole armature in two keys, 1 s apart."""
    sampler = {
        "input": accessor(tree, data, [0, 1], "SCALAR"),
        "output": accessor(tree, data, values, "VEC3"),
    }
    channel = {"sampler": 0, "target": {"node": 0, "path": "translation"}}
    clip = {"name": "shift", "samplers": [sampler | {"interpolation": interpolation}], "channels": [channel]}
    return glb_bytes(tree | {"animations": [clip, *tree["animations"]]}, data)


@pytest.mark.parametrize(
    ("interpolation", "forward", "after_a_fifth"),
    [("LINEAR", [0, 1], 0.2), ("STEP", [0, 1], 0), ("CUBICSPLINE", [0, 0, 1, 0, 1, 0], 0.232)],
)
def test_keys_set_by_hand(interpolation, forward, after_a_fifth, parts, save):
    found = read(save(with_shift(*parts, np.outer(forward, (0, 0, 1)), interpolation)), animation=1)
    np.testing.assert_allclose(found.positions[[0, 6, 30], S.Pelvis, 0], [0, after_a_fifth, 1], atol=1e-5)


def test_the_longest_animation_is_the_default(parts, save):
    imported = read_motion(save(with_shift(*parts, np.zeros((2, 3)), "LINEAR")))
    assert_dance(imported.motion)
    assert imported.report.animations == ("shift", "dance")


def test_a_file_with_no_animation_a_misspelt_one_or_a_loop_is_refused(parts, save):
    tree, data = parts
    refused(save(glb_bytes(tree | {"animations": []}, data)), "no animation")
    refused(save(glb_bytes(tree, data).replace(b'"path": "r', b'"path": "R')), "animates 'Rotation'")
    tree["nodes"][-1]["children"] = [0]
    refused(save(glb_bytes(tree, data)), "loop")
