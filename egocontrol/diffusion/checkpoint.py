"""A model on disk: a folder with a versioned config.json and safetensors files."""

import json
from dataclasses import dataclass, replace
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from huggingface_hub import split_torch_state_dict_into_shards
from pydantic import TypeAdapter, ValidationError
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file

from egocontrol.diffusion.base_weights import BASE_FILE, untrained
from egocontrol.diffusion.config import ModelConfig
from egocontrol.diffusion.denoiser import Denoiser
from egocontrol.diffusion.hub import fetch
from egocontrol.diffusion.presets import COSMOS_2B, COSMOS_REPOSITORY, PRESETS
from egocontrol.errors import InputError
from egocontrol.hardware import best_device

VERSION = 1
BUNDLED = Path(str(files("egocontrol.assets"))) / "weights"
BUNDLED_SHARD_BYTES = 9_500_000
_CONFIG, _WEIGHTS = "config.json", "denoiser*.safetensors"


@dataclass(frozen=True)
class _Header:
    egocontrol_version: int
    model: ModelConfig


def save_checkpoint(
    denoiser: Denoiser, folder: Path, *, half: bool = False, shard_bytes: int = 5_000_000_000
) -> None:
    """Replace the checkpoint in `folder`, and leave its other files alone."""
    if (folder / _CONFIG).exists():
        _read_config(folder)  # refuses to replace anything else
    dtype = torch.float16 if half else torch.float32
    weights = {name: weight.to("cpu", dtype).contiguous() for name, weight in denoiser.state_dict().items()}
    if not all(weight.isfinite().all() for weight in weights.values()):
        raise FloatingPointError(f"the weights are not finite as {dtype}")
    split = split_torch_state_dict_into_shards(
        weights, filename_pattern=_WEIGHTS.replace("*", "{suffix}"), max_shard_size=shard_bytes
    )
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder, prefix=".partial-") as scratch:
        for shard, names in split.filename_to_tensors.items():
            save_file({name: weights[name] for name in names}, Path(scratch, shard))
        header = TypeAdapter(_Header).dump_json(_Header(VERSION, denoiser.config), indent=2)
        Path(scratch, _CONFIG).write_bytes(header + b"\n")
        # The config goes first and comes back last, so that old and new shards never load as one model.
        for old in [folder / _CONFIG, *folder.glob(_WEIGHTS)]:
            old.unlink(missing_ok=True)
        for name in [*split.filename_to_tensors, _CONFIG]:
            Path(scratch, name).replace(folder / name)


def load_checkpoint(source: str | Path) -> Denoiser:
    """A bundled model's name, a folder or a hub id, ready to sample on the best device.

    NVIDIA's release loads as it is, and has never seen a pose.
    """
    base = COSMOS_REPOSITORY if source == "cosmos-2b" else str(source)
    if base == COSMOS_REPOSITORY or Path(base, BASE_FILE).expanduser().is_file():
        return untrained(replace(COSMOS_2B, base=base, controls=("none",))).to(best_device()).eval()
    if isinstance(source, str) and source in PRESETS:
        folder = BUNDLED / source
        if not folder.is_dir():
            raise InputError(
                f"{source} has no bundled weights: run `egocontrol train {source} --out FOLDER`, "
                "then pass that folder as the model"
            )
    else:
        folder = fetch(str(source), [_CONFIG, _WEIGHTS])

    config = _read_config(folder)
    with torch.device("meta"):
        denoiser = Denoiser(config)
    weights: dict[str, torch.Tensor] = {}
    try:
        for shard in sorted(folder.glob(_WEIGHTS)):
            weights |= load_file(shard)
    except SafetensorError as error:
        raise InputError(f"{shard} is damaged: {error}") from None
    expected = {name: weight.shape for name, weight in denoiser.state_dict().items()}
    if {name: weight.shape for name, weight in weights.items()} != expected:
        raise InputError(f"the weights in {folder} are incomplete, or do not match its {_CONFIG}")
    denoiser.to_empty(device=best_device()).load_state_dict(weights)
    return denoiser.eval()


def _read_config(folder: Path) -> ModelConfig:
    path = folder / _CONFIG
    try:
        text = path.read_text("utf-8-sig")
        version = int(json.loads(text)["egocontrol_version"])
    except FileNotFoundError:
        raise InputError(f"{folder} is not a checkpoint: it has no {_CONFIG}") from None
    except (ValueError, KeyError, TypeError):
        raise InputError(f"{path} is not the config of an EgoControl checkpoint") from None
    if version > VERSION:
        raise InputError(
            f"{path} has version {version}, and this egocontrol reads up to {VERSION}; upgrade it"
        )
    try:
        return TypeAdapter(_Header).validate_json(text, extra="forbid").model
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{path}: {'.'.join(map(str, first['loc']))}: {first['msg']}") from None
