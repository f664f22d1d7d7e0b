"""NVIDIA's pretrained transformer, from which the paper starts."""

import torch

from egocontrol.diffusion.config import ModelConfig
from egocontrol.diffusion.denoiser import Denoiser
from egocontrol.diffusion.hub import fetch
from egocontrol.errors import InputError

BASE_FILE = "model-480p-16fps.pt"


def untrained(config: ModelConfig) -> Denoiser:
    """A model as our training finds it: the config's base, if it has one, with the pose pathways at zero."""
    if config.base is None:
        return Denoiser(config)
    path = fetch(config.base, [BASE_FILE]) / BASE_FILE
    if not path.is_file():
        raise InputError(f"{config.base} has no {BASE_FILE}")

    # Importing this takes seconds, which no other model should pay.
    from diffusers.loaders.single_file_utils import convert_cosmos_transformer_checkpoint_to_diffusers

    weights = torch.load(path, "cpu", weights_only=True, mmap=True)
    denoiser = Denoiser(config)
    denoiser.network.transformer.load_state_dict(convert_cosmos_transformer_checkpoint_to_diffusers(weights))
    return denoiser
