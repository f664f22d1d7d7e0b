"""From noise to latents in a few steps."""

from collections.abc import Callable
from itertools import pairwise

import torch
from jaxtyping import Float
from torch import Tensor

from egocontrol.diffusion.config import SamplerConfig
from egocontrol.diffusion.denoiser import Condition, Denoiser
from egocontrol.diffusion.network import Latents
from egocontrol.hardware import mixed_precision


@torch.no_grad()
def sample(
    denoiser: Denoiser, condition: Condition, generator: torch.Generator, config: SamplerConfig | None = None
) -> Latents:
    """Fill in what `condition` does not know. The generator is the CPU's, on every device."""
    config = config or denoiser.config.sampler
    device = denoiser.device
    blank = condition.dropped(torch.tensor(True, device=device))

    def denoise(noisy: Latents, sigma: Tensor) -> Latents:
        estimate = denoiser(noisy, sigma, condition)
        if config.guidance:
            estimate = estimate + config.guidance * (estimate - denoiser(noisy, sigma, blank))
        return estimate

    noise = config.temperature * torch.randn(condition.clean.shape, generator=generator).to(device)
    with mixed_precision(device):
        latents = solve(denoise, noise, noise_levels(config).to(device), config.order)
    return torch.where(condition.known, condition.clean, latents)


def noise_levels(config: SamplerConfig) -> Float[Tensor, " steps+1"]:
    """Karras et al.'s schedule, then zero."""
    roots = torch.linspace(
        config.sigma_max ** (1 / config.rho), config.sigma_min ** (1 / config.rho), config.steps
    )
    return torch.cat([roots**config.rho, torch.zeros(1)])


def solve(
    denoise: Callable[[Latents, Tensor], Latents],
    noise: Latents,
    sigmas: Float[Tensor, " levels"],
    order: int,
) -> Latents:
    """DPM-Solver++(2M): Euler's step towards an estimate that is extrapolated from the last two."""
    x = sigmas[0] * noise
    previous: tuple[Latents, Tensor] | None = None
    for sigma, next_sigma in pairwise(sigmas):
        estimate = aim = denoise(x, sigma)
        step = (sigma / next_sigma).log()
        if order == 2 and previous is not None and next_sigma > 0:
            previous_estimate, previous_step = previous
            aim = estimate + step / (2 * previous_step) * (estimate - previous_estimate)
        x = aim + next_sigma / sigma * (x - aim)
        previous = estimate, step
    return x
