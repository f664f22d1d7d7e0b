"""What a training run can be told."""

from dataclasses import dataclass
from typing import Literal

from egocontrol.errors import InputError


@dataclass(frozen=True)
class Settings:
    steps: int = 1000
    """Optimiser steps in all. Raise it to continue a finished run."""
    learning_rate: float = 1e-3
    optimizer: Literal["adamw", "muon"] = "adamw"
    """Muon takes the matrices and kernels, at AdamW's scale of learning rate, and AdamW the rest."""
    warmup: int = 50
    """Steps over which the learning rate rises from zero."""
    decay: float = 0.5
    """The final share of the steps, over which it falls to zero."""
    weight_decay: float = 0.01
    clip: float = 1.0
    """The largest gradient norm."""
    accumulation: int = 1
    """Batches that each process adds into one step."""
    ema: float = 0.999
    """The decay that the weights' moving average warms up to."""
    bf16: bool = True
    """Compute in bfloat16 where the hardware has it."""
    checkpoint_every: int = 250
    """Steps between checkpoints, and between sample sheets."""
    seed: int = 0

    def __post_init__(self) -> None:
        for name in ("steps", "learning_rate", "clip", "accumulation", "checkpoint_every"):
            if not getattr(self, name) > 0:
                raise InputError(f"{name} must be above 0, not {getattr(self, name)}")
        for name in ("warmup", "weight_decay", "seed"):
            if not getattr(self, name) >= 0:
                raise InputError(f"{name} must be 0 or more, not {getattr(self, name)}")
        for name in ("decay", "ema"):
            if not 0 <= getattr(self, name) <= 1:
                raise InputError(f"{name} must be from 0 to 1, not {getattr(self, name)}")

    def learning_rate_at(self, step: int) -> float:
        rising = (step + 1) / max(self.warmup, 1)
        falling = (self.steps - step) / max(self.decay * self.steps, 1)
        return self.learning_rate * min(rising, 1, falling)

    def ema_at(self, step: int) -> float:
        """Early on, the average spans about the last tenth of the steps so far."""
        return min(self.ema, (1 + step) / (10 + step))
