"""A small convolutional U, which gives a transformer on coarse tokens the detail of single pixels."""

from itertools import pairwise

import torch
from jaxtyping import Float
from torch import Tensor, nn
from torch.nn import functional

from egocontrol.diffusion.layers import zeroed

type Images = Float[Tensor, "images channels height width"]
type Embeddings = Float[Tensor, "images embedding"]

_EMBEDDING = 32


class Block(nn.Module):
    """Residual, and scaled by the noise level. It has no norm: the U is shallow enough to need none."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.first = nn.Conv2d(width, width, 3, padding=1, bias=False)
        self.modulation = zeroed(nn.Linear(_EMBEDDING, 2 * width))
        self.second = zeroed(nn.Conv2d(width, width, 3, padding=1, bias=False))

    def forward(self, images: Images, embeddings: Embeddings) -> Images:
        shift, scale = self.modulation(embeddings)[..., None, None].chunk(2, 1)
        return images + self.second(functional.silu(self.first(images) * (1 + scale) + shift))


class Stem(nn.Module):
    def __init__(self, inputs: int, outputs: int, widths: tuple[int, ...], embedding_width: int) -> None:
        super().__init__()
        self.embed = nn.Sequential(nn.Linear(embedding_width, _EMBEDDING), nn.SiLU())
        self.first = nn.Conv2d(inputs, widths[0], 3, padding=1)
        self.downs = nn.ModuleList(nn.Conv2d(fine, coarse, 2, stride=2) for fine, coarse in pairwise(widths))
        self.down_blocks = nn.ModuleList(Block(width) for width in widths[1:])
        self.up_blocks = nn.ModuleList(Block(width) for width in widths)
        self.ups = nn.ModuleList(nn.Conv2d(coarse, fine, 1) for fine, coarse in pairwise(widths))
        self.last = zeroed(nn.Conv2d(widths[0], outputs, 3, padding=1))
        self.to(memory_format=torch.channels_last)

    def down(self, images: Images, embeddings: Embeddings) -> list[Images]:
        """The features of each level, finest first."""
        embeddings = self.embed(embeddings)
        levels = [self.first(images.contiguous(memory_format=torch.channels_last))]
        for down, block in zip(self.downs, self.down_blocks, strict=True):
            levels.append(block(down(levels[-1]), embeddings))
        return levels

    def up(self, images: Images, levels: list[Images], embeddings: Embeddings) -> Images:
        embeddings = self.embed(embeddings)
        for level in reversed(range(len(levels))):
            images = self.up_blocks[level](levels[level] + images, embeddings)
            if level:
                images = functional.interpolate(self.ups[level - 1](images), scale_factor=2)
        return self.last(images)
