"""Frozen DINOv2 features."""

from functools import cache

import cv2
import numpy as np
import torch
from jaxtyping import Float, UInt8
from torch import Tensor, nn
from torch.nn.functional import layer_norm

from egocontrol.errors import InputError

NAME = "facebook/dinov2-small"
SIDE = 224
PATCH = 14
LAYERS = (5, 9, 12)
CHANNELS = 384 * len(LAYERS)


@cache
def backbone() -> nn.Module:
    from transformers import Dinov2Model
    from transformers.utils.logging import disable_progress_bar

    disable_progress_bar()
    try:
        return Dinov2Model.from_pretrained(NAME).requires_grad_(False)
    except OSError as error:
        raise InputError(
            f"{NAME} (88 MB) could not be downloaded; go online and run `hf download {NAME}`"
        ) from error


def shrink(frames: UInt8[np.ndarray, "batch height width 3"]) -> Float[Tensor, "batch 3 rows columns"]:
    """Frames in 0..1, with a short side of `SIDE` and a whole number of patches."""
    height, width = frames.shape[1:3]
    size = [round(side * SIDE / min(height, width) / PATCH) * PATCH for side in (width, height)]
    small = np.stack([cv2.resize(frame, size, interpolation=cv2.INTER_AREA) for frame in frames])
    return torch.from_numpy(small).permute(0, 3, 1, 2) / 255


def standardised(images: Float[Tensor, "batch 3 height width"]) -> Float[Tensor, "batch 3 height width"]:
    mean, deviation = images.new_tensor([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]])[..., None, None]
    return (images - mean) / deviation


def features(images: Float[Tensor, "batch 3 height width"]) -> Float[Tensor, "batch rows columns channel"]:
    states = backbone().to(images.device)(standardised(images), output_hidden_states=True).hidden_states
    tokens = torch.cat([layer_norm(states[layer][:, 1:], (384,)) for layer in LAYERS], -1)
    return tokens.unflatten(1, (images.shape[2] // PATCH, images.shape[3] // PATCH))
