"""The trained head, on frames of any shape."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import torch
from jaxtyping import Float, UInt8
from safetensors.torch import load_file, save_file
from torch.nn.functional import interpolate

from egocontrol.assets import ASSETS
from egocontrol.files import replacing
from egocontrol.geometry.lens import Lens
from egocontrol.hardware import best_device, mixed_precision
from egocontrol.perception.backbone import PATCH, SIDE, features, shrink
from egocontrol.perception.head import CELLS_PER_PATCH, FARTHEST, LENS_KINDS, Head
from egocontrol.video import centre_square

WEIGHTS = ASSETS / "weights" / "perception.safetensors"
# A wall put too far only loses its parallax. One put too near blurs as it is approached, and blocks the way.
_FAR, _FAR_STRETCH = 5.0, 0.6

type Maps = Float[np.ndarray, "frame rows columns"]


@dataclass(frozen=True, eq=False)
class Prediction:
    log_range: Maps
    wearer: Maps
    floor: Maps
    up: Float[np.ndarray, "frame 3"]
    eye_height: Float[np.ndarray, " frame"]


@cache
def head() -> Head:
    network = Head()
    network.load_state_dict(load_file(WEIGHTS))
    return network.to(best_device()).eval()


def save_head(network: Head, path: Path) -> None:
    with replacing(path) as scratch:
        save_file(
            {name: weight.half().contiguous() for name, weight in network.state_dict().items()}, scratch
        )


class Seen:
    """Frames that have been through the backbone, which is most of the cost."""

    @torch.no_grad()
    def __init__(self, frames: UInt8[np.ndarray, "frame height width 3"]) -> None:
        self._frames = frames
        self._images = shrink(frames).to(best_device())
        with mixed_precision(best_device()):
            tokens = features(self._images)
        self._tokens = head().embed(tokens.float())

    @torch.no_grad()
    def lens(self) -> Lens:
        if self._images.shape[2] != self._images.shape[3]:
            return Seen(centre_square(self._frames[:4], SIDE)).lens()
        logits, log_focal = head().lens(self._tokens)
        return Lens.with_focal(
            LENS_KINDS[int(logits.log_softmax(1).mean(0).argmax())], log_focal.mean().exp().item()
        )

    @torch.no_grad()
    def geometry(self, lens: Lens) -> Prediction:
        rows, columns = (side // PATCH * CELLS_PER_PATCH for side in self._images.shape[2:])
        images = interpolate(self._images, (rows, columns), mode="area")
        rays = torch.tensor(lens.rays(rows, columns), device=images.device).permute(2, 0, 1).expand_as(images)
        found = head().geometry(self._tokens, images, rays)
        stretched = found.log_range + _FAR_STRETCH * (found.log_range - np.log(_FAR)).relu()
        log_range = stretched.clamp(np.log(0.15), np.log(FARTHEST))
        parts = (
            log_range,
            found.wearer_logit.sigmoid(),
            found.floor_logit.sigmoid(),
            found.up,
            found.log_eye_height.exp(),
        )
        return Prediction(*(part.contiguous().cpu().numpy() for part in parts))
