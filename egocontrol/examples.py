"""The bundled contexts."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from egocontrol.assets import ASSETS

_FOLDER = ASSETS / "examples"


@dataclass(frozen=True)
class Example:
    name: str
    title: str
    file: str
    lens: str | None
    """As `--lens` takes it."""
    real: bool
    """A photograph or footage, as opposed to the simulator's work."""

    @property
    def path(self) -> Path:
        return _FOLDER / self.file


@cache
def examples() -> dict[str, Example]:
    """By name, in the gallery's order."""
    return {entry["name"]: Example(**entry) for entry in json.loads((_FOLDER / "examples.json").read_bytes())}
