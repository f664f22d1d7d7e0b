"""The EDM denoiser around the network, and its loss (Eq. 1-2)."""

import math
from dataclasses import dataclass, replace
from typing import Self

import torch
from jaxtyping import Bool, Float
from torch import Tensor, nn

from egocontrol.diffusion.config import ModelConfig, NoiseConfig
from egocontrol.diffusion.network import Latents, Network
from egocontrol.diffusion.pose_control import Pose

_KNOWN_SIGMA = 1e-4


@dataclass(frozen=True, eq=False)
class Condition:
    """What the denoiser is told."""

    pose: Pose
    clean: Latents
    """Read only where `known` holds."""
    known: Bool[Tensor, "#batch 1 #time #height #width"]
    """With a height and width of 1 it marks whole frames, which then get a timestep of their own."""
    extra: Float[Tensor, "batch extra time height width"] | None = None

    def dropped(self, samples: Bool[Tensor, "#batch"]) -> Self:
        """These samples with their known part blanked, as guidance needs."""
        return replace(self, clean=self.clean.masked_fill(samples.view(-1, 1, 1, 1, 1), 0))


class Denoiser(nn.Module):
    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        self.config = config
        self.network = Network(config.network)

    @property
    def device(self) -> torch.device:
        return next(self.parameters()).device

    def forward(self, noisy: Latents, sigma: Float[Tensor, "#batch"], condition: Condition) -> Latents:
        """The estimate of the clean latents."""
        sigma = sigma.expand(len(noisy)).view(-1, 1, 1, 1, 1)
        c_skip, c_out, c_in = _preconditioning(sigma, self.config.noise)
        known = condition.known
        inputs = [torch.where(known, condition.clean, c_in * noisy), known.expand_as(noisy[:, :1])]
        if condition.extra is not None:
            inputs.append(condition.extra)
        if known.shape[-2:] == (1, 1):
            sigma = torch.where(known, _KNOWN_SIGMA, sigma)
        output = self.network(torch.cat(inputs, 1), (sigma / (1 + sigma)).flatten(1), condition.pose)
        return torch.where(known, condition.clean, c_skip * noisy + c_out * output.float())

    def loss(self, target: Latents, condition: Condition, weight: Latents | float = 1.0) -> Float[Tensor, ""]:
        """The weighted mean of Eq. 2 over what is not known. `weight` broadcasts against `target`."""
        sigma = _training_sigmas(len(target), target.shape[2], self.config.noise).to(target.device)
        spread = sigma.view(-1, 1, 1, 1, 1)
        estimate = self(target + spread * torch.randn_like(target), sigma, condition)
        _, c_out, _ = _preconditioning(spread, self.config.noise)
        weight = (weight * ~condition.known).expand_as(target)
        return (weight * ((estimate - target) / c_out).square()).sum() / weight.sum().clamp(min=1e-6)


def _preconditioning(sigma: Tensor, noise: NoiseConfig) -> tuple[Tensor, Tensor, Tensor]:
    """c_skip, c_out and c_in."""
    if noise.preconditioning == "cosmos":
        return 1 / (1 + sigma), -sigma / (1 + sigma), 1 / (1 + sigma)
    c_in = (sigma**2 + noise.sigma_data**2).rsqrt()
    return (noise.sigma_data * c_in) ** 2, sigma * noise.sigma_data * c_in, c_in


def _training_sigmas(count: int, frames: int, noise: NoiseConfig) -> Float[Tensor, " count"]:
    """One from each of `count` equally likely bands, which steadies the gradient of a small batch."""
    quantiles = ((torch.randperm(count) + torch.rand(count)) / count).clamp(1e-5, 1 - 1e-5)
    usual = math.sqrt(frames) * (noise.log_mean + noise.log_std * torch.special.ndtri(quantiles)).exp()
    loud = torch.empty(count).uniform_(*map(math.log, noise.loud_range)).exp()
    return torch.where(torch.rand(count) < noise.loud_share, loud, usual)
