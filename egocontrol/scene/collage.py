"""Choosing a few large pieces that together resemble a picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Self

import numpy as np
from jaxtyping import Float

from egocontrol.render.images import blur, resize, spread
from egocontrol.scene.draw import Drawing
from egocontrol.scene.pieces import Piece

type Layout = Float[np.ndarray, "size size 4"]
"""Colour in 0..1, and log range."""

_MOST_PIECES = 12
_RANGE_WEIGHT = 0.08
_UNCOVERED_COST = 0.8
_ODDNESS_COST = 0.08
_PIECE_COST = 0.002
_REACH = 0.07  # of the side: how far a pixel's mismatch counts against its neighbours


def layout_of(drawing: Drawing) -> Layout:
    return np.dstack([drawing.colour / 255, -np.log(drawing.inverse_range.clip(0.005, 10))])


@dataclass(frozen=True, eq=False)
class Collage:
    pieces: tuple[Piece, ...]
    layouts: Float[np.ndarray, "piece size size 4"]
    coverages: Float[np.ndarray, "piece size size"]
    shares: Float[np.ndarray, "piece size size"]

    @classmethod
    def resembling(
        cls, target: Layout, trust: np.ndarray, holes: np.ndarray, pieces: Sequence[Piece]
    ) -> Self:
        """Cover the `holes`. `trust` says how much each pixel of the target matters."""
        drawings = [piece.draw(len(target)) for piece in pieces]
        layouts = np.stack([layout_of(drawing) for drawing in drawings])
        coverages = np.stack([drawing.coverage for drawing in drawings])
        contrast = target[..., :3].std() + 0.05
        scales = np.float32([*[0.07 / contrast] * 3, _RANGE_WEIGHT])
        mismatch = np.minimum(np.abs(layouts - target) @ scales, 0.5)
        gaps = 1 - coverages
        window = _window(len(target))
        costs = (
            window @ (trust * (coverages * mismatch + 0.25 * gaps)) @ window.T / (window @ trust @ window.T)
        )
        costs += _ODDNESS_COST * np.float32([piece.oddness for piece in pieces])[:, None, None]
        costs += _UNCOVERED_COST * gaps

        chosen = _cheapest_few(costs[:, holes])
        winners = np.argmin(costs[chosen], axis=0) == np.arange(len(chosen))[:, None, None]
        return cls(
            tuple(pieces[i] for i in chosen), layouts[chosen], coverages[chosen], winners.astype(np.float32)
        )

    def layout(self) -> Layout:
        weights = np.stack([blur(share, 0.6) + 1e-3 for share in self.shares]) * self.coverages
        total = weights.sum(0)
        mixed = np.einsum("pyx,pyxc->yxc", weights, self.layouts) / np.maximum(total, 1e-9)[..., None]
        return spread(mixed, (total > 1e-4).astype(np.float32))

    def colour(self, size: int) -> Float[np.ndarray, "size size 3"]:
        """At full size, in 0..255."""
        sums, total = np.zeros((size, size, 3), np.float32), np.zeros((size, size), np.float32)
        for piece, share in zip(self.pieces, self.shares, strict=True):
            drawing = piece.draw(size)
            weight = resize(blur(share, 0.8) + 1e-3, size, size) * drawing.coverage
            sums += weight[..., None] * drawing.colour
            total += weight
        return spread(sums / np.maximum(total, 1e-9)[..., None], (total > 1e-5).astype(np.float32))


def _cheapest_few(costs: Float[np.ndarray, "piece pixel"]) -> list[int]:
    """Greedily, until another piece would save less than it costs."""
    chosen = [int(costs.mean(1).argmin())]
    best = costs[chosen[0]]
    while len(chosen) < _MOST_PIECES:
        savings = np.maximum(best - costs, 0).mean(1)
        if savings.max() < _PIECE_COST:
            break
        chosen.append(int(savings.argmax()))
        best = np.minimum(best, costs[chosen[-1]])
    return chosen


@cache
def _window(size: int) -> np.ndarray:
    """A Gaussian blur along one axis, as a matrix."""
    steps = np.arange(size) / size
    return np.exp(-0.5 * ((steps[:, None] - steps) / _REACH) ** 2).astype(np.float32) + 1e-6
