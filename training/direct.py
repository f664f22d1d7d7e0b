"""Training the direct backend on simulated clips."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import torch
from accelerate import PartialState
from jaxtyping import UInt8
from torch import Tensor

from egocontrol.backends.direct import clip_condition
from egocontrol.diffusion.base_weights import untrained
from egocontrol.diffusion.checkpoint import save_checkpoint
from egocontrol.diffusion.codecs import Codec, load_codec
from egocontrol.diffusion.config import ModelConfig
from egocontrol.diffusion.denoiser import Denoiser
from egocontrol.diffusion.sampler import sample
from egocontrol.motion.encoding import encode_head, encode_pose
from egocontrol.motion.skeleton import Segment
from egocontrol.timing import CONTEXT_FRAMES, FUTURE_FRAMES
from egocontrol.training.recipe import Recipe
from egocontrol.training.shards import cache_examples
from egocontrol.training.simulator.clips import Clip
from egocontrol.training.trainer import Tensors, train

CONTEXT_DROPOUT = 0.2
_ROWS_GIVEN = {"body": len(Segment), "head": 1, "none": 0}
_HELD_OUT = 2
_SHEET_FRAMES = slice(CONTEXT_FRAMES - 1, None, 4)


@dataclass(frozen=True)
class DirectRecipe(Recipe):
    model: ModelConfig
    activation_checkpointing: bool = False

    def run(self, folder: Path, cache: Path) -> None:
        torch.manual_seed(self.settings.seed)
        denoiser, codec = untrained(self.model), load_codec(self.model)
        if self.activation_checkpointing:
            denoiser.network.transformer.enable_gradient_checkpointing()
        clips = cache_examples(
            cache / f"clips-{self.model.size}-{type(codec).__name__}",
            partial(simulated_example, size=self.model.size, codec=codec),
            _HELD_OUT + self.examples,
        )

        def batch(_: int, rng: np.random.Generator) -> Tensors:
            return clips.read(rng.integers(_HELD_OUT, clips.count, self.batch_size))

        sheet = partial(_sheet, codec=codec, clips=clips.read(range(_HELD_OUT)))
        trained = train(denoiser, clip_loss, batch, self.settings, folder, sheet)
        if PartialState().is_main_process:
            save_checkpoint(trained, folder)


def simulated_example(seed: int, size: int, codec: Codec) -> dict[str, Tensor]:
    clip = Clip.random(seed, CONTEXT_FRAMES + FUTURE_FRAMES)
    placed = clip.placed
    pose = encode_head(placed.T_world_camera) if placed.body is None else encode_pose(placed.body)
    latents = codec.encode(torch.tensor(clip.film(size).frames))
    return {"latents": latents.to("cpu", torch.float16), "pose": torch.tensor(pose[-FUTURE_FRAMES:])}


def clip_loss(denoiser: Denoiser, batch: Tensors) -> Tensors:
    latents = batch["latents"].float()
    condition = clip_condition(latents, _controlled(denoiser.config, batch["pose"]))
    dropped = torch.rand(len(latents), device=latents.device) < CONTEXT_DROPOUT
    return {"loss": denoiser.loss(latents, condition.dropped(dropped))}


def _controlled(config: ModelConfig, pose: Tensor) -> Tensor:
    """Each clip's P under one of the model's control modes, drawn at random."""
    choices = torch.tensor([_ROWS_GIVEN[control] for control in config.controls])
    given = torch.arange(len(Segment)) < choices[torch.randint(len(choices), (len(pose), 1))]
    return pose * given[:, None, :, None].to(pose.device)


def _sheet(denoiser: Denoiser, codec: Codec, clips: Tensors) -> UInt8[np.ndarray, "height width 3"]:
    """Two rows a held-out clip, from its last context frame on: the truth, then the model's future."""
    truth, pose = clips["latents"].float().to(denoiser.device), clips["pose"].to(denoiser.device)
    condition = clip_condition(truth, _controlled(denoiser.config, pose))
    imagined = sample(denoiser, condition, torch.Generator().manual_seed(0))
    rows = [
        codec.decode(latents)[_SHEET_FRAMES] for pair in zip(truth, imagined, strict=True) for latents in pair
    ]
    return np.vstack([np.hstack(list(row.numpy())) for row in rows])
