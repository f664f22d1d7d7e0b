"""Training the guided backend's diffusion model to fill the holes of key views."""

from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path

import numpy as np
import torch
from accelerate import PartialState
from jaxtyping import UInt8

from egocontrol.backends.fill import DISTANCE, GUIDE, PROPOSAL, RAY_ACROSS, Maps, Question
from egocontrol.diffusion.checkpoint import BUNDLED_SHARD_BYTES, save_checkpoint
from egocontrol.diffusion.config import ModelConfig
from egocontrol.diffusion.denoiser import Denoiser
from egocontrol.training.fill_data import EXAMPLES_PER_PLACE, Example, examples_of_a_place
from egocontrol.training.recipe import Recipe
from egocontrol.training.shards import cache_examples
from egocontrol.training.trainer import Tensors, train

_HELD_OUT = 16 * EXAMPLES_PER_PLACE
_MIRRORED_SHARE = 0.4


@dataclass(frozen=True)
class FillRecipe(Recipe):
    model: ModelConfig

    def run(self, folder: Path, cache: Path) -> None:
        make, held_out = partial(example, size=self.model.size), min(_HELD_OUT, self.examples)
        views = cache_examples(
            cache / f"fill-{self.model.size}", make, held_out + self.examples, EXAMPLES_PER_PLACE
        )

        def batch(_: int, rng: np.random.Generator) -> Tensors:
            return views.read(rng.integers(held_out, views.count, self.batch_size))

        torch.manual_seed(self.settings.seed)
        sheet = partial(_sheet, batch=views.read(range(0, held_out, 17)))
        trained = train(Denoiser(self.model), fill_loss, batch, self.settings, folder, sheet)
        if PartialState().is_main_process:
            save_checkpoint(trained, folder, half=True, shard_bytes=BUNDLED_SHARD_BYTES)


def example(index: int, size: int) -> Example:
    return _place(index // EXAMPLES_PER_PLACE, size)[index % EXAMPLES_PER_PLACE]


@lru_cache(maxsize=1)
def _place(index: int, size: int) -> list[Example]:
    return examples_of_a_place(np.random.default_rng([2, index]), size)


def fill_loss(denoiser: Denoiser, batch: Tensors) -> Tensors:
    cues, target, pose = (batch[name].to(torch.float32, copy=True) for name in ("cues", "target", "pose"))
    # Far from the known, the truth is mostly chance, and would drown what can be learned.
    weight, count = batch["weight"] * (0.2 + (-cues[:, DISTANCE] / 0.15).exp()), len(cues)
    mixing = (torch.eye(3) + 0.15 * torch.randn(count, 3, 3)).to(cues.device)
    for layouts in (cues[:, GUIDE], cues[:, PROPOSAL], target):
        layouts[:, :3] = (mixing[..., None, None] * layouts[:, None, :3]).sum(2)
    # A mirrored view has no pose to go with it, which also teaches the model to do without one.
    mirrored = (torch.rand(count, 1, 1, 1) < _MIRRORED_SHARE).to(cues.device)
    question = Question.of(torch.where(mirrored, _mirrored(cues), cues), pose * ~mirrored)
    target, weight = (torch.where(mirrored, maps.flip(-1), maps) for maps in (target, weight))
    return {"loss": denoiser.loss(question.encode(target), question.condition, weight[:, :, None])}


def _mirrored(cues: Maps) -> Maps:
    flipped = cues.flip(-1)
    flipped[:, RAY_ACROSS] *= -1
    return flipped


def _sheet(denoiser: Denoiser, batch: Tensors) -> UInt8[np.ndarray, "height width 3"]:
    """Rows: the known, the proposal, two samples and the truth; then a sample's range and the truth's."""
    cues, truth, pose = (batch[name].float().to(denoiser.device) for name in ("cues", "target", "pose"))
    question = Question.of(cues, pose)
    samples = [question.answer(denoiser, torch.Generator().manual_seed(seed)) for seed in (0, 1)]
    layouts = [question.guide * question.condition.known[:, 0], cues[:, PROPOSAL], *samples, truth]
    nearness = [(0.8 - layout[:, 3:] / 3).expand(-1, 3, -1, -1) for layout in (samples[0], truth)]
    columns = torch.cat([*(layout[:, :3] for layout in layouts), *nearness], 2)
    return (255 * torch.cat(list(columns), 2).clamp(0, 1)).byte().permute(1, 2, 0).cpu().numpy()
