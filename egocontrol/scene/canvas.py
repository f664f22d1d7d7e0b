"""A key view before it is imagined: what memory knows of it, and a first proposal for the rest."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from jaxtyping import Bool, Float
from numpy.random import Generator

from egocontrol.geometry.camera import Camera
from egocontrol.render.images import grow, resize, spread
from egocontrol.scene.collage import Collage, Layout, layout_of
from egocontrol.scene.draw import MAGNIFIED, draw
from egocontrol.scene.memory import Memory
from egocontrol.scene.pieces import Piece, random_pieces

_PROPOSED_PIECES = 60


@dataclass(frozen=True, eq=False)
class Canvas:
    memory: Memory
    camera: Camera
    guide: Layout
    """The known pixels, spread smoothly over the rest."""
    known: Bool[np.ndarray, "size size"]
    holes: Bool[np.ndarray, "size size"]
    """What needs new pixels: the unknown, and the known that is magnified too far."""

    @classmethod
    def of(cls, memory: Memory, camera: Camera, size: int) -> Self:
        fine = 3 * size
        drawing = draw(memory.views, camera, fine, fine)
        seen = (drawing.coverage > 0.8 * MAGNIFIED).astype(np.float32)
        share = resize(seen, size, size)
        layout = resize(layout_of(drawing) * seen[..., None], size, size) / np.maximum(share, 1e-6)[..., None]
        known = share > 0.7
        if known.any():
            guide = spread(layout, known.astype(np.float32))
        else:
            newest = memory.observed[0].thumbnail
            usual = [*newest.texture[..., :3].mean((0, 1)) / 255, -np.log(newest.inverse_range).mean()]
            guide = np.full((size, size, 4), usual, np.float32)
        holes = resize(grow(1 - drawing.coverage, 1), size, size) > 0.03
        return cls(memory, camera, guide, known, holes | ~known)

    @property
    def distance_to_known(self) -> Float[np.ndarray, "size size"]:
        return distance_to(self.known)

    def pieces_for(self, layout: Layout, count: int, rng: Generator) -> list[Piece]:
        """Pieces that would cover the holes if they had the ranges of `layout`."""
        inverse_range = np.maximum(np.exp(-layout[..., 3]), self.camera.floor(*self.known.shape))
        wanted = self.camera.points(inverse_range)[self.holes]
        return random_pieces(self.memory.observed, self.camera, wanted, count, rng)

    def proposal(self, rng: Generator) -> Collage:
        """Pieces that agree with the known pixels around the holes."""
        trust = np.exp(-self.distance_to_known / 0.02) + np.float32(0.02)
        return Collage.resembling(
            self.guide, trust, self.holes, self.pieces_for(self.guide, _PROPOSED_PIECES, rng)
        )


def distance_to(mask: Bool[np.ndarray, "size size"]) -> Float[np.ndarray, "size size"]:
    """As a share of the side, up to 1."""
    return np.minimum(cv2.distanceTransform((~mask).astype(np.uint8), cv2.DIST_L2, 3) / len(mask), 1)
