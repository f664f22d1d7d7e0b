"""The small network that reads range, gravity, the lens and the wearer from DINOv2's features."""

from typing import NamedTuple

import torch
from jaxtyping import Float
from torch import Tensor, nn
from torch.nn.functional import avg_pool2d, interpolate, normalize

from egocontrol.geometry.lens import Kind
from egocontrol.perception.backbone import CHANNELS

LENS_KINDS: tuple[Kind, ...] = ("pinhole", "fisheye", "aria")
CELLS_PER_PATCH = 4
FARTHEST = 100.0
"""Metres. The sky is put here."""
_WIDTH = 160


class Geometry(NamedTuple):
    log_range: Float[Tensor, "batch rows columns"]
    """Of the place, also behind the wearer."""
    wearer_logit: Float[Tensor, "batch rows columns"]
    floor_logit: Float[Tensor, "batch rows columns"]
    up: Float[Tensor, "batch 3"]
    log_eye_height: Float[Tensor, " batch"]


class Head(nn.Module):
    """The lens is read first, so that the geometry can be told which ray each pixel sees."""

    def __init__(self) -> None:
        super().__init__()
        self.reduce = nn.Linear(CHANNELS, _WIDTH)
        self.without_rays = _attention()
        self.lens_pool = _Pool(len(LENS_KINDS) + 1)
        self.embed_rays = nn.Sequential(nn.Linear(4, 64), nn.GELU(), nn.Linear(64, _WIDTH))
        self.with_rays = nn.Sequential(_attention(), _attention(), nn.LayerNorm(_WIDTH))
        self.stance_pool = _Pool(4)
        self.coarse = nn.Conv2d(_WIDTH, 64 + 1, 3, padding=1, padding_mode="replicate")
        self.middle = _convolutions(64 + 3 + 3, 48, 24)
        self.fine = _convolutions(24 + 3 + 5, 24, 3)

    def embed(
        self, features: Float[Tensor, "batch rows columns channel"]
    ) -> Float[Tensor, "batch token width"]:
        return self.without_rays(self.reduce(features.flatten(1, 2)))

    def lens(self, tokens: Tensor) -> tuple[Float[Tensor, "batch kind"], Float[Tensor, " batch"]]:
        """Logits of the kind, and the log focal length."""
        read = self.lens_pool(tokens)
        return read[:, :-1], read[:, -1]

    def geometry(
        self,
        tokens: Tensor,
        image: Float[Tensor, "batch 3 rows columns"],
        rays: Float[Tensor, "batch 3 rows columns"],
    ) -> Geometry:
        """`image` and `rays` have the size of the result: `CELLS_PER_PATCH` cells for each patch."""
        patch_rays = avg_pool2d(rays, CELLS_PER_PATCH)
        cell_angle = rays.diff(dim=-1).norm(dim=1, keepdim=True).mean((2, 3), keepdim=True)
        zoom = (40 * cell_angle).log().expand(-1, -1, *patch_rays.shape[2:])
        tokens = self.with_rays(tokens + self.embed_rays(torch.cat([2 * patch_rays, zoom], 1).flatten(2).mT))
        stance = self.stance_pool(tokens)

        colour = (image - image.mean((1, 2, 3), keepdim=True)) / (image.std((1, 2, 3), keepdim=True) + 0.05)
        coarse = _double(self.coarse(tokens.mT.unflatten(2, patch_rays.shape[2:])))
        middle = _double(
            self.middle(torch.cat([coarse[:, 1:], avg_pool2d(torch.cat([colour, rays], 1), 2)], 1))
        )
        base = _double(coarse[:, :1].float())
        fine = self.fine(torch.cat([middle, colour, rays, base, torch.ones_like(base)], 1)).float()
        log_range = 0.7 + 0.5 * base[:, 0] + 0.2 * fine[:, 0]
        return Geometry(
            log_range, 2 * fine[:, 1] - 2, 2 * fine[:, 2], normalize(stance[:, :3]), 0.4 + stance[:, 3] / 4
        )


class _Pool(nn.Module):
    """Each token votes, with a confidence."""

    def __init__(self, outputs: int) -> None:
        super().__init__()
        self.vote = nn.Sequential(
            nn.LayerNorm(_WIDTH), nn.Linear(_WIDTH, 64), nn.GELU(), nn.Linear(64, outputs + 1)
        )

    def forward(self, tokens: Tensor) -> Tensor:
        votes = self.vote(tokens).float()
        return (votes[..., :1].softmax(1) * votes[..., 1:]).sum(1)


def _attention() -> nn.Module:
    return nn.TransformerEncoderLayer(_WIDTH, 5, 2 * _WIDTH, 0.0, "gelu", batch_first=True, norm_first=True)


def _convolutions(inputs: int, hidden: int, outputs: int) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(inputs, hidden, 3, padding=1), nn.GELU(), nn.Conv2d(hidden, outputs, 3, padding=1)
    )


def _double(maps: Tensor) -> Tensor:
    return interpolate(maps.contiguous(memory_format=torch.channels_last), scale_factor=2, mode="bilinear")
