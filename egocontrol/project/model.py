"""What a project holds. A new field needs a default, so that older files still open."""

from dataclasses import replace
from math import pi
from typing import Literal

from pydantic import Field

from egocontrol.limits import MAX_TAKES
from egocontrol.motion.placed import Stance
from egocontrol.motion.timeline import Recording, Timeline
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
    at: float | None = Field(None, ge=0)
    lens: Name = "auto"
    eye_height: float | None = Field(None, ge=0.2, le=3)
    pitch: float | None = Field(None, ge=-pi / 2, le=pi / 2)
    roll: float | None = Field(None, ge=-pi, le=pi)
    recorded: Recorded | None = None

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


class Project(Record):
    version: int = VERSION
    name: Name = "Untitled"
    context: ContextChoice
    timeline: Timeline = Timeline()
    settings: Settings = Settings()
    takes: tuple[Take, ...] = Field((), max_length=MAX_TAKES)
    """Newest first."""
