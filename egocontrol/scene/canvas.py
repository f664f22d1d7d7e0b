"""A key view before it is imagined: what memory knows of it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from jaxtyping import Bool, Float

from egocontrol.geometry.camera import Camera
from egocontrol.render.images import blur, grow, resize, spread
from egocontrol.scene.draw import RECOGNISABLE, draw
from egocontrol.scene.free_space import Route, least_range
from egocontrol.scene.layout import Layout, distance_to, layout_of
from egocontrol.scene.memory import Memory

_SUPERSAMPLING = 3


@dataclass(frozen=True, eq=False)
class Canvas:
    memory: Memory
    camera: Camera
    guide: Layout
    """The known pixels, spread smoothly over the rest."""
    known: Bool[np.ndarray, "size size"]
    holes: Bool[np.ndarray, "size size"]
    """What needs new pixels: the unknown, and the known that is magnified too far."""
    least_log_range: Float[np.ndarray, "size size"]

    @classmethod
    def of(cls, memory: Memory, camera: Camera, route: Route, size: int) -> Self:
        fine = _SUPERSAMPLING * size
        drawing = draw([view.seen_at(camera, fine) for view in memory.views], camera, fine, fine)
        seen = (drawing.coverage > RECOGNISABLE).astype(np.float32)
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
        least = blur(grow(np.log(least_range(camera, route, size)), 2), 1.5)
        return cls(memory, camera, guide, known, holes | ~known, least)

    @cached_property
    def distance_to_known(self) -> Float[np.ndarray, "size size"]:
        return distance_to(self.known)

    @cached_property
    def depth_in_holes(self) -> Float[np.ndarray, "size size"]:
        return distance_to(~self.holes)

    @cached_property
    def reality(self) -> float:
        """1 while a good part of it was really seen, and 0 once all that it knows was imagined."""
        observed = draw([view.thumbnail for view in self.memory.observed], self.camera, 16, 16)
        return min(float(observed.coverage.mean()) / 0.15, 1)

    @cached_property
    def floor_log_range(self) -> Float[np.ndarray, "size size"]:
        return -np.log(self.camera.floor(*self.known.shape).clip(0.005))

    def possible(self, layout: Layout) -> Layout:
        """With nothing new under the floor or in the wearer's way."""
        log_range = np.maximum(layout[..., 3], self.least_log_range)
        log_range = np.minimum(log_range, self.floor_log_range + 0.1)
        freedom = np.minimum(self.depth_in_holes / 0.05, 1)
        return np.dstack(
            [layout[..., :3].clip(0, 1), layout[..., 3] + freedom * (log_range - layout[..., 3])]
        )
