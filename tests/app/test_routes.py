"""What the page's calls promise, without a browser."""

import json
import secrets
from io import BytesIO

import av
import numpy as np
import pytest
from starlette.testclient import TestClient

from egocontrol.app.page import build_page
from egocontrol.app.store import Store
from egocontrol.app.workspace import Offer
from egocontrol.examples import examples
from egocontrol.motion.formats import write_motion
from egocontrol.motion.presets import preset
from egocontrol.video import write_video

FILE = {"id": "ab" * 16, "name": "../../take.npz"}
CONTEXT = {"source": next(iter(examples()))}
TIMELINE = {"clips": [{"source": {"kind": "recording", "file": FILE}}]}


@pytest.fixture
def caller(tmp_path):
    """Makes a visitor's way to call the server."""
    app = build_page(Offer(Store(tmp_path), {"mini": "mini"}))

    def caller():
        client = TestClient(app, "http://127.0.0.1", headers={"visitor": secrets.token_hex(16)})
        return lambda route, body=None, **how: client.post(f"/studio/{route}", json=body, **how)

    return caller


@pytest.fixture
def owner(caller, tmp_path_factory):
    write_motion(preset("walk", 3).resample(60), path := tmp_path_factory.mktemp("own") / "take.npz")
    (call := caller())("upload", params=FILE, content=path.read_bytes())
    return call


def test_a_file_is_its_owners_alone_even_if_its_id_is_known(owner, caller, tmp_path):
    assert owner("download", FILE).content.startswith(b"PK")
    assert caller()("download", FILE).json()["missing"] == FILE
    assert [path.parent.parent for path in tmp_path.rglob("*.npz")] == [tmp_path]


def test_the_exported_pose_tensor_is_at_the_models_rate(owner):
    file = owner("export", {"context": None, "timeline": TIMELINE, "seconds": None, "name": "p.npy"}).json()
    assert np.load(BytesIO(owner("download", file).content)).shape == (48, 23, 6)


def test_corrections_reach_the_scene_and_the_motion(owner):
    context = CONTEXT | {"lens": "fisheye:100", "eye_height": 1.7, "pitch": -0.2}
    scene = owner("scene", context).json()
    assert (scene["lens"], scene["stance"]["eye_height"], scene["stance"]["pitch"]) == (
        "fisheye:100",
        1.7,
        -0.2,
    )
    sinking = {"keys": [{"time": 1, "shift": [0, 0, -3], "easing": "hold"}]}
    assert (
        owner("bake", {"context": context, "timeline": sinking, "seconds": 2}).json()["enters_surface_at"]
        == 1
    )


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"context": {"source": "/etc/passwd"}}, "no example named"),
        ({"settings": {"model": "owner/name"}}, "model is one of mini"),
        ({"settings": {"seconds": 61}}, "up to 60 s"),
        ({"settings": {"size": 2048}}, "up to 1080 pixels"),
        ({"timeline": {"clips": [{"source": {"kind": "preset", "name": "fly"}}]}}, "'fly' is not a preset"),
    ],
)
def test_an_impossible_order_is_refused_before_it_joins_the_queue(caller, changes, cause):
    order = {"context": CONTEXT, "timeline": {}, "settings": {}} | changes
    assert cause in caller()("generate", order).json()["error"]


def test_a_future_can_keep_its_sources_shape_and_rate(caller, tmp_path_factory):
    call, video = caller(), {"id": "cd" * 16, "name": "wide.mp4"}
    write_video(
        np.full((6, 64, 96, 3), 128, np.uint8), path := tmp_path_factory.mktemp("own") / "wide.mp4", 30
    )
    call("upload", params=video, content=path.read_bytes())
    settings = {"seconds": 1, "size": 64, "aspect": "source", "source_rate": True}
    events = call("generate", {"context": {"source": video}, "timeline": {}, "settings": settings}).text
    made = call("download", json.loads(events.split("data: ")[-1])["video"])
    with av.open(BytesIO(made.content)) as result:
        assert [(frame.width, frame.height) for frame in result.decode(video=0)] == [(96, 64)] * 30
