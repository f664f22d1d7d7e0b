import signal
import socket
import subprocess
import sys

import av
import numpy as np
import pytest

from egocontrol.cli import COMMANDS, main
from egocontrol.examples import examples
from egocontrol.geometry.lens import Lens
from egocontrol.motion.formats import write_motion
from egocontrol.motion.presets import preset
from egocontrol.motion.timeline import Timeline
from egocontrol.project import ContextChoice, Project, write_project
from egocontrol.request import Options, check_request
from egocontrol.video import read_clip, write_video


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inputs")
    write_video(
        np.random.default_rng(0).integers(256, size=(16, 64, 64, 3), dtype=np.uint8), folder / "clip.mp4"
    )
    (folder / "cut.mp4").write_bytes((folder / "clip.mp4").read_bytes()[:-2000])
    (folder / "empty.mp4").touch()
    (folder / "text.mp4").write_text("words")
    (folder / "link.mp4").hardlink_to(folder / "clip.mp4")
    write_motion(preset("walk"), folder / "walk.npz")
    arrays = dict(np.load(folder / "walk.npz"))
    arrays["segment_tXYZ"][5] = np.nan
    np.savez(folder / "nan.npz", **arrays)
    (folder / "long.txt").write_text("".join(f"{second} 0 0 0 0 0 0 1\n" for second in range(700)))
    return folder


@pytest.fixture(autouse=True)
def in_inputs(inputs, monkeypatch):
    monkeypatch.chdir(inputs)


REFUSALS = {
    "missing.mp4 walk": "missing.mp4 does not exist",
    "empty.mp4 walk": "empty.mp4 is empty",
    "cut.mp4 walk": "cut.mp4 is truncated",
    "text.mp4 walk": "not a video or a photo",
    "nowhere walk": "the examples, which are",
    "clip.mp4 wlak": "the presets, which are idle, walk",
    "clip.mp4 missing.bvh": "missing.bvh does not exist",
    "clip.mp4 nan.npz": "NaN",
    "clip.mp4 clip.mp4": "not a motion",
    "clip.mp4 long.txt": "at most 600 s",
    "walk clip.mp4": "swapped",
    "walk.npz clip.mp4": "swapped",
    "walk.npz walk": "walk.npz is a motion",
    "clip.mp4": "missing motion",
    "clip.mp4 walk --at 3": "lasts 1.00 s",
    "clip.mp4 walk.npz --motion-at 3": "lasts 2.00 s",
    "clip.mp4 walk --motion-at 1": "is for motion files",
    "clip.mp4 walk --seconds 0": "seconds must be",
    "clip.mp4 walk --seconds nan": "seconds must be",
    "clip.mp4 walk --seconds two": "--seconds takes",
    "clip.mp4 walk --size 101": "even",
    "clip.mp4 walk --seed -1": "seed must be",
    "clip.mp4 walk --control feet": "body, head, none",
    "clip.mp4 walk --lens pinhole:200": "10 to 150",
    "clip.mp4 walk --model minni": "is not mini",
    "clip.mp4 walk --model ./run": "is not mini",
    f"clip.mp4 walk --out {'long' * 80}.mp4": "too long",
    "clip.mp4 walk --speed 2": "--speed",
    "clip.mp4 walk --out nowhere/a.mp4": "no folder nowhere",
    "clip.mp4 walk --out .": "a folder",
    "clip.mp4 walk --out link.mp4": "also an input",
    "clip.mp4 walk --out a.gif": "end in .mp4",
    "clip.mp4 walk --fps 30 --source-fps": "either",
    "clip.mp4 walk --smplx .": "has no SMPLX_NEUTRAL.npz",
}


@pytest.mark.parametrize("arguments", REFUSALS)
def test_a_refusal_is_one_line_that_names_its_cause(arguments, inputs, capfd):
    before = {path: path.read_bytes() for path in inputs.iterdir()}
    assert main(["generate", *arguments.split(), *["--out", "out.mp4"] * ("--out" not in arguments)]) == 2
    (line,) = capfd.readouterr().err.splitlines()
    assert REFUSALS[arguments] in line
    assert {path: path.read_bytes() for path in inputs.iterdir()} == before


def test_a_busy_port_is_named(capfd):
    with socket.create_server(("127.0.0.1", 0)) as other:
        assert main(["serve", "--port", str(other.getsockname()[1])]) == 2
    assert "is in use" in capfd.readouterr().err


def test_a_licensed_mesh_is_never_served_to_other_machines(capfd):
    assert main(["serve", "--host", "0.0.0.0", "--smplx", "."]) == 2
    assert "to every visitor" in capfd.readouterr().err


def test_help_lists_every_command(capfd):
    assert main(["--help"]) == 0
    text = capfd.readouterr().out
    assert all(f"  {name} " in text for name in COMMANDS)


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [("generate --help", "numpy"), ("generate clip.mp4 nan.npz --out a.mp4", "torch")],
)
def test_help_and_refusals_import_nothing_slow(arguments, unwanted):
    code = "from egocontrol.cli import main; main()"
    run = subprocess.run(
        [sys.executable, "-X", "importtime", "-c", code, *arguments.split()], capture_output=True, text=True
    )
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "tyro" in imported
    assert unwanted not in imported


def test_a_motion_file_starts_where_asked():
    request = check_request("clip.mp4", "walk.npz", Options(motion_at=0.5))
    assert request.motion.positions == pytest.approx(preset("walk").positions[8:], abs=1e-4)
    assert request.lens is None


def test_every_example_opens_with_its_own_lens_unless_told_otherwise():
    for name, example in examples().items():
        request = check_request(name, "walk", Options())
        assert request.context == example.path
        assert request.lens == (None if example.lens in (None, "auto") else Lens.parse(example.lens))
        assert check_request(name, "walk", Options(lens="fisheye:123")).lens == Lens("fisheye", 123)


def test_a_project_file_is_a_motion(tmp_path):
    project = Project(context=ContextChoice(source="gone"), timeline=Timeline.of_preset("wave"))
    write_project(project, None, path := tmp_path / "mine.egoproj")
    assert check_request("clip.mp4", path, Options(motion_at=0.5)).motion.seconds == 1.5


def test_the_output_is_a_video_at_the_rate_asked_for_or_a_folder_of_pngs(tmp_path):
    write_video(read_clip("clip.mp4", seconds=0.25), source := tmp_path / "24.mp4", 24)
    job = ["generate", str(source), "idle", "--size", "64", "--seconds", "0.25", "--steps", "1"]
    assert main([*job, "--source-fps", "--out", str(tmp_path / "a.mp4")]) == 0
    with av.open(tmp_path / "a.mp4") as video:
        assert (video.streams.video[0].average_rate, video.streams.video[0].frames) == (24, 6)
    assert main([*job, "--out", str(tmp_path / "frames")]) == 0
    assert sorted(path.name for path in (tmp_path / "frames").iterdir()) == [f"0000{n}.png" for n in "1234"]


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP])
def test_a_stopped_command_keeps_the_old_file_and_leaves_no_other(tmp_path, stop):
    (out := tmp_path / "a.mp4").write_text("old")
    endless = """
import itertools, signal, sys, types, numpy
from egocontrol.cli import main
from egocontrol.options import Options
signal.signal(signal.SIGHUP, signal.SIG_DFL)
def chunks():
    yield (chunk := numpy.zeros((200, 64, 64, 3), "uint8"))
    print("writing", flush=True)
    yield from itertools.repeat(chunk)
future = types.SimpleNamespace(chunks=chunks, frame_count=None, options=Options())
sys.modules["egocontrol.pipeline"] = types.SimpleNamespace(render=lambda _: future)
sys.exit(main())
"""
    command = [sys.executable, "-c", endless, "generate", "clip.mp4", "walk", "--out", out]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as run:
        assert run.stdout.readline() == "writing\n"
        run.send_signal(stop)
        assert (run.communicate()[1], run.returncode) == ("egocontrol: interrupted\n", 130)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
