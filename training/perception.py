"""Training the perception head on simulated views."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from egocontrol.perception.head import Geometry, Head
from egocontrol.perception.predict import WEIGHTS, save_head
from egocontrol.training.perception_data import VIEWS_PER_PLACE, views_of_a_place
from egocontrol.training.recipe import Recipe
from egocontrol.training.shards import cache_examples
from egocontrol.training.trainer import Tensors, train

_HELD_OUT = 20 * VIEWS_PER_PLACE


@dataclass(frozen=True)
class PerceptionRecipe(Recipe):
    def run(self, folder: Path, cache: Path) -> None:
        held_out = min(_HELD_OUT, self.examples)
        views = cache_examples(cache / "perception", _view, held_out + self.examples, VIEWS_PER_PLACE)
        shown = views.read(range(0, held_out, 2 * VIEWS_PER_PLACE))
        torch.manual_seed(self.settings.seed)
        head = train(
            Head(),
            loss,
            lambda _, rng: views.read(held_out + rng.integers(self.examples, size=self.batch_size)),
            self.settings,
            folder,
            lambda head: _sheet(head, shown),
        )
        save_head(head, folder / WEIGHTS.name)


@lru_cache(maxsize=1)
def _place(index: int) -> Tensors:
    return views_of_a_place(np.random.default_rng([0, index]))


def _view(index: int) -> Tensors:
    return {
        name: values[index % VIEWS_PER_PLACE] for name, values in _place(index // VIEWS_PER_PLACE).items()
    }


def predict(head: Head, batch: Tensors) -> tuple[Geometry, Tensor, Tensor]:
    features = batch["features"]
    if head.training:
        # Whole channels are dropped: real footage shifts some of them, so none may be leaned on.
        features = features * functional.dropout(torch.ones_like(features[:, :1, :1]), 0.2)
    tokens = head.embed(features if torch.is_autocast_enabled(features.device.type) else features.float())
    return head.geometry(tokens, batch["image"] / 255, batch["rays"].float()), *head.lens(tokens)


def loss(head: Head, batch: Tensors) -> Tensors:
    found, kind_logits, log_focal = predict(head, batch)
    truth = batch["log_range"].float()
    # Parallax falls with range, and so does the harm of an error.
    weight = (4 / truth.exp()).clamp(0.15, 1) * (1 - 0.7 * batch["wearer"].float())
    error = found.log_range - truth
    offset = (weight * error).sum((1, 2), keepdim=True) / weight.sum((1, 2), keepdim=True)
    slopes = [
        (
            weight[:, ::step, ::step].narrow(axis, 1, 64 // step - 1)
            * error[:, ::step, ::step].diff(dim=axis).abs()
        ).mean()
        for step in (1, 2, 4, 8)
        for axis in (1, 2)
    ]
    terms = {
        "shape": 2 * (weight * (error - offset).abs()).mean(),
        "scale": offset.abs().mean(),
        "slope": 1.5 * torch.stack(slopes).sum(),
        "wearer": 3
        * functional.binary_cross_entropy_with_logits(found.wearer_logit, batch["wearer"].float()),
        "floor": 0.3 * functional.binary_cross_entropy_with_logits(found.floor_logit, batch["floor"].float()),
        "up": (found.up - batch["up"]).norm(dim=1).mean(),
        "height": 0.3 * (found.log_eye_height - batch["log_eye_height"]).abs().mean(),
        "kind": 0.1 * functional.cross_entropy(kind_logits, batch["lens_kind"]),
        "focal": 0.5 * (log_focal - batch["log_focal"]).abs().mean(),
    }
    return terms | {"loss": torch.stack(list(terms.values())).sum()}


def _sheet(head: Head, batch: Tensors) -> np.ndarray:
    """Rows: the view, its range, the predicted range, the predicted wearer."""
    found, _, _ = predict(
        head, {name: values.to(head.reduce.weight.device) for name, values in batch.items()}
    )
    nearness = [
        (1 - log_range.float().cpu() / 2.5).clamp(0, 1) for log_range in (batch["log_range"], found.log_range)
    ]
    greys = (
        (255 * torch.cat([*nearness, found.wearer_logit.sigmoid().cpu()], 1))
        .byte()[:, None]
        .expand(-1, 3, -1, -1)
    )
    return torch.cat(list(torch.cat([batch["image"], greys], 2)), 2).permute(1, 2, 0).numpy()
