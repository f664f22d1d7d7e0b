import json
import struct

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from egocontrol.body import load_body
from egocontrol.body.gltf import write_glb
from egocontrol.body.third_person import ASPECT, LENS, following_cameras, third_person
from egocontrol.geometry.transforms import invert, rigid, transform_points
from egocontrol.motion.motion import Motion
from egocontrol.motion.presets import preset
from egocontrol.motion.skeleton import Segment


def read_glb(path):
    data = path.read_bytes()
    magic, version, size, text_size = struct.unpack_from("<4sIII", data)
    assert (magic, version, size) == (b"glTF", 2, len(data))
    document = json.loads(data[20 : 20 + text_size])

    def floats(index):
        view = document["bufferViews"][document["accessors"][index]["bufferView"]]
        values = np.frombuffer(data, "<f4", view["byteLength"] // 4, 28 + text_size + view["byteOffset"])
        return values.reshape(document["accessors"][index]["count"], -1)

    return document, floats


def played(document, floats):
    """Each joint's global transform at each key, as the glTF specification defines it."""
    animation = document["animations"][0]
    tracks = {
        tuple(channel["target"].values()): floats(animation["samplers"][channel["sampler"]]["output"])
        for channel in animation["channels"]
    }
    transforms = {}

    def visit(index, parent):
        node = document["nodes"][index]
        translation = np.array(tracks.get((index, "translation"), node["translation"]))
        rotation = Rotation.from_quat(tracks[index, "rotation"].copy()).as_matrix()
        transforms[node["name"]] = parent @ rigid(rotation, translation)
        for child in node.get("children", []):
            visit(child, transforms[node["name"]])

    visit(0, np.eye(4))
    return np.stack([transforms[segment.name] for segment in Segment], 1)


@pytest.mark.parametrize("frames", [slice(None), slice(1)])
def test_a_glb_plays_the_motion_even_when_bones_stretch(tmp_path, frames):
    motion = preset("turn-left")[frames]
    stretch = np.zeros_like(motion.positions)
    stretch[:, Segment.LeftHand, 2] = 0.01 * motion.times
    motion = Motion(motion.positions + stretch, motion.quaternions, 30)
    write_glb(motion, tmp_path / "turn.glb")
    document, floats = read_glb(tmp_path / "turn.glb")
    transforms = played(document, floats)
    np.testing.assert_allclose(transforms[..., [2, 0, 1], 3], motion.positions, atol=1e-4)
    np.testing.assert_allclose(floats(document["animations"][0]["samplers"][0]["input"])[:, 0], motion.times)

    binds = floats(document["skins"][0]["inverseBindMatrices"]).reshape(-1, 4, 4).mT
    vertices = floats(document["meshes"][0]["primitives"][0]["attributes"]["POSITION"])
    hand = load_body().weights[:, Segment.RightHand] == 1
    skinned = transform_points((transforms[-1] @ binds)[Segment.RightHand], vertices[hand])
    ours, _ = load_body().skin(motion.T_world_segment[-1])
    np.testing.assert_allclose(skinned[:, [2, 0, 1]], ours[hand], atol=1e-3)


@pytest.mark.parametrize("name", ["walk", "wave", "crouch"])
def test_the_following_camera_keeps_the_whole_body_in_view(name):
    motion = preset(name, 4)
    for pose, camera in zip(motion.T_world_segment, following_cameras(motion), strict=True):
        seen = LENS.project(transform_points(invert(camera), load_body().skin(pose)[0][::20]))
        assert 0.4 < np.abs(seen * (1, ASPECT)).max() < 1


def test_a_preview_shows_a_body_at_the_products_rate():
    frames = np.array(list(third_person(preset("walk", 1).resample(60), 96)))
    assert frames.shape == (17, 96, 60, 3)
    is_body = frames.max(-1) < 130
    assert 0.02 < is_body.mean() < 0.3
    assert (is_body[0] != is_body[-1]).any()
