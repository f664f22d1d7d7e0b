"""Frames to latents and back. Both codecs are causal, and turn 1 + 4n frames into 1 + n latent frames."""

from pathlib import Path
from typing import Any, Protocol

import torch
from jaxtyping import Float, UInt8
from torch import Tensor

from egocontrol.diffusion.config import ModelConfig
from egocontrol.diffusion.hub import fetch
from egocontrol.errors import InputError
from egocontrol.hardware import best_device

type Video = UInt8[Tensor, "frames height width 3"]
type ClipLatents = Float[Tensor, "channels time rows columns"]

_STRIDE = 4


def latent_frames(frames: int) -> int:
    return 1 + (frames - 1) // _STRIDE


class Codec(Protocol):
    def encode(self, video: Video) -> ClipLatents: ...

    def decode(self, latents: ClipLatents) -> Video: ...


def load_codec(config: ModelConfig) -> Codec:
    if config.base is None:
        return PixelCodec()
    folder = fetch(config.base, ["vae/*"]) / "vae"
    if not folder.is_dir():
        raise InputError(f"{config.base} has no vae folder")
    return WanCodec(folder)


class PixelCodec:
    """Frames that are already small, stacked in fours as 12 channels. The first stands alone, repeated."""

    def encode(self, video: Video) -> ClipLatents:
        padded = torch.cat([video[:1].expand(_STRIDE - 1, -1, -1, -1), video])
        return _to_signed(padded).unflatten(0, (-1, _STRIDE)).permute(1, 4, 0, 2, 3).flatten(0, 1)

    def decode(self, latents: ClipLatents) -> Video:
        padded = latents.unflatten(0, (_STRIDE, 3)).permute(2, 0, 3, 4, 1).flatten(0, 1)
        return _to_bytes(padded[_STRIDE - 1 :])


class WanCodec:
    """Cosmos-Predict2's tokenizer: 16 channels at an eighth of the size, each brought to unit variance."""

    def __init__(self, folder: Path) -> None:
        from diffusers import AutoencoderKLWan  # slow to import

        vae: Any = AutoencoderKLWan.from_pretrained(folder, use_safetensors=True)
        self._vae = vae.to(best_device()).requires_grad_(False)
        self._mean, self._std = (
            torch.tensor(vae.config[name], device=vae.device).view(-1, 1, 1, 1)
            for name in ("latents_mean", "latents_std")
        )

    def encode(self, video: Video) -> ClipLatents:
        pixels = _to_signed(video.to(self._vae.device)).movedim(-1, 0)
        return (self._vae.encode(pixels[None]).latent_dist.mode()[0] - self._mean) / self._std

    def decode(self, latents: ClipLatents) -> Video:
        raw = latents.to(self._vae.device) * self._std + self._mean
        return _to_bytes(self._vae.decode(raw[None]).sample[0].movedim(0, -1))


def _to_signed(pixels: Tensor) -> Tensor:
    return pixels / 127.5 - 1


def _to_bytes(pixels: Tensor) -> Tensor:
    return (127.5 * (pixels + 1)).round().clamp(0, 255).to("cpu", torch.uint8)
