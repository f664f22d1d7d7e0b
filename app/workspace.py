"""What one visitor's records refer to. The browser owns the work; the server only caches it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from fastapi import Depends, Header, Request

from egocontrol.app.failures import MissingFile
from egocontrol.app.jobs import model_lock
from egocontrol.app.store import Store
from egocontrol.context import Context, corrected
from egocontrol.errors import InputError
from egocontrol.motion.formats import MEAN_SHAPE, Imported, Shape
from egocontrol.motion.motion import Motion
from egocontrol.motion.timeline import Arrangement, Recording, Timeline
from egocontrol.options import Options
from egocontrol.project import ContextChoice, Settings
from egocontrol.records import Stored
from egocontrol.video import frame_rate


@dataclass(frozen=True)
class Offer:
    """What the server's owner chose."""

    store: Store
    models: Mapping[str, str]
    """From what visitors may choose to what is loaded."""
    smplx: Path | None = None


@dataclass(frozen=True)
class Workspace:
    offer: Offer
    visitor: str
    """A secret that the browser made up."""

    def __hash__(self) -> int:
        return hash(self.visitor)

    @property
    def models(self) -> Mapping[str, str]:
        return self.offer.models

    def path_for(self, file: Stored) -> Path:
        """Where to write it."""
        return self.offer.store.make_entry(self.visitor + file.id) / file.safe_name

    def new(self, name: str) -> tuple[Stored, Path]:
        return (file := Stored.new(name)), self.path_for(file)

    def path(self, file: Stored) -> Path:
        if not (path := self.offer.store.entry(self.visitor + file.id) / file.safe_name).is_file():
            raise MissingFile(file)
        path.parent.touch()  # in use, so not to be cleared
        return path

    def context_path(self, choice: ContextChoice) -> Path:
        return choice.path(self.path)

    def context(self, choice: ContextChoice) -> Context:
        path = self.context_path(choice)
        with model_lock:
            from egocontrol.pipeline import load_context

            context = load_context(path, choice.at, choice.known_lens())
        stance = choice.stance(context.stance)
        return context if stance == context.stance else corrected(context, stance)

    def imported(self, recording: Recording) -> tuple[Imported, Motion]:
        """What the file holds, and a body for it."""
        return _read(recording, self.path(recording.file), self.offer.smplx)

    def arrangement(self, timeline: Timeline) -> Arrangement:
        return Arrangement(timeline, {source: self.imported(source)[1] for source in timeline.recordings})

    def shape(self, timeline: Timeline) -> Shape:
        return next((self.imported(source)[0].shape for source in timeline.recordings), MEAN_SHAPE)

    def model(self, name: str | None) -> str:
        """What is loaded for a name on offer; by default, for the first."""
        if (name := name or next(iter(self.models))) not in self.models:
            raise InputError(f"model is one of {', '.join(self.models)}, not {name!r}")
        return self.models[name]

    def options(self, choice: ContextChoice, settings: Settings) -> Options:
        return Options(
            **settings.model_dump(exclude={"model", "source_rate", "pngs"}),
            fps=frame_rate(self.context_path(choice)) if settings.source_rate else Options.fps,
            model=self.model(settings.model),
            smplx=self.offer.smplx,
        )


@lru_cache(maxsize=8)
def _read(recording: Recording, path: Path, smplx: Path | None) -> tuple[Imported, Motion]:
    imported = recording.read(path, smplx)
    return imported, imported.body()


async def _visit(request: Request, visitor: Annotated[str, Header(pattern="^[0-9a-f]{32}$")]) -> Workspace:
    return Workspace(request.app.state.offer, visitor)


Visit = Annotated[Workspace, Depends(_visit)]
