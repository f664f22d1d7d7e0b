from dataclasses import replace

import numpy as np
import pytest
from safetensors.torch import load_file

import egocontrol
from egocontrol.perception.head import Head
from egocontrol.training import photographs
from egocontrol.training.recipes import RECIPES
from egocontrol.training.simulator import library
from egocontrol.training.simulator.clips import Clip


@pytest.fixture(autouse=True)
def without_debian_packages(monkeypatch, tmp_path):
    monkeypatch.setattr(library, "FOLDER", tmp_path / "absent")
    monkeypatch.setattr(photographs, "FOLDER", tmp_path / "absent")
    for cached in (library.catalogue, photographs.photographs):
        cached.cache_clear()
    yield
    for cached in (library.catalogue, photographs.photographs):
        cached.cache_clear()


def run(name, folder):
    recipe = RECIPES[name]
    replace(recipe, settings=replace(recipe.settings, steps=2), batch_size=2, examples=2).run(
        folder, folder / "cache"
    )
    assert list(folder.glob("sheet-*.png"))


def test_the_perception_recipe_makes_a_head(tmp_path):
    run("perception", tmp_path)
    Head().load_state_dict(load_file(tmp_path / "perception.safetensors"))


@pytest.mark.parametrize("name", ["mini", "mini-direct"])
def test_a_recipe_makes_a_model_that_generates(name, tmp_path):
    run(name, tmp_path)
    frames = egocontrol.generate("meadow", "turn-left", model=str(tmp_path), size=64, seconds=2.5).frames()
    assert frames.shape == (40, 64, 64, 3)


def test_a_clip_repeats_and_its_labels_are_exact():
    clip = Clip.random(0, 21, "reach-right")
    footage, again = clip.film(48, [0, 20]), Clip.random(0, 21, "reach-right").film(48, [20])
    assert np.array_equal(footage.frames[1], again.frames[0])
    assert footage.wearer[1].mean() > footage.wearer[0].mean() + 0.01
    camera = clip.placed.T_world_camera[0]
    heights = camera[2, 3] + footage.ranges[0] * (clip.lens.rays(48, 48) @ camera[2, :3])
    assert heights.min() > -0.001
