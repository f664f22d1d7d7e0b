"""What a generation can be told. Quick to import, for the sake of `--help`."""

import math
from dataclasses import dataclass
from numbers import Integral, Real
from pathlib import Path
from typing import Literal

from egocontrol.errors import InputError
from egocontrol.limits import (
    MAX_FUTURE_SECONDS,
    MAX_GUIDANCE,
    MAX_OUTPUT_RATE,
    MAX_SAMPLER_STEPS,
    MAX_SEED,
    MAX_SIZE,
    MIN_SIZE,
)
from egocontrol.timing import FPS

CONTROLS = ("body", "head", "none")


@dataclass(frozen=True)
class Options:
    seconds: float | None = None
    """The future's length. By default 2 for a preset, and a file's own length."""
    size: int = 480
    """The output's short side, in pixels."""
    seed: int = 0
    """Picks what is imagined where the context saw nothing."""
    at: float | None = None
    """The second of the context at which the future starts. By default, its end."""
    motion_at: float = 0.0
    """The second of a motion file at which to start."""
    model: str = "mini"
    """A bundled model's name, a checkpoint's folder, or a Hugging Face Hub id."""
    control: Literal["body", "head", "none"] = "body"
    """How much of the motion the model is given."""
    lens: str = "auto"
    """auto, aria, pinhole:DEGREES or fisheye:DEGREES, across the context's centre square."""
    aspect: Literal["square", "source"] = "square"
    """With source, the output has the context's shape."""
    fps: float = FPS
    """The output's frame rate. The model's input stays at 16."""
    steps: int | None = None
    """The sampler's steps. By default, the model's own."""
    guidance: float | None = None
    """The weight of guidance on the context, in direct models. By default, the model's own."""
    smplx: Path | None = None
    """A folder with your own SMPL-X model, whose mesh is then the body."""

    def __post_init__(self) -> None:
        if self.seconds is not None:
            _check_range("seconds", self.seconds, 0.0625, MAX_FUTURE_SECONDS)
        if self.at is not None:
            _check_range("at", self.at, 0, math.inf)
        _check_range("motion-at", self.motion_at, 0, math.inf)
        _check_range("size", self.size, MIN_SIZE, MAX_SIZE, Integral)
        _check_range("seed", self.seed, 0, MAX_SEED, Integral)
        _check_range("fps", self.fps, 1, MAX_OUTPUT_RATE)
        if self.steps is not None:
            _check_range("steps", self.steps, 1, MAX_SAMPLER_STEPS, Integral)
        if self.guidance is not None:
            _check_range("guidance", self.guidance, 0, MAX_GUIDANCE)
        if self.aspect not in ("square", "source"):
            raise InputError(f"aspect is square or source, not {self.aspect!r}")
        if self.size % 2:
            raise InputError(f"size must be even, as H.264 requires, not {self.size}")
        if self.control not in CONTROLS:
            raise InputError(f"control is one of {', '.join(CONTROLS)}, not {self.control!r}")
        if not self.model:
            raise InputError("model needs a name, a folder or a Hub id")
        if self.smplx is not None:
            object.__setattr__(self, "smplx", Path(self.smplx).expanduser())


def _check_range(name: str, value: float, low: float, high: float, kind: type = Real) -> None:
    if not (isinstance(value, kind) and low <= value <= high and value != math.inf):
        number = "a whole number" if kind is Integral else "a number"
        span = f"from {low} to {high}" if high < math.inf else f"from {low} up"
        raise InputError(f"{name} must be {number} {span}, not {value!r}")
