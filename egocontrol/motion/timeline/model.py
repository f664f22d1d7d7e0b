"""A timeline, as a project file holds it. Metres, seconds, radians and wxyz, as everywhere."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from egocontrol.limits import MAX_CLIPS, MAX_FUTURE_SECONDS, MAX_KEYS, MAX_ROUTE_POINTS
from egocontrol.motion.formats import Imported, Overrides, read_motion
from egocontrol.motion.mount import AT_EYES, Mount
from egocontrol.motion.presets import check_preset
from egocontrol.motion.retarget.axes import Axis
from egocontrol.motion.skeleton import Segment
from egocontrol.records import Name, Record, Stored
from egocontrol.timing import FPS

type Coordinate = Annotated[float, Field(ge=-10_000, le=10_000)]
type Vector = tuple[Coordinate, Coordinate, Coordinate]
type Quaternion = tuple[Coordinate, Coordinate, Coordinate, Coordinate]
type Easing = Literal["smooth", "linear", "in", "out", "hold"]


class Preset(Record):
    kind: Literal["preset"] = "preset"
    name: str

    _known = field_validator("name")(check_preset)


class Corrections(Record):
    """The import's `Overrides` that need no path."""

    rate: float | None = None
    units: Literal["m", "cm", "mm", "in"] | None = None
    up: Axis | None = None
    person: int = 1
    animation: int | None = None
    height: float | None = None
    joint_map: dict[Name, Name] = Field(default_factory=dict)


class Recording(Record):
    kind: Literal["recording"] = "recording"
    file: Stored
    overrides: Corrections = Corrections()

    def read(self, path: Path, smplx: Path | None = None) -> Imported:
        return read_motion(path, Overrides(**self.overrides.model_dump(), smplx=smplx))


class Route(Record):
    """A walk through points on the context's floor."""

    kind: Literal["route"] = "route"
    points: tuple[tuple[Coordinate, Coordinate], ...] = Field(min_length=2, max_length=MAX_ROUTE_POINTS)
    heading: Coordinate = 0
    """The way the walker is expected to face at first, which only decides how long the clip is."""


class Drive(Record):
    """The camera's x, y, yaw and pitch at `FPS`, as changes from where it starts."""

    kind: Literal["drive"] = "drive"
    samples: tuple[tuple[Coordinate, Coordinate, Coordinate, Coordinate], ...] = Field(
        min_length=2, max_length=MAX_FUTURE_SECONDS * FPS + 1
    )


type Source = Annotated[Preset | Recording | Route | Drive, Field(discriminator="kind")]


class Clip(Record):
    source: Source
    start: float = Field(default=0, ge=0, le=1e7)
    """In the source's own seconds, as is `end`."""
    end: float | None = Field(default=None, le=1e7)
    """By default the source's own. A preset has none: it lasts 2 s, or as the last clip, any time."""
    speed: float = Field(default=1, ge=0.1, le=10)
    mirror: bool = False
    blend: float = Field(default=0.5, ge=0, le=5)
    """Seconds over which it takes over from what came before."""

    @model_validator(mode="after")
    def _runs_forwards(self) -> Self:
        if self.end is not None and self.end <= self.start:
            raise ValueError(f"a clip cannot end at {self.end:g} s and start at {self.start:g} s")
        return self


class Overlay(Clip):
    """A clip that moves the upper body alone."""

    at: float = Field(default=0, ge=0, le=MAX_FUTURE_SECONDS)


class Pose(Record):
    rotations: dict[str, Quaternion] = Field(default_factory=dict)
    """By segment, relative to its parent; the pelvis's is relative to the clips' pelvis.
    The other segments follow the clips."""
    shift: Vector = (0, 0, 0)
    """Of the pelvis from where the clips put it: forward, left and up."""

    @field_validator("rotations")
    @classmethod
    def _are_rotations(cls, rotations: dict[str, Quaternion]) -> dict[str, Quaternion]:
        for name, quaternion in rotations.items():
            if name not in Segment.__members__:
                raise ValueError(f"{name!r} is not a segment")
            if max(map(abs, quaternion)) < 1e-3:
                raise ValueError(f"{name} has a zero quaternion")
        return rotations


class Key(Pose):
    time: float = Field(gt=0, le=MAX_FUTURE_SECONDS)
    """Second 0 belongs to the context."""
    easing: Easing = "smooth"
    """Of the way here from the key before."""


class Timeline(Record):
    clips: tuple[Clip, ...] = Field(default=(), max_length=MAX_CLIPS)
    """One after another. With none, the body stands idle."""
    upper: tuple[Overlay, ...] = Field(default=(), max_length=MAX_CLIPS)
    keys: tuple[Key, ...] = Field(default=(), max_length=MAX_KEYS)
    mount: Mount = AT_EYES

    @classmethod
    def of_preset(cls, name: str) -> Self:
        return cls(clips=(Clip(source=Preset(name=name)),))

    @property
    def recordings(self) -> list[Recording]:
        return [clip.source for clip in (*self.clips, *self.upper) if isinstance(clip.source, Recording)]
