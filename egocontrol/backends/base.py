"""What every backend takes and gives."""

from dataclasses import dataclass
from typing import Literal, Protocol

import numpy as np
from jaxtyping import Float, UInt8

from egocontrol.context import Context
from egocontrol.motion.motion import Motion

type Frames = UInt8[np.ndarray, "time height width 3"]
type Control = Literal["body", "head", "none"]


@dataclass(frozen=True, eq=False)
class Shot:
    """One chunk of up to 32 future frames."""

    T_world_camera: Float[np.ndarray, "time 4 4"]
    body: Motion | None
    """A pose a frame, or None where no body is drawn."""
    pose: Float[np.ndarray, "32 23 6"]
    """The paper's P. A short last chunk holds its final pose; what `control` withholds is zero."""
    control: Control


class Backend[State](Protocol):
    """A state is immutable, so a comparison can fork it."""

    @property
    def controls(self) -> frozenset[Control]:
        """The control modes that the model was trained for."""
        ...

    def start(self, context: Context, seed: int, size: int) -> State: ...

    def step(self, state: State, shot: Shot) -> tuple[Frames, State]: ...
