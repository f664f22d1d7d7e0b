"""What `egocontrol train` needs of a recipe."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path

from egocontrol.errors import InputError
from egocontrol.training.settings import Settings


@dataclass(frozen=True)
class Recipe(ABC):
    """The command's options replace these fields, and those of `settings`."""

    settings: Settings
    batch_size: int
    """For each process and each accumulated batch."""
    examples: int
    """How many to prepare."""

    def __post_init__(self) -> None:
        for name in ("batch_size", "examples"):
            if getattr(self, name) < 1:
                raise InputError(f"{name} must be above 0, not {getattr(self, name)}")

    @abstractmethod
    def run(self, folder: Path, cache: Path) -> None:
        """Prepare data under `cache`, train in `folder` and leave the model there, resuming each stage."""
