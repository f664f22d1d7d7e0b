"""The guided backend's question to the diffusion model: what is in the holes of this key view?

The latent is the difference from the guide, in units of the picture's own contrast, so that a small
model spends nothing on learning exposure.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
import torch
from jaxtyping import Float
from numpy.random import Generator
from torch import Tensor

from egocontrol.diffusion.config import SamplerConfig
from egocontrol.diffusion.denoiser import Condition, Denoiser
from egocontrol.diffusion.sampler import sample
from egocontrol.scene.canvas import Canvas
from egocontrol.scene.layout import Layout

type Maps = Float[Tensor, "batch channel size size"]

GUIDE, PROPOSAL, RAY_ACROSS, DISTANCE = slice(0, 4), slice(4, 8), 8, slice(14, 15)
"""Channels of the cues."""


def cues(canvas: Canvas, proposal: Layout) -> Float[np.ndarray, "15 size size"]:
    """Guide (4), proposal (4), rays in the camera's axes (3), their rise, the greatest and the least
    possible log range, and the distance to the known."""
    shape = canvas.known.shape
    rise = canvas.camera.rays(*shape)[..., 2]
    maps = [canvas.guide, proposal, canvas.camera.lens.rays(*shape), rise]
    maps += [canvas.floor_log_range, canvas.least_log_range, canvas.distance_to_known]
    return np.dstack(maps).transpose(2, 0, 1).astype(np.float32)


@dataclass(frozen=True, eq=False)
class Question:
    condition: Condition
    guide: Maps
    units: Float[Tensor, "batch 4 1 1"]

    @classmethod
    def of(cls, cues: Maps, pose: Float[Tensor, "batch 32 23 6"]) -> Self:
        guide, proposal, rays, floor, least, distance = cues.split([4, 4, 4, 1, 1, 1], 1)
        both = torch.cat([guide, proposal], 2)
        mean = both.mean((2, 3), keepdim=True)
        contrast = (both - mean)[:, :3].square().mean((1, 2, 3), keepdim=True).sqrt() + 0.04
        units = torch.cat([contrast.expand(-1, 3, -1, -1), torch.full_like(contrast, 0.4)], 1) * 2
        mean[:, 3] = 0.8
        known = distance == 0
        extra = [3 * (0.6 * (guide - mean) / units).tanh(), 2 * (proposal - guide) / units, 1.5 * rays]
        extra += [
            (floor - guide[:, 3:]).clamp(max=1.5),
            (least - guide[:, 3:]).clamp(min=-0.7),
            2 * distance.sqrt(),
        ]
        blank = torch.zeros_like(guide)[:, :, None]
        return cls(Condition(pose, blank, known[:, :, None], torch.cat(extra, 1)[:, :, None]), guide, units)

    def encode(self, layouts: Maps) -> Tensor:
        return ((layouts - self.guide) / self.units)[:, :, None]

    def answer(
        self, denoiser: Denoiser, generator: torch.Generator, sampler: SamplerConfig | None = None
    ) -> Maps:
        return self.guide + self.units * sample(denoiser, self.condition, generator, sampler)[:, :, 0]


def imagine(
    denoiser: Denoiser,
    canvas: Canvas,
    proposal: Layout,
    pose: np.ndarray,
    sampler: SamplerConfig,
    rng: Generator,
) -> Layout:
    batch = [
        torch.tensor(array[None], device=denoiser.device).float() for array in (cues(canvas, proposal), pose)
    ]
    generator = torch.Generator().manual_seed(int(rng.integers(2**63)))
    layouts = Question.of(*batch).answer(denoiser, generator, sampler)
    return layouts[0].permute(1, 2, 0).contiguous().cpu().numpy()
