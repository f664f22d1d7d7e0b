import pytest
import torch

from egocontrol.diffusion.config import ModelConfig, NetworkConfig, PoseConfig, SamplerConfig
from egocontrol.diffusion.denoiser import Denoiser


@pytest.fixture
def tiny():
    """Makes a small denoiser. Unless it is `fresh`, its zeroed layers hold random weights."""

    def make(*, fresh=False, modulation=True, cross_attention=True, **network):
        pose = PoseConfig(modulation, cross_attention, hidden_width=8, token_width=16)
        network = NetworkConfig(4, width=32, heads=2, layers=2, adaln_rank=4, pose=pose, **network)
        torch.manual_seed(0)
        denoiser = Denoiser(ModelConfig("direct", 8, network, sampler=SamplerConfig(steps=3)))
        for weight in denoiser.parameters():
            if not fresh and not weight.any():
                torch.nn.init.normal_(weight, std=0.1)
        return denoiser

    return make
