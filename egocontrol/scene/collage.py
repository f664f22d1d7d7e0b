"""A few large real pieces, cut and levelled to cover a canvas's holes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from jaxtyping import Float, Int
from numpy.random import Generator

from egocontrol.render.images import blur, grow, resize, spread
from egocontrol.scene.backdrops import Ground
from egocontrol.scene.canvas import Canvas
from egocontrol.scene.choice import Brief, repetition
from egocontrol.scene.draw import RECOGNISABLE
from egocontrol.scene.layout import Layout
from egocontrol.scene.pieces import Piece
from egocontrol.scene.seams import cut, level

_PROPOSED_PIECES = 40
_SEAM_COST = 3.0
_DARK = 0.12  # added to colours before their logarithm, so that noise in the dark is not amplified
_LOYALTY = 0.02  # of a piece to its own colours: a seam's correction dies away within a few pixels
_MOST_BRIGHTENING, _MOST_TINTING = 0.5, 0.08  # as logarithms; more would glow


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
    def of(cls, brief: Brief, pieces: Sequence[Piece], pull: float | np.ndarray) -> Self:
        """`pull` tints the pieces towards the brief's target."""
        canvas = brief.canvas
        layouts, coverages, costs, clutter, origins = brief.appraise(pieces, len(brief.target), 0.02)
        matters = grow(canvas.holes.astype(np.float32), 3)
        costs = matters * (costs + repetition(clutter, brief.shown()[origins]))
        labels = cut(_by_pixel(costs), _by_pixel(layouts * brief.scales), _SEAM_COST * matters)
        used = np.unique(labels[matters > 0])
        shares = np.stack([blur((labels == label).astype(np.float32), 0.6) + 1e-3 for label in used])

        weights = shares * (coverages[used] > RECOGNISABLE)
        gains, layout = _levelled(brief, _logarithmic(layouts[used]), weights, pull)
        # The quilted floor stays flat, whatever range the target has there.
        is_ground = np.array([isinstance(pieces[label], Ground) for label in used])
        flatness = blur(weights[is_ground].sum(0), 1).clip(0, 1) * (canvas.depth_in_holes / 0.05).clip(0, 1)
        layout[..., 3] += flatness * (canvas.floor_log_range - layout[..., 3])
        borrowed = np.take_along_axis(origins, labels[None], 0)[0][canvas.holes]
        return cls(tuple(pieces[label] for label in used), shares, gains, canvas.possible(layout), borrowed)

    def colour(self, size: int) -> Float[np.ndarray, "size size 3"]:
        """At full size, in 0..255."""
        # Where no piece reaches, the layout shows.
        total = np.full((size, size), 1e-10, np.float32)
        colour = 255 * resize(self.layout[..., :3], size, size)
        for piece, share, gain in zip(self.pieces, self.shares, self.gains, strict=True):
            drawing = piece.draw(size)
            weight = resize(share, size, size) ** 2 * drawing.coverage
            tinted = resize(gain, size, size) * (drawing.colour + 255 * _DARK) - 255 * _DARK
            total += weight
            weight /= total
            colour = cv2.blendLinear(tinted, colour, weight, 1 - weight)
        return colour


def _levelled(
    brief: Brief, logs: np.ndarray, weights: np.ndarray, pull: float | np.ndarray
) -> tuple[np.ndarray, Layout]:
    """The gains that hide the seams, between pieces and against the known, and the layout that results."""
    target = _logarithmic(brief.target)
    own = (np.einsum("pyx,pyxc->yxc", weights, logs) + 1e-4 * target) / (weights.sum(0)[..., None] + 1e-4)
    anchored = np.exp(-brief.canvas.depth_in_holes / 0.012)
    pulls = _LOYALTY + pull + anchored
    target[..., :3] += (_LOYALTY / pulls)[..., None] * (own - target)[..., :3]
    levelled = level(logs, weights, target, pulls)

    def modest(shift: np.ndarray) -> np.ndarray:
        brightening, leeway = shift.mean(-1, keepdims=True), 1 + 5 * np.sqrt(anchored)[..., None]
        parts = (brightening, _MOST_BRIGHTENING * leeway), (shift - brightening, _MOST_TINTING * leeway)
        return np.sum(np.broadcast_arrays(*(most * np.tanh(part / most) for part, most in parts)), 0)

    shifts = [spread((levelled - log)[..., :3], weight**2) for log, weight in zip(logs, weights, strict=True)]
    gains = np.exp([modest(blur(shift, 0.6)) for shift in shifts])
    colour = np.exp(own[..., :3] + modest((levelled - own)[..., :3])) - _DARK
    return gains, np.dstack([colour, levelled[..., 3]])


def _by_pixel(maps: Float[np.ndarray, "piece size size *channel"]) -> np.ndarray:
    return np.ascontiguousarray(np.moveaxis(maps, 0, 2), np.float32)


def _logarithmic(layouts: np.ndarray) -> np.ndarray:
    """Light multiplies, so colours are levelled as logarithms, as range already is."""
    return np.concatenate([np.log(layouts[..., :3] + _DARK), layouts[..., 3:]], -1)
