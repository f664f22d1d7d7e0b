from unittest.mock import Mock

import numpy as np
import pytest

from egocontrol.cli import main
from egocontrol.diffusion.checkpoint import load_checkpoint
from egocontrol.diffusion.presets import MINI_DIRECT
from egocontrol.training.shards import cache_examples


def test_preparation_resumes_and_reads_back_what_it_made(tmp_path):
    def example(index):
        return {"row": np.full(3, index), "index": np.array(index)}

    with pytest.raises(KeyboardInterrupt):
        cache_examples(tmp_path, Mock(side_effect=[*map(example, range(6)), KeyboardInterrupt]), 10, 4)
    make = Mock(side_effect=example)
    batch = cache_examples(tmp_path, make, 10, 4).read([9, 0, 5, 5])
    assert make.call_count == 6
    assert batch["index"].tolist() == batch["row"][:, 2].tolist() == [9, 0, 5, 5]


def test_a_recipe_ends_in_a_model_that_loads(tmp_path):
    pytest.importorskip("embreex")
    options = ["--steps", "2", "--examples", "1", "--batch-size", "1"]
    assert main(["train", "mini-direct", "--out", str(tmp_path), *options]) == 0
    assert load_checkpoint(tmp_path).config == MINI_DIRECT
    assert (tmp_path / "sheet-000002.png").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("maxi --out run", "the recipes are"),
        ("mini-direct --out run --steps 0", "steps must be above 0"),
        ("mini-direct --out run --batch-size -1", "batch_size must be above 0"),
        ("mini-direct --out run --learning-rate nan", "learning_rate must be above 0"),
        ("mini-direct --out run --base .", "--base does not apply"),
        ("mini-direct --out config.json", "cannot use config.json"),
        ("mini-direct --out .", "no run to resume"),
        ("cosmos-2b --out run --base missing", "missing is not a folder"),
    ],
)
def test_bad_options_get_one_line_before_any_work(tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "config.json").touch()
    assert main(["train", *arguments.split()]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert [path.name for path in tmp_path.iterdir()] == ["config.json"]
