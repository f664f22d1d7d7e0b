import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from safetensors.torch import load_file
from torch import nn

from egocontrol.errors import InputError
from egocontrol.training.trainer import STATE_FILE, Settings, train

SETTINGS = Settings(steps=12, learning_rate=1e-2, warmup=2, checkpoint_every=4, bf16=False)


def make_model(width=16):
    torch.manual_seed(0)
    layers = [
        nn.Conv2d(2, width, 3, padding=1),
        nn.SiLU(),
        nn.Dropout(0.1),
        nn.Conv2d(width, 2, 3, padding=1),
    ]
    return nn.Sequential(*layers).to(memory_format=torch.channels_last)


def batch(step, rng):
    return {"image": torch.from_numpy(rng.standard_normal((4, 2, 6, 6), np.float32))}


def loss(model, batch):
    return {"loss": (model(batch["image"]) - batch["image"].flip(1)).square().mean()}


def flat(model):
    return torch.cat([weight.detach().flatten() for weight in model.parameters()])


@pytest.mark.parametrize("optimizer", ["adamw", "muon"])
def test_training_lowers_the_loss_and_moves_every_weight(tmp_path, optimizer):
    settings = replace(SETTINGS, steps=60, optimizer=optimizer, checkpoint_every=30, bf16=True)
    trained = train(make_model(), loss, batch, settings, tmp_path, lambda _: np.zeros((4, 4, 3), np.uint8))
    held_out = batch(0, np.random.default_rng(99))
    assert loss(trained, held_out)["loss"] < 0.2 * loss(make_model().eval(), held_out)["loss"]
    assert (flat(trained) != flat(make_model())).all()
    assert len(list(tmp_path.glob("sheet-*.png"))) == 2


@pytest.mark.parametrize("optimizer", ["adamw", "muon"])
def test_a_resumed_run_equals_an_unbroken_one(tmp_path, optimizer):
    settings = replace(SETTINGS, optimizer=optimizer, accumulation=2)
    steps = []

    def interrupted(step, rng):
        steps.append(step)
        if len(steps) == 13:
            raise KeyboardInterrupt
        return batch(step, rng)

    with pytest.raises(KeyboardInterrupt):
        train(make_model(), loss, interrupted, settings, tmp_path / "broken")
    resumed = train(make_model(), loss, interrupted, settings, tmp_path / "broken")
    assert steps[13] == 4
    assert torch.equal(flat(resumed), flat(train(make_model(), loss, batch, settings, tmp_path / "whole")))


def poisoned(steps):
    return lambda step, rng: {"image": batch(step, rng)["image"] * (torch.nan if step in steps else 1)}


def test_one_bad_batch_is_skipped(tmp_path):
    assert flat(train(make_model(), loss, poisoned({5}), SETTINGS, tmp_path)).isfinite().all()


def test_lasting_nans_stop_the_run_and_keep_the_checkpoint(tmp_path):
    train(make_model(), loss, batch, SETTINGS, tmp_path)
    good = (tmp_path / STATE_FILE).read_bytes()
    with pytest.raises(FloatingPointError):
        train(make_model(), loss, poisoned(range(99)), replace(SETTINGS, steps=99), tmp_path)
    assert (tmp_path / STATE_FILE).read_bytes() == good


def test_frozen_weights_stay_and_are_not_saved(tmp_path):
    model = make_model()
    model[0].requires_grad_(False)
    assert torch.equal(flat(train(model, loss, batch, SETTINGS, tmp_path)[0]), flat(make_model()[0]))
    assert "model/0.weight" not in load_file(tmp_path / STATE_FILE)


def test_another_models_run_is_refused(tmp_path):
    train(make_model(), loss, batch, SETTINGS, tmp_path)
    with pytest.raises(InputError, match="another model"):
        train(make_model(width=8), loss, batch, SETTINGS, tmp_path)


def test_two_processes_give_the_same_update_as_one(tmp_path):
    launch = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", "--standalone"]
    subprocess.run([*launch, "--local-addr=127.0.0.1", __file__, tmp_path / "two"], check=True, timeout=300)
    train(make_model(), loss, batch, replace(SETTINGS, accumulation=2), tmp_path / "one")
    torch.testing.assert_close(*(load_file(tmp_path / run / STATE_FILE) for run in ("one", "two")))


if __name__ == "__main__":
    train(make_model(), loss, batch, SETTINGS, Path(sys.argv[1]))
