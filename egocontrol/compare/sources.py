"""From names and paths, as the command line and Python give them, to a project's records."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from egocontrol.errors import InputError
from egocontrol.examples import examples
from egocontrol.motion.presets import PRESETS
from egocontrol.motion.timeline import Preset, Recording, Timeline
from egocontrol.names import numbered
from egocontrol.options import Options
from egocontrol.paths import name_or_path
from egocontrol.project import ContextChoice, Project, is_project, read_project
from egocontrol.project.model import ComparedContext, ComparedMotion
from egocontrol.records import Stored

type Source = str | Path
type Moment = float | Literal["end"]


class Sources:
    """Knows where each record's file lies. Projects are unpacked into `folder`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._paths: dict[Stored, Path] = {}

    def path_of(self, file: Stored) -> Path:
        return self._paths[file]

    def project(self, path: Path) -> Project:
        return read_project(path, self._unpacked)

    def context(self, given: Source, at: float | None = None, lens: str = "auto") -> ContextChoice:
        Options(at=at)
        found = name_or_path(given, examples(), "examples")
        return ContextChoice(source=found if isinstance(found, str) else self._kept(found), at=at, lens=lens)

    def contexts(
        self, given: Sequence[Source], moments: Sequence[Moment], lenses: Sequence[str]
    ) -> tuple[ComparedContext, ...]:
        ats = [None if at == "end" else at for at in _for_each(given, moments, "end", "at", "context")]
        choices = list(map(self.context, given, ats, _for_each(given, lenses, "auto", "lens", "context")))
        return tuple(
            ComparedContext(label=label, context=choice)
            for label, choice in zip(_labels(given, ats), choices, strict=True)
        )

    def motions(self, given: Sequence[Source], starts: Sequence[float]) -> tuple[ComparedMotion, ...]:
        motions = [self._motion(each) for each in given]
        if len(starts) == 1 and not all(isinstance(motion, Preset) for motion in motions):
            starts = [0 if isinstance(motion, Preset) else starts[0] for motion in motions]
        starts = [
            Options(motion_at=start).motion_at for start in _for_each(given, starts, 0, "motion-at", "motion")
        ]
        return tuple(
            ComparedMotion(label=label, motion=motion, start=start)
            for label, motion, start in zip(_labels(given, starts), motions, starts, strict=True)
        )

    def _motion(self, given: Source) -> Preset | Recording | Timeline:
        found = name_or_path(given, PRESETS, "presets")
        if isinstance(found, str):
            return Preset(name=found)
        return self.project(found).timeline if is_project(found) else Recording(file=self._kept(found))

    def _kept(self, path: Path) -> Stored:
        known = (file for file, place in self._paths.items() if place == path)
        file = next(known, None) or Stored.new(path.name)
        self._paths[file] = path
        return file

    def _unpacked(self, file: Stored) -> Path:
        (self._folder / file.id).mkdir(exist_ok=True)
        return self._paths.setdefault(file, self._folder / file.id / file.safe_name)


def _for_each[T](
    given: Sequence[Source], values: Sequence[T], default: T, option: str, kind: str
) -> Sequence[T]:
    if len(values) > 1 and len(values) != len(given):
        raise InputError(f"{option} takes one value, or one for each {kind}: {len(given)}, not {len(values)}")
    return values if len(values) > 1 else [values[0] if values else default] * len(given)


def _labels(given: Sequence[Source], seconds: Sequence[float | None]) -> list[str]:
    """A file's name without its ending. Namesakes are told apart by their moment, or else numbered."""
    stems = [Path(each).stem[:200] for each in given]
    labels = [
        f"{stem} at {second:g} s"
        if second is not None and stems.count(stem) > 1 and len(set(seconds)) > 1
        else stem
        for stem, second in zip(stems, seconds, strict=True)
    ]
    return numbered(labels)
