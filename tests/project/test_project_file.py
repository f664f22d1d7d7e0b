import json
from pathlib import Path
from zipfile import ZipFile

import av
import numpy as np
import pytest

from egocontrol.errors import InputError
from egocontrol.motion.formats import write_motion
from egocontrol.motion.place import place
from egocontrol.motion.placed import Stance
from egocontrol.motion.presets import preset
from egocontrol.motion.timeline import Clip, Key, Recording, Timeline
from egocontrol.project import ContextChoice, Project, Recorded, read_arrangement, read_project, write_project
from egocontrol.records import Stored
from egocontrol.video import read_after, read_clip

PLACE = "+48.8577+002.2950/"
VIDEO, TAKE = Stored.new("../../holiday.mp4"), Recording(file=Stored.new("take.npz"))
PROJECT = Project(
    name="Tür",
    context=ContextChoice(source=VIDEO, at=15, eye_height=1.3, recorded=Recorded(recording=TAKE, offset=-12)),
    timeline=Timeline(clips=[Clip(source=TAKE, start=1)], keys=[Key(time=1, shift=(0, 0, -0.1))]),
)


@pytest.fixture
def saved(tmp_path):
    with av.open(tmp_path / VIDEO.id, "w", format="mp4") as video:
        video.metadata.update(location=PLACE, comment=PLACE)
        stream = video.add_stream("libx264", 16, {"g": "16"}, width=64, height=48)
        for level in range(20 * 16):
            video.mux(stream.encode(av.VideoFrame.from_ndarray(np.full((48, 64, 3), level // 2, np.uint8))))
        video.mux(stream.encode())
    write_motion(preset("walk", 4), tmp_path / TAKE.file.id, "native")
    write_project(PROJECT, lambda file: tmp_path / file.id, path := tmp_path / "work.egoproj")
    return path


def rewritten(path, change):
    with ZipFile(path) as old:
        members = {name: old.read(name) for name in old.namelist()}
    change(tree := json.loads(members["project.json"]))
    with ZipFile(path, "w") as new:
        for name, content in (members | {"project.json": json.dumps(tree)}).items():
            new.writestr(name, content)


def test_a_project_carries_its_context_but_not_where_it_was_filmed(saved, tmp_path):
    (folder := tmp_path / "opened").mkdir()
    opened = read_project(saved, lambda file: folder / file.safe_name)
    context, original = opened.context, tmp_path / VIDEO.id
    excerpt = folder / context.source.safe_name
    assert (opened.name, opened.timeline, context.eye_height) == ("Tür", PROJECT.timeline, 1.3)
    assert (read_clip(excerpt, context.at) == read_clip(original, 15)).all()
    assert (read_after(excerpt, context.at, 32) == read_after(original, 15, 32)).all()
    assert context.at < 15 and context.at + context.recorded.offset == pytest.approx(3)
    assert PLACE.encode() in original.read_bytes() and PLACE.encode() not in excerpt.read_bytes()
    assert len(list(folder.iterdir())) == 2


def test_a_project_is_a_motion(saved):
    body = place(read_arrangement(saved), Stance()).body
    assert body.seconds == 3
    assert body.positions[-1, 0, 2] == pytest.approx(preset("walk", 4).positions[-1, 0, 2] - 0.1)


def test_the_first_format_still_opens():
    arrangement = read_arrangement(Path(__file__).with_name("version-1.egoproj"))
    body = place(arrangement, Stance()).body
    assert [clip.source.kind for clip in arrangement.timeline.clips] == [
        "preset",
        "recording",
        "route",
        "drive",
    ]
    assert body.seconds == 4.5


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda tree: tree.update(version=7, novelty=1), "work.egoproj has version 7 of the project format"),
        (lambda tree: tree.pop("version"), "states no format version"),
        (lambda tree: tree["timeline"]["keys"][0].update(time=np.nan), "timeline.keys.0.time"),
        (lambda tree: tree["timeline"]["clips"][0]["source"]["file"].update(id="../../etc"), "file.id"),
        (lambda tree: tree["timeline"]["clips"][0]["source"]["file"].update(id="ab" * 8), "no item named"),
    ],
)
def test_a_project_that_cannot_be_read_is_refused_by_name(saved, change, cause):
    rewritten(saved, change)
    with pytest.raises(InputError, match=cause):
        read_arrangement(saved)


def test_a_truncated_project_is_refused(saved):
    saved.write_bytes(saved.read_bytes()[:-100])
    with pytest.raises(InputError, match="truncated"):
        read_arrangement(saved)
