"""What a project holds. A new field needs a default, so that older files still open."""

from collections.abc import Callable
from dataclasses import replace
from math import pi
from pathlib import Path
from typing import Literal

from pydantic import Field

from egocontrol.errors import InputError
from egocontrol.examples import examples
from egocontrol.geometry.lens import Lens
from egocontrol.lens_choice import known_lens
from egocontrol.limits import MAX_CELLS, MAX_TAKES
from egocontrol.motion.placed import Stance
from egocontrol.motion.timeline import Preset, Recording, Timeline
from egocontrol.records import Id, Name, Record, Stored

VERSION = 1


class Recorded(Record):
    """The motion that was captured along with a video."""

    recording: Recording
    offset: float = 0
    """The motion's second at the video's second 0."""


class ContextChoice(Record):
    """A context, with the user's corrections. What is None is estimated."""

    source: Name | Stored
    """An example's name, or a video or photo."""
    at: float | None = Field(default=None, ge=0)
    lens: Name = "auto"
    eye_height: float | None = Field(default=None, ge=0.2, le=3)
    pitch: float | None = Field(default=None, ge=-pi / 2, le=pi / 2)
    roll: float | None = Field(default=None, ge=-pi, le=pi)
    recorded: Recorded | None = None

    def path(self, path_of: Callable[[Stored], Path]) -> Path:
        """A name is only ever an example's, so a project cannot point at other files."""
        if isinstance(self.source, Stored):
            return path_of(self.source)
        if self.source not in examples():
            raise InputError(f"this version has no example named {self.source!r}; choose another scene")
        return examples()[self.source].path

    def known_lens(self) -> Lens | None:
        return known_lens(self.lens, self.source)

    def stance(self, estimated: Stance) -> Stance:
        return replace(
            estimated, **self.model_dump(include={"eye_height", "pitch", "roll"}, exclude_none=True)
        )


class Settings(Record):
    """The generation's options, which `Options` checks."""

    seconds: float | None = None
    """By default, the whole timeline."""
    seed: int = 0
    size: int = 480
    model: Name | None = None
    """One that the server offers. By default, its first."""
    control: Literal["body", "head", "none"] = "body"
    steps: int | None = None
    guidance: float | None = None
    aspect: Literal["square", "source"] = "square"
    source_rate: bool = False
    pngs: bool = False


class Take(Record):
    """A result, with all that made it."""

    id: Id
    title: Name
    video: Stored
    pngs: Stored | None = None
    context: ContextChoice
    timeline: Timeline
    settings: Settings


class ComparedContext(Record):
    label: Name
    context: ContextChoice | Literal["studio"]
    """With studio, the project's own."""


class ComparedMotion(Record):
    label: Name
    motion: Preset | Recording | Timeline | Literal["studio", "recorded"]
    """With studio, the project's own timeline. With recorded, the one captured along with each context."""
    start: float = Field(default=0, ge=0)


class Comparison(Record):
    """A cell for every combination of its first five fields."""

    contexts: tuple[ComparedContext, ...] = Field(default=(), max_length=MAX_CELLS)
    motions: tuple[ComparedMotion, ...] = Field(default=(), max_length=MAX_CELLS)
    controls: tuple[Literal["body", "head", "none"], ...] = ()
    """By default, the most that each model was trained for."""
    models: tuple[Name, ...] = ()
    seeds: tuple[int, ...] = (0,)
    seconds: float | None = None
    """By default, the longest motion's."""
    size: int = 480
    steps: int | None = None
    guidance: float | None = None
    goal: ContextChoice | None = None
    truth: bool = True
    """Show the footage that follows each context, and score against it."""
    poses: bool = True
    columns: int = 4
    """Future frames in a row of the strip."""


class Project(Record):
    version: int = VERSION
    name: Name = "Untitled"
    context: ContextChoice
    timeline: Timeline = Timeline()
    settings: Settings = Settings()
    takes: tuple[Take, ...] = Field(default=(), max_length=MAX_TAKES)
    """Newest first."""
    comparison: Comparison | None = None
