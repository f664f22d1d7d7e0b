"""One video of a comparison, with what was measured on it."""

from dataclasses import dataclass, field

import numpy as np
from jaxtyping import Float

from egocontrol.video.framing import Frames

type Curve = Float[np.ndarray, " time"]


@dataclass(frozen=True)
class Approach:
    """How near a future comes to the goal picture."""

    rank: int
    distance: float
    second: float


@dataclass(frozen=True, eq=False)
class Cell:
    title: str
    """What sets it apart from the others."""
    caption: str
    """What it shares with them."""
    group: str
    """Cells of one group share a row of the grid."""
    frames: Frames
    """Frame 0 is the context's last. Real footage can end before the others."""
    poses: Frames | None = None
    """The motion from outside, frame for frame. None where there is no body."""
    T_world_camera: Float[np.ndarray, "time 4 4"] | None = None
    """None for real footage."""
    scores: dict[str, Curve] = field(default_factory=dict)
    """By metric, from frame 1 for as long as there is footage to score against."""
    goal_distances: Curve | None = None
    """From frame 1."""
    approach: Approach | None = None

    @property
    def heading(self) -> str:
        return f"#{self.approach.rank} {self.title}" if self.approach else self.title
