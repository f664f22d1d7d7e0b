"""What every backend takes and gives."""

from dataclasses import dataclass, replace
from typing import Literal, Protocol

import numpy as np
from jaxtyping import Float, UInt8

from egocontrol.body import Body
from egocontrol.context import Context
from egocontrol.diffusion.config import ModelConfig, SamplerConfig
from egocontrol.errors import InputError
from egocontrol.motion.motion import Motion
from egocontrol.options import Options

type Frames = UInt8[np.ndarray, "time height width 3"]
type Control = Literal["body", "head", "none"]


@dataclass(frozen=True, eq=False)
class Shot:
    """One chunk of up to 2 s."""

    times: Float[np.ndarray, " time"]
    """Of its frames, in seconds after the context."""
    T_world_camera: Float[np.ndarray, "time 4 4"]
    body: Motion | None
    """A pose a frame, or None where no body is drawn."""
    pose: Float[np.ndarray, "32 23 6"]
    """The paper's P. A short last chunk holds its final pose; what `control` withholds is zero."""
    mesh: Body | None = None
    """In place of the bundled body."""


class Backend[State](Protocol):
    """A state is immutable, so a comparison can fork it."""

    def check(self, options: Options) -> None:
        """Refuse what this model cannot do."""

    def start(self, context: Context, options: Options) -> State: ...

    def step(self, state: State, shot: Shot) -> tuple[Frames, State]: ...


def check_control(config: ModelConfig, options: Options) -> None:
    if options.control not in config.controls:
        trained = " or ".join(config.controls)
        raise InputError(f"{options.model} was trained for control {trained}, not {options.control}")


def chosen_sampler(config: ModelConfig, options: Options) -> SamplerConfig:
    own = config.sampler
    guidance = own.guidance if options.guidance is None else options.guidance
    return replace(own, steps=options.steps or own.steps, guidance=guidance)
