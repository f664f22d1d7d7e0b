"""NVIDIA's pretrained transformer, from which the paper starts."""

import torch

from egocontrol.diffusion.config import ModelConfig
from egocontrol.diffusion.denoiser import Denoiser
from egocontrol.diffusion.hub import fetch
from egocontrol.errors import InputError

BASE_FILE = "model-480p-16fps.pt"


def load_base(config: ModelConfig, source: str) -> Denoiser:
    """A denoiser with the transformer from `source`, a hub id or a folder, and its pose pathways at zero."""
    # Importing this takes seconds, which no other model should pay.
    from diffusers.loaders.single_file_utils import convert_cosmos_transformer_checkpoint_to_diffusers

    path = fetch(source, [BASE_FILE]) / BASE_FILE
    if not path.is_file():
        raise InputError(f"{source} has no {BASE_FILE}")
    weights = torch.load(path, "cpu", weights_only=True, mmap=True)
    denoiser = Denoiser(config)
    denoiser.network.transformer.load_state_dict(convert_cosmos_transformer_checkpoint_to_diffusers(weights))
    return denoiser
