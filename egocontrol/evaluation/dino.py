"""The distance between DINOv2's patch features: whether the same things are in the same places."""

import numpy as np
import torch
from jaxtyping import Float
from torch import Tensor
from torch.nn.functional import normalize

from egocontrol.hardware import best_device, mixed_precision
from egocontrol.perception.backbone import backbone, shrink, standardised
from egocontrol.video.framing import Frames

type Patches = Float[Tensor, "time patch channel"]

_BATCH = 8


@torch.no_grad()
def patches(frames: Frames) -> Patches:
    """This is the costly part, so make them once for frames that are scored often."""
    device = best_device()
    with mixed_precision(device):
        states = [
            backbone().to(device)(standardised(images).to(device)).last_hidden_state[:, 1:]
            for images in shrink(frames).split(_BATCH)
        ]
    return normalize(torch.cat(states).float(), dim=-1).cpu()


def dino_distance(frames: Patches, truth: Patches) -> Float[np.ndarray, " time"]:
    """100 times the mean cosine distance; lower is nearer. Blur does not help it."""
    return (100 * (1 - (frames * truth).sum(-1).mean(-1))).clamp(min=0).numpy()
