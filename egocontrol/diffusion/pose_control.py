"""The paper's two ways into the transformer for the pose tensor P (section 3.2).

Each ends in a layer that starts at zero, so a pretrained network starts out unchanged.
"""

import torch
from diffusers.models.embeddings import get_timestep_embedding
from jaxtyping import Float
from torch import Tensor, nn

from egocontrol.diffusion.layers import zeroed
from egocontrol.timing import FPS, FUTURE_FRAMES

type Pose = Float[Tensor, "batch 32 23 6"]

_FRAME_SIZE = 23 * 6


class PoseModulation(nn.Module):
    """The whole sequence as one embedding e_P and one modulation m_P (Eq. 5)."""

    def __init__(self, hidden_width: int, width: int) -> None:
        super().__init__()
        self.g_e, self.g_m = (
            nn.Sequential(
                nn.Linear(FUTURE_FRAMES * _FRAME_SIZE, hidden_width),
                nn.SiLU(),
                zeroed(nn.Linear(hidden_width, outputs)),
            )
            for outputs in (width, 3 * width)
        )

    def forward(self, pose: Pose) -> tuple[Float[Tensor, "batch width"], Float[Tensor, "batch 3*width"]]:
        # At full size, one optimiser step over so many inputs would swamp the timestep.
        flat = _per_second(pose).flatten(1) / (FUTURE_FRAMES * _FRAME_SIZE) ** 0.5
        return self.g_e(flat), self.g_m(flat)


class PoseTokens(nn.Module):
    """A token a frame, which takes the place of the text in cross-attention (Eq. 13-14)."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.embed = nn.Sequential(nn.Linear(_FRAME_SIZE, width), nn.GELU(), nn.LayerNorm(width))
        self.out = zeroed(nn.Linear(width, width, bias=False))

    def forward(self, pose: Pose) -> Float[Tensor, "batch 32 width"]:
        tokens = self.embed(_per_second(pose).flatten(2))
        frames = torch.arange(FUTURE_FRAMES, device=pose.device)
        return self.out(tokens + get_timestep_embedding(frames, tokens.shape[-1]))


def _per_second(pose: Pose) -> Pose:
    """The head's and the pelvis's steps as rates; per frame, the joints' numbers would drown them."""
    return torch.cat([FPS * pose[:, :, :2], pose[:, :, 2:]], 2)
