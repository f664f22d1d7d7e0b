"""From a small imagined layout to a full-size view, with the detail of real pixels."""

import cv2
import numpy as np
from numpy.random import Generator

from egocontrol.render.images import blur, grow, resize
from egocontrol.scene.canvas import Canvas
from egocontrol.scene.collage import Collage, Layout
from egocontrol.scene.view import View, with_validity

_FRESH_PIECES = 150


def refine(canvas: Canvas, proposal: Collage, layout: Layout, size: int, rng: Generator) -> View:
    """The layout chooses the pieces, tints them, and gives them their range."""
    pieces = [*proposal.pieces, *canvas.pieces_for(layout, _FRESH_PIECES, rng)]
    near = np.exp(-canvas.distance_to_known / 0.08)
    collage = Collage.resembling(layout, 0.3 + near, canvas.holes, pieces)
    colour = collage.colour(size)

    missing = 255 * layout[..., :3] - resize(colour, *canvas.known.shape)
    tint = blur(missing, 6)
    close = np.exp(-canvas.distance_to_known / 0.04)[..., None]
    tint += close * blur(missing - tint, 1.0)
    return imagined_view(canvas, colour + resize(tint, size, size), layout)


def imagined_view(canvas: Canvas, colour: np.ndarray, layout: Layout) -> View:
    """It holds the holes only, with a margin that lies under the known."""
    validity = blur(grow(canvas.holes.astype(np.float32), 3), 0.8)
    validity[[0, -1]] = validity[:, [0, -1]] = 0
    inverse_range = np.exp(-cv2.medianBlur(np.ascontiguousarray(layout[..., 3]), 3)).clip(0.01, 4)
    return View(canvas.camera, with_validity(colour, resize(validity, *colour.shape[:2])), inverse_range)
