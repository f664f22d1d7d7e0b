"""Choosing, from many pieces, a few that together resemble a layout and repeat little."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from jaxtyping import Float, Int
from numpy.random import Generator
from scipy.ndimage import uniform_filter

from egocontrol.render.images import resize
from egocontrol.scene.backdrops import Ground, Overhead
from egocontrol.scene.canvas import Canvas
from egocontrol.scene.layout import Layout, layout_of
from egocontrol.scene.pieces import Piece, random_pieces
from egocontrol.scene.swatches import swatches
from egocontrol.scene.view import View

_MOST_PIECES = 10
_RANGE_WEIGHT = 0.2
_WORST_MISMATCH = 0.5
_UNCOVERED_COST = 0.7
_ODDNESS_COST = 0.3
_REPEAT_COST = 0.6
_RARITY_WEIGHT = 0.3
_BINS = 12
_DULLNESS_COST = 0.14
_PIECE_COST = 0.005


class Appraisal(NamedTuple):
    """Pieces, drawn small."""

    layouts: Float[np.ndarray, "piece size size 4"]
    coverages: Float[np.ndarray, "piece size size"]
    costs: Float[np.ndarray, "piece size size"]
    clutter: Float[np.ndarray, "piece size size"]
    """Upright edges and rare colours: the objects that a viewer would recognise a second time."""
    origins: Int[np.ndarray, "piece size size"]


@dataclass(frozen=True, eq=False)
class Brief:
    canvas: Canvas
    target: Layout
    trust: Float[np.ndarray, "size size"]
    """How much each pixel of the target matters."""

    @property
    def scales(self) -> Float[np.ndarray, " 4"]:
        """They make differences in colour and in range comparable, whatever the exposure."""
        return np.array([*[0.07 / (self.canvas.memory.contrast + 0.03)] * 3, _RANGE_WEIGHT], np.float32)

    def candidates(self, count: int, rng: Generator) -> list[Piece]:
        canvas = self.canvas
        wanted = canvas.camera.points(np.exp(-self.target[..., 3]))[canvas.holes]
        memory, camera = canvas.memory, canvas.camera
        return [
            *(replace(copy, camera=camera) for copy in memory.copies),
            *random_pieces(memory.observed, camera, wanted, count, rng),
            *(Ground(camera, swatch) for swatch in swatches(memory.observed)),
            Overhead(camera, self.target),
        ]

    def appraise(self, pieces: Sequence[Piece], size: int, reach: float) -> Appraisal:
        """A pixel's faults count against its neighbours within `reach`, a share of the side."""
        drawings = [piece.draw(size) for piece in pieces]
        layouts = np.stack([layout_of(drawing) for drawing in drawings])
        coverages = np.stack([drawing.coverage for drawing in drawings])
        target, trust = resize(self.target, size, size), resize(self.trust, size, size)
        window = _window(size, reach)
        mismatch = np.minimum(np.abs(layouts - target) @ self.scales, _WORST_MISMATCH)
        costs = window @ (trust * (coverages * mismatch + (1 - coverages) * _WORST_MISMATCH / 2)) @ window.T
        costs += _ODDNESS_COST * np.array([piece.oddness for piece in pieces], np.float32)[:, None, None]
        costs += _UNCOVERED_COST * (1 - coverages)

        step = size // 32
        edges = np.abs(layouts[:, :, step:] - layouts[:, :, :-step]) @ self.scales
        edges *= np.minimum(coverages[:, :, step:], coverages[:, :, :-step]) > 0.05
        costs += _DULLNESS_COST * self._dullness(edges, coverages)
        rarity = coverages * _rarity(self.canvas.memory.observed)[_colour_bins(255 * layouts[..., :3])]
        clutter = window @ (np.pad(edges, ((0, 0), (0, 0), (0, step))) + _RARITY_WEIGHT * rarity) @ window.T
        sources = np.stack([p.sources(d.inverse_range) for p, d in zip(pieces, drawings, strict=True)])
        return Appraisal(layouts, coverages, costs, clutter, self.canvas.memory.origins(sources))

    def _dullness(self, edges: np.ndarray, coverages: np.ndarray) -> np.ndarray:
        """Plain pieces are the easiest to join, so without this a long future would end up empty."""
        canvas, size = self.canvas, coverages.shape[1]
        depth = resize(canvas.depth_in_holes, size, size)
        shown = (coverages * (depth > 0))[..., : edges.shape[2]]
        lively = (edges * shown).sum((1, 2)) / (shown.sum((1, 2)) + 1e-6)
        usual = 3 * self.scales[0] * canvas.memory.liveliness + 1e-6
        return (1 - lively / usual).clip(0)[:, None, None] * (depth / 0.12).clip(0, 1)

    def shown(self) -> Float[np.ndarray, " origin"]:
        """How present each real thing is to the viewer: borrowed lately, or in this very view."""
        canvas = self.canvas
        shown = canvas.memory.borrowed.copy()
        shown[canvas.memory.origins(canvas.camera.points(np.exp(-canvas.guide[..., 3]))[~canvas.holes])] += 1
        return shown

    def choose(self, pieces: Sequence[Piece]) -> list[Piece]:
        """Greedily, until another piece would save less than it costs."""
        size = len(self.target) // 2
        holes = resize(self.canvas.holes.astype(np.float32), size, size) > 0
        _, _, *maps = self.appraise(pieces, size, 0.06)
        costs, clutter, origins = (values[:, holes] for values in maps)
        shown, best = self.shown(), np.full(holes.sum(), np.float32(1))
        chosen: list[int] = []
        while len(chosen) < _MOST_PIECES:
            totals = costs + repetition(clutter, shown[origins])
            savings = np.maximum(best - totals, 0).mean(1)
            if chosen and savings.max() < _PIECE_COST:
                break
            chosen.append(winner := int(savings.argmax()))
            shown[origins[winner, totals[winner] < best]] += 1
            best = np.minimum(best, totals[winner])
        return [pieces[index] for index in chosen]


def repetition(clutter: np.ndarray, shown: np.ndarray) -> np.ndarray:
    return _REPEAT_COST * clutter * np.minimum(shown, 2)


@lru_cache(maxsize=2)
def _rarity(views: tuple[View, ...]) -> Float[np.ndarray, " bin"]:
    """Of each colour in the context: 0 for the common ones, up to 1."""
    texels = np.concatenate([view.thumbnail.texture.reshape(-1, 4) for view in views])
    counts = np.bincount(_colour_bins(texels[:, :3]), texels[:, 3], _BINS**3).reshape([_BINS] * 3)
    shares = uniform_filter(counts, 3).ravel() * 27 / max(counts.sum(), 1)
    return np.exp(-shares / 0.03).astype(np.float32)


def _colour_bins(colours: np.ndarray) -> np.ndarray:
    return (colours * (_BINS / 256)).clip(0, _BINS - 1).astype(np.int32) @ _BINS ** np.arange(
        3, dtype=np.int32
    )


@cache
def _window(size: int, reach: float) -> np.ndarray:
    """A Gaussian blur along one axis, as a matrix."""
    steps = np.arange(size, dtype=np.float32) / size
    weights = np.exp(-0.5 * ((steps[:, None] - steps) / reach) ** 2) + 1e-9
    return weights / weights.sum(1, keepdims=True)
