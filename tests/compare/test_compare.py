"""Comparisons by the bundled model, small and short."""

import json
import shutil
import zipfile

import numpy as np
import pytest
from PIL import Image

from egocontrol import generate, pipeline
from egocontrol.cli import main
from egocontrol.compare import compare
from egocontrol.diffusion.checkpoint import BUNDLED
from egocontrol.examples import examples
from egocontrol.motion.formats import write_motion
from egocontrol.motion.presets import preset
from egocontrol.motion.timeline import Recording
from egocontrol.project import ContextChoice, Project, Recorded, write_project
from egocontrol.project.model import ComparedContext, ComparedMotion, Comparison
from egocontrol.records import Stored
from egocontrol.video import read_clip, write_video

SMALL = {"size": 64, "steps": 1}
EXAMPLE = next(iter(examples()))


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    """pan.mp4 turns to the left for 2 s."""
    folder = tmp_path_factory.mktemp("inputs")
    (photo,) = read_clip(examples()[EXAMPLE].path, seconds=0, short_side=256)
    write_video([photo[60:188, 120 - 3 * frame :][:, :128] for frame in range(32)], folder / "pan.mp4")
    write_motion(preset("wave", 1), folder / "wave.npz")
    (folder / "still.txt").write_text("0 0 0 0 0 0 0 1\n1 0 0 0 0 0 0 1\n")
    (folder / "long.txt").write_text("".join(f"{second} 0 0 0 0 0 0 1\n" for second in range(500)))
    config = shutil.copytree(BUNDLED / "mini", folder / "head-only") / "config.json"
    header = json.loads(config.read_text())
    header["model"]["controls"] = ["head"]
    config.write_text(json.dumps(header))
    return folder


@pytest.fixture(autouse=True)
def in_inputs(inputs, monkeypatch):
    monkeypatch.chdir(inputs)


def test_one_analysis_serves_all_motions_and_each_cell_is_what_generate_makes(monkeypatch):
    analyses, analyse = [], pipeline.analyse
    monkeypatch.setattr(pipeline, "analyse", lambda *given: analyses.append(given) or analyse(*given))
    motions = ["turn-left", "wave.npz", "still.txt"]
    cells = compare(["pan.mp4"], motions, lens=["pinhole:61"], seeds=[7], seconds=0.5, **SMALL)
    assert len(analyses) == 1
    assert [cell.title for cell in cells] == ["turn-left", "wave", "still"]
    assert [cell.caption for cell in cells[1:]] == [
        f"pan · {c} · mini · seed 7" for c in ("full body", "head only")
    ]
    assert [cell.poses is None for cell in cells] == [False, False, True]
    for cell, motion in zip(cells, motions, strict=True):
        alone = generate("pan.mp4", motion, lens="pinhole:61", seed=7, seconds=0.5, **SMALL)
        assert np.array_equal(cell.frames[1:], alone.frames())


def test_the_motion_that_happened_scores_best_and_comes_nearest_to_where_it_ended(tmp_path):
    turns = {"left": -1, "right": 1}
    for name, sign in turns.items():
        half = sign * np.radians(10) / 2  # 24 pixels, at this lens's centre
        (tmp_path / f"{name}.txt").write_text(
            f"0 0 0 0 0 0 0 1\n0.5 0 0 0 0 {np.sin(half)} 0 {np.cos(half)}\n"
        )
    Image.fromarray(read_clip("pan.mp4", 1.5, seconds=0)[0]).save(goal := tmp_path / "goal.png")
    motions = [tmp_path / f"{name}.txt" for name in turns]
    truth, left, right = compare(["pan.mp4"], motions, at=[1], lens=["pinhole:50"], goal=goal, **SMALL)
    assert (truth.title, len(truth.frames), truth.approach) == ("ground truth", 9, None)
    assert np.array_equal(truth.frames[0], left.frames[0])
    assert left.scores["SSIM"].mean() > right.scores["SSIM"].mean() + 10
    assert left.scores["DINO distance"].mean() < right.scores["DINO distance"].mean()
    assert (left.heading, right.heading) == ("#1 left", "#2 right")
    assert left.approach.second > 0.3 > right.approach.second


def test_each_model_takes_the_fullest_control_that_it_knows():
    cells = compare(EXAMPLE, "idle", models=["mini", "head-only"], seconds=0.125, poses=False, **SMALL)
    assert [cell.title for cell in cells] == ["mini", "head-only"]
    assert ["head only" in cell.caption for cell in cells] == [False, True]


def test_the_project_remakes_the_figure_without_its_inputs(inputs, tmp_path, monkeypatch, capsys):
    arguments = "--context pan.mp4 --at 1.8 --motion wave.npz --motion-at 0.25 --control none --control body"
    small = "--seconds 0.25 --size 64 --steps 1 --columns 2"
    outs = [str(tmp_path / f"a.{ending}") for ending in ("png", "pdf", "mp4")]
    assert main(["compare", *arguments.split(), *small.split(), "--out", *outs]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()[:3]] == ["SSIM", "no", "full"]
    assert str(inputs).encode() not in zipfile.ZipFile(tmp_path / "a.figure.egoproj").read("project.json")

    monkeypatch.chdir(tmp_path)
    first = (tmp_path / "a.png").read_bytes()
    (tmp_path / "a.png").unlink()
    assert main(["compare", "--project", "a.figure.egoproj", "--out", "a.png"]) == 0
    assert (tmp_path / "a.png").read_bytes() == first
    assert main(["compare", "--project", "a.figure.egoproj", "--seed", "1", "--out", "a.png"]) == 2
    assert "also an input" in capsys.readouterr().err
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.figure.egoproj", "a.mp4", "a.pdf", "a.png"]


def test_a_studio_project_gives_its_scene_and_the_motion_recorded_with_it(inputs, tmp_path):
    files = {name: Stored.new(name) for name in ("pan.mp4", "wave.npz")}
    recorded = Recorded(recording=Recording(file=files["wave.npz"]), offset=-0.75)
    project = Project(name="Mine", context=ContextChoice(source=files["pan.mp4"], at=1.25, recorded=recorded))
    write_project(project, lambda file: inputs / file.name, path := tmp_path / "mine.egoproj")
    quick = {"seconds": 0.125, "truth": False, **SMALL}
    assert [cell.title for cell in compare(project=path, **quick)] == ["Mine"]

    comparison = Comparison(
        contexts=[ComparedContext(label="pan", context="studio")],
        motions=[ComparedMotion(label="recorded", motion="recorded")],
    )
    write_project(
        project.model_copy(update={"comparison": comparison}), lambda file: inputs / file.name, path
    )
    (cell,) = compare(project=path, **quick)
    alone = generate("pan.mp4", "wave.npz", at=1.25, motion_at=0.5, seconds=0.125, **SMALL)
    assert np.array_equal(cell.frames[1:], alone.frames())


REFUSALS = {
    "--motion walk": "at least one context",
    "--context pan.mp4": "at least one motion",
    "--context missing.mp4 --context pan.mp4 --motion walk": "missing.mp4 does not exist",
    "--context wave.npz --motion walk": "wave.npz is not a video",
    "--context pan.mp4 --motion pan.mp4": "pan.mp4",
    "--context pan.mp4 --motion walk --at 1 2": "one for each context",
    "--context pan.mp4 --motion walk --at -1": "at must be",
    "--context pan.mp4 --motion walk --at 9": "lasts 2.00 s",
    "--context pan.mp4 --motion walk --motion-at 1": "is for motion files",
    "--context pan.mp4 --motion walk --lens zoom": "lens 'zoom'",
    "--context pan.mp4 --motion walk --goal wave.npz": "not a video or a photo",
    "--context pan.mp4 --motion walk --seed 1 1": "same seed",
    "--context pan.mp4 --motion walk --model mini mini": "same model",
    "--context pan.mp4 --motion walk --seconds nan": "seconds",
    "--context pan.mp4 --motion walk --columns 0": "columns must be",
    "--context pan.mp4 --motion long.txt": "more than a comparison holds",
    "--context pan.mp4 --motion walk idle wave --control body head none --seed 0 1 2": "27 cells",
    "--context pan.mp4 --motion walk --model mini head-only --control body": "for control head, not body",
    "--context pan.mp4 --motion walk --out a.gif": ".mp4, .png or .pdf",
    "--context pan.mp4 --motion walk --out pan.mp4": "also an input",
    "--project pan.mp4": "not a project file",
}


@pytest.mark.parametrize("arguments", REFUSALS)
def test_a_refusal_is_one_line_and_comes_before_any_analysis(arguments, inputs, capfd, monkeypatch):
    monkeypatch.delattr(pipeline, "load_context")
    before = set(inputs.iterdir())
    assert main(["compare", *arguments.split(), "--out", "a.png"]) == 2
    (line,) = capfd.readouterr().err.splitlines()
    assert REFUSALS[arguments] in line
    assert set(inputs.iterdir()) == before
