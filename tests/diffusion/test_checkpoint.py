from unittest.mock import Mock

import pytest
import torch
from huggingface_hub.errors import GatedRepoError, LocalEntryNotFoundError, RepositoryNotFoundError

from egocontrol.diffusion import checkpoint, hub
from egocontrol.diffusion.checkpoint import load_checkpoint, save_checkpoint
from egocontrol.errors import InputError


@pytest.fixture(autouse=True)
def download(monkeypatch):
    mock = Mock(side_effect=AssertionError("the hub was asked"))
    monkeypatch.setattr(hub, "snapshot_download", mock)
    return mock


@pytest.fixture
def saved(tiny, tmp_path):
    save_checkpoint(tiny(), tmp_path / "mini", shard_bytes=150_000)
    return tmp_path / "mini"


@pytest.mark.parametrize("half", [False, True])
def test_a_checkpoint_round_trips_over_an_older_one(tiny, saved, half):
    denoiser = tiny(stem=(8, 8))
    (saved / "notes.txt").touch()
    save_checkpoint(denoiser, saved, half=half, shard_bytes=200_000)
    loaded = load_checkpoint(saved)
    assert loaded.config == denoiser.config
    expected = (denoiser.half().float() if half else denoiser).state_dict()
    torch.testing.assert_close(loaded.cpu().state_dict(), expected, atol=0, rtol=0, check_stride=True)
    assert max(path.stat().st_size for path in saved.iterdir()) < 210_000
    assert (saved / "notes.txt").exists()


def test_names_and_hub_ids_load(tiny, saved, download, monkeypatch):
    monkeypatch.setattr(checkpoint, "BUNDLED", saved.parent)
    assert load_checkpoint("mini").config == tiny().config
    with pytest.raises(InputError, match="egocontrol train mini-direct"):
        load_checkpoint("mini-direct")
    download.side_effect = [str(saved)]
    assert load_checkpoint("owner/name").config == tiny().config


@pytest.mark.parametrize(
    ("source", "error", "advice"),
    [
        ("cosmos-2b", GatedRepoError("403", response=Mock(headers={})), "accept its licence"),
        ("owner/name", RepositoryNotFoundError("404", response=Mock(headers={})), "check the name"),
        ("owner/name", LocalEntryNotFoundError("offline"), "could not be downloaded"),
        ("minni", AssertionError(), "neither a folder nor a hub id"),
    ],
)
def test_a_model_that_cannot_be_had_says_what_to_do(download, source, error, advice):
    download.side_effect = error
    with pytest.raises(InputError, match=advice):
        load_checkpoint(source)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"egocontrol_version": 1', '"egocontrol_version": 7', "version 7"),
        ("egocontrol_version", "other_version", "not the config"),
        ('"layers": 2', '"layers": 3', "do not match"),
        ('"rho"', '"roh"', "model.sampler.roh"),
    ],
)
def test_a_config_that_does_not_fit_is_refused(saved, old, new, cause):
    (saved / "config.json").write_text((saved / "config.json").read_text().replace(old, new))
    with pytest.raises(InputError, match=cause):
        load_checkpoint(saved)


def test_damaged_and_missing_shards_are_refused(saved):
    shard = min(saved.glob("*.safetensors"))
    shard.write_bytes(shard.read_bytes()[:-9])
    with pytest.raises(InputError, match="damaged"):
        load_checkpoint(saved)
    shard.unlink()
    with pytest.raises(InputError, match="incomplete"):
        load_checkpoint(saved)


def test_a_failed_save_loses_nothing(tiny, saved):
    before = {path: path.read_bytes() for path in saved.iterdir()}
    overflowing = tiny()
    next(overflowing.parameters()).data.fill_(1e6)
    with pytest.raises(FloatingPointError):
        save_checkpoint(overflowing, saved, half=True)
    assert {path: path.read_bytes() for path in saved.iterdir()} == before

    (saved / "config.json").write_text("{}")
    with pytest.raises(InputError):
        save_checkpoint(tiny(), saved)
    assert (saved / "config.json").read_text() == "{}"
