"""From a small imagined layout to a full-size view, with the detail of real pixels."""

import cv2
import numpy as np
from numpy.random import Generator

from egocontrol.render.images import blur, grow, resize
from egocontrol.scene.canvas import Canvas
from egocontrol.scene.choice import Brief
from egocontrol.scene.collage import Collage
from egocontrol.scene.layout import Layout
from egocontrol.scene.memory import Memory
from egocontrol.scene.view import View, with_validity

_FRESH_PIECES = 150
_NUDGES = 4
_NEAR_TRUST, _FAR_TRUST, _TRUST_REACH = 1.5, 2.5, 0.06
_PULL = 0.025
_STRETCH_LIMIT = 2.6


def refine(canvas: Canvas, proposal: Collage, layout: Layout, rng: Generator) -> Collage:
    """The layout chooses the pieces, tints them, and sets their range."""
    # A magnified surface is a blur, and pieces made to follow it would be one too.
    heed = blur(np.where(canvas.known, np.float32(0.25), np.float32(1)), 1)
    # Nor is much to be gained by following a guess that rests on guesses.
    heed *= 0.25 + 0.75 * canvas.reality
    trust = heed * _FAR_TRUST + _NEAR_TRUST * np.exp(-canvas.depth_in_holes / _TRUST_REACH)
    brief = Brief(canvas, canvas.possible(layout), trust)
    pieces = brief.choose([*proposal.pieces, *brief.candidates(_FRESH_PIECES, rng)])
    pieces = brief.choose([*pieces, *(piece.nudged(rng) for piece in pieces * _NUDGES)])
    return Collage.of(brief, pieces, heed * _PULL)


def paste(canvas: Canvas, collage: Collage, size: int) -> Memory:
    return remember(canvas, collage.colour(size), collage.layout).borrowing(collage.pieces, collage.origins)


def remember(canvas: Canvas, colour: np.ndarray, layout: Layout) -> Memory:
    """The new view holds the holes only, with a margin that lies under the known."""
    validity = blur(grow(canvas.holes.astype(np.float32), 3), 0.8)
    validity[[0, -1]] = validity[:, [0, -1]] = 0
    inverse_range = np.exp(-cv2.medianBlur(np.ascontiguousarray(layout[..., 3]), 3)).clip(0.005, 4)
    texture = with_validity(colour, resize(validity, *colour.shape[:2]))
    return canvas.memory.with_imagined(View(canvas.camera, texture, inverse_range, _STRETCH_LIMIT))
