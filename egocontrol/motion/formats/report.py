"""What an import found, and what it had to assume."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from egocontrol.motion.retarget.axes import Axis
from egocontrol.motion.retarget.world import UNITS

_NAMES_SHOWN = 8


@dataclass(frozen=True)
class Fact[T]:
    value: T
    basis: Literal["stated", "found", "assumed", "given"]
    """Stated by the file, found from the motion, assumed with no evidence, or given by the user."""


@dataclass(frozen=True)
class Contents:
    """What a reader saw in a file, besides the motion."""

    format: str
    people: tuple[str, ...] = ()
    animations: tuple[str, ...] = ()
    joint_map: Mapping[str, str] = field(default_factory=dict)
    """From a segment's name to the source's joint. Empty if the source has the XSens segments itself."""
    unmapped: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Report(Contents):
    frames: int
    seconds: float
    rate: Fact[float]
    units: Fact[float]
    """Metres in one of the file's units."""
    up: Fact[Axis]
    height: Fact[float] | None = None
    """The body's, in metres. None for a camera path."""
    person: int = 1

    def lines(self) -> list[str]:
        unit = next((name for name, size in UNITS.items() if size == self.units.value), None)
        rows = [
            ("format", self.format),
            ("length", f"{self.frames} frames, {self.seconds:.2f} s"),
            ("rate", f"{self.rate.value:.6g} fps ({self.rate.basis})"),
            ("units", f"{unit or f'{self.units.value:.4g} m'} ({self.units.basis})"),
            ("up", f"{self.up.value} ({self.up.basis})"),
            ("height", f"{self.height.value:.2f} m ({self.height.basis})" if self.height else ""),
            ("people", f"{_numbered(self.people)}; read {self.person}" if len(self.people) > 1 else ""),
            ("animations", _numbered(self.animations) if len(self.animations) > 1 else ""),
            ("joint map", " ".join(f"{segment}={joint}" for segment, joint in self.joint_map.items())),
            ("unmapped", _some(self.unmapped)),
            *(("note", note) for note in self.notes),
        ]
        return [f"{name}: {_printable(text)}" for name, text in rows if text]

    def __str__(self) -> str:
        return "\n".join(self.lines())


def _numbered(names: tuple[str, ...]) -> str:
    return ", ".join(f"{number} ({name})" if name else str(number) for number, name in enumerate(names, 1))


def _some(names: tuple[str, ...]) -> str:
    more = len(names) - _NAMES_SHOWN
    return ", ".join(names[:_NAMES_SHOWN]) + (f" and {more} more" if more > 0 else "")


def _printable(text: str) -> str:
    """Names come from the file, and must not steer a terminal."""
    return "".join(character if character.isprintable() else "?" for character in text)
