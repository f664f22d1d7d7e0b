"""What the user can say about a motion file. Quick to import, for the sake of `--help`."""

import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from egocontrol.errors import InputError
from egocontrol.limits import MAX_BODY_HEIGHT, MAX_MOTION_RATE, MIN_BODY_HEIGHT, MIN_MOTION_RATE

type Format = Literal["native", "mvnx", "bvh", "smplx", "glb", "tum", "pose"]


@dataclass(frozen=True)
class Overrides:
    """Whatever is left out is found from the file."""

    rate: float | None = None
    """The frames a second at which the file was recorded."""
    units: Literal["m", "cm", "mm", "in"] | float | None = None
    """The file's unit of length: a name, or a number of metres."""
    up: Literal["x", "y", "z", "-x", "-y", "-z"] | None = None
    """The file's axis that points up."""
    person: int = 1
    """Which of several people, counting from 1."""
    animation: int | None = None
    """Which of a glTF file's animations, counting from 1. By default the longest."""
    height: float | None = None
    """Scale the body to this height in metres. By default it keeps its own."""
    joint_map: dict[str, str] = field(default_factory=dict)
    """Pairs of an XSens segment and the rig's joint at which it starts, such as: Head skull."""
    smplx: Path | None = None
    """A folder with your own SMPL-X model, which gives SMPL-X motion its true joints and GLB its mesh."""

    def __post_init__(self) -> None:
        if self.rate is not None:
            check_motion_rate(self.rate)
        if self.height is not None and not MIN_BODY_HEIGHT <= self.height <= MAX_BODY_HEIGHT:
            raise InputError(
                f"height is from {MIN_BODY_HEIGHT} to {MAX_BODY_HEIGHT} metres, not {self.height:g}"
            )
        is_length = isinstance(self.units, int | float) and 0 < self.units < math.inf
        if not is_length and self.units not in (None, "m", "cm", "mm", "in"):
            raise InputError(f"units is m, cm, mm, in or a positive number of metres, not {self.units!r}")
        if self.up not in (None, "x", "y", "z", "-x", "-y", "-z"):
            raise InputError(f"up is x, y, z, -x, -y or -z, not {self.up!r}")


NO_OVERRIDES = Overrides()


def check_motion_rate(rate: float) -> None:
    if not MIN_MOTION_RATE <= rate <= MAX_MOTION_RATE:
        raise InputError(
            f"a frame rate is from {MIN_MOTION_RATE} to {MAX_MOTION_RATE} a second, not {rate:g}"
        )


def choose(kind: str, number: int, count: int) -> int:
    """The index of the person or animation with this number."""
    if not 1 <= number <= count:
        raise InputError(f"there is no {kind} {number}: the file has {count}, counting from 1")
    return number - 1
