"""A project that is passed on carries its videos' pictures, and not where or when they were taken."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from egocontrol.project.model import ContextChoice, Project
from egocontrol.records import Record, Stored
from egocontrol.video import check_clip, write_excerpt

FOOTAGE_AFTER = 8.0
"""Seconds of what really happened next."""


def with_excerpts(
    project: Project, path_of: Callable[[Stored], Path], after: float, folder: Path
) -> tuple[Project, dict[Stored, Path]]:
    """The project with every uploaded context replaced by an excerpt, and the excerpts, in `folder`."""
    excerpts: dict[Stored, Path] = {}

    @cache
    def cut(source: Stored, at: float | None) -> tuple[Stored, float | None]:
        (own := folder / str(len(excerpts))).mkdir()
        path, moment = write_excerpt(path_of(source), at, after, own)
        excerpts[file := Stored.new(Path(source.safe_name).stem + path.suffix)] = path
        return file, moment

    def replaced(value: Any) -> Any:
        if isinstance(value, ContextChoice) and isinstance(value.source, Stored):
            file, moment = cut(value.source, value.at)
            if (recorded := value.recorded) and moment is not None:
                dropped = (check_clip(path_of(value.source)) if value.at is None else value.at) - moment
                recorded = recorded.model_copy(update={"offset": recorded.offset + dropped})
            return value.model_copy(update={"source": file, "at": moment, "recorded": recorded})
        if isinstance(value, Record):
            return value.model_copy(update={name: replaced(part) for name, part in value})
        return tuple(map(replaced, value)) if isinstance(value, tuple) else value

    return replaced(project), excerpts
