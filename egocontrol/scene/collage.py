"""A few large real pieces, cut and levelled to cover a canvas's holes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from jaxtyping import Float, Int
from numpy.random import Generator

from egocontrol.render.images import blur, grow, resize, spread
from egocontrol.scene.canvas import Canvas
from egocontrol.scene.choice import Brief, repetition
from egocontrol.scene.layout import Layout, distance_to
from egocontrol.scene.pieces import Piece
from egocontrol.scene.seams import cut, level

_PROPOSED_PIECES = 40
_SEAM_COST = 1.5
_DARK = 0.12  # added to colours before their logarithm, so that noise in the dark is not amplified


@dataclass(frozen=True, eq=False)
class Collage:
    pieces: tuple[Piece, ...]
    shares: Float[np.ndarray, "piece size size"]
    gains: Float[np.ndarray, "piece size size 3"]
    layout: Layout
    origins: Int[np.ndarray, " pixel"]
    """The real things that it borrows."""

    @classmethod
    def proposed(cls, canvas: Canvas, rng: Generator) -> Self:
        """From the known pixels around the holes alone."""
        trust = 2 * np.exp(-canvas.distance_to_known / 0.02) + np.float32(0.15)
        brief = Brief(canvas, canvas.possible(canvas.guide), trust)
        return cls.of(brief, brief.choose(brief.candidates(_PROPOSED_PIECES, rng)), 0.002)

    @classmethod
    def of(cls, brief: Brief, pieces: Sequence[Piece], pull: float) -> Self:
        """`pull` tints the pieces towards the brief's target."""
        canvas, size = brief.canvas, len(brief.target)
        layouts, coverages, costs, clutter, origins = brief.appraise(pieces, size, 0.02)
        matters = grow(canvas.holes.astype(np.float32), 3)
        costs = matters * (costs + repetition(clutter, brief.shown()[origins]))
        by_pixel = (
            np.ascontiguousarray(np.moveaxis(x, 0, 2), np.float32) for x in (costs, layouts * brief.scales)
        )
        labels = cut(*by_pixel, _SEAM_COST * matters)
        used = np.unique(labels[matters > 0])
        shares = np.stack([blur((labels == label).astype(np.float32), 0.6) + 1e-3 for label in used])

        logs, is_drawn = _logarithmic(layouts[used]), coverages[used] > 0.02
        anchored = np.exp(-distance_to(~canvas.holes) / 0.012)
        levelled = level(logs, shares * is_drawn, _logarithmic(brief.target), pull + anchored)
        trusted = np.minimum(shares, 1) ** 2 * is_drawn
        shifts = [
            spread(levelled[..., :3] - own[..., :3], weight)
            for own, weight in zip(logs, trusted, strict=True)
        ]
        gains = np.exp(np.stack([blur(shift, 0.6) for shift in shifts]).clip(-1.2, 1.2))
        layout = canvas.possible(np.dstack([np.exp(levelled[..., :3]) - _DARK, levelled[..., 3]]))
        borrowed = np.take_along_axis(origins, labels[None], 0)[0][canvas.holes]
        return cls(tuple(pieces[label] for label in used), shares, gains, layout, borrowed)

    def colour(self, size: int) -> Float[np.ndarray, "size size 3"]:
        """At full size, in 0..255."""
        # Where no piece reaches, the layout shows.
        total = np.full((size, size), 1e-6, np.float32)
        sums = 1e-6 * 255 * (resize(self.layout[..., :3], size, size) + _DARK)
        for piece, share, gain in zip(self.pieces, self.shares, self.gains, strict=True):
            drawing = piece.draw(size)
            weight = resize(share, size, size) ** 2 * drawing.coverage
            sums += weight[..., None] * resize(gain, size, size) * (drawing.colour + 255 * _DARK)
            total += weight
        return sums / total[..., None] - 255 * _DARK


def _logarithmic(layouts: np.ndarray) -> np.ndarray:
    """Light multiplies, so colours are levelled as logarithms, as range already is."""
    return np.concatenate([np.log(layouts[..., :3] + _DARK), layouts[..., 3:]], -1)
