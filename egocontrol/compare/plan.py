"""A project's comparison, with its files read and every check made. No torch."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from math import prod
from pathlib import Path

from egocontrol.errors import InputError
from egocontrol.limits import MAX_CELL_SIZE, MAX_CELLS, MAX_COMPARISON_PIXELS, MAX_STRIP_COLUMNS
from egocontrol.motion.formats import MEAN_SHAPE, Imported, Shape
from egocontrol.motion.presets import DEFAULT_SECONDS
from egocontrol.motion.timeline import Arrangement, Preset, Recording, Timeline
from egocontrol.options import Options
from egocontrol.project.model import ComparedMotion, Comparison, ContextChoice, Project
from egocontrol.records import Stored
from egocontrol.request import Movement, check_model, starting_at
from egocontrol.timing import FPS
from egocontrol.video import check_clip


@dataclass(frozen=True, eq=False)
class Candidate:
    label: str
    motion: Movement
    shape: Shape = MEAN_SHAPE


@dataclass(frozen=True, eq=False)
class Scene:
    label: str
    choice: ContextChoice
    path: Path
    candidates: list[Candidate]


@dataclass(frozen=True, eq=False)
class Plan:
    comparison: Comparison
    scenes: list[Scene]
    models: dict[str, str]
    """From a label to what is loaded."""
    options: Options
    """What all cells share."""
    frame_count: int
    goal: tuple[Path, float | None] | None

    @property
    def counts(self) -> list[int]:
        """Of contexts, motions, controls, models and seeds."""
        return _counts(self.comparison)


def make_plan(
    project: Project, path_of: Callable[[Stored], Path], models: Mapping[str, str], smplx: Path | None = None
) -> Plan:
    """`models` is from a label to what is loaded, for each of the comparison's."""
    comparison = project.comparison or Comparison()
    _check_extent(comparison)
    options = Options(**comparison.model_dump(include={"seconds", "size", "steps", "guidance"}), smplx=smplx)
    for seed in comparison.seeds:
        replace(options, seed=seed)
    for model in models.values():
        check_model(model)

    @cache
    def read(recording: Recording) -> Imported:
        imported = recording.read(path_of(recording.file), smplx)
        if smplx:
            imported.shape.model_file(smplx)
        return imported

    scenes = []
    for entry in comparison.contexts:
        choice = project.context if entry.context == "studio" else entry.context
        length = check_clip(path := choice.path(path_of), choice.at)
        choice.known_lens()
        timed = choice.model_copy(update={"at": length if choice.at is None else choice.at})
        candidates = [_candidate(motion, timed, project.timeline, read) for motion in comparison.motions]
        scenes.append(Scene(entry.label, choice, path, candidates))
    goal = (comparison.goal.path(path_of), comparison.goal.at) if comparison.goal else None
    if goal:
        check_clip(*goal)

    seconds = comparison.seconds or max(_length(each.motion) for scene in scenes for each in scene.candidates)
    frame_count = max(1, round(seconds * FPS))
    cells = prod(_counts(comparison))
    if cells * frame_count * comparison.size**2 > MAX_COMPARISON_PIXELS:
        raise InputError(
            f"{cells} x {seconds:.3g} s at {comparison.size} pixels is more than a comparison holds "
            f"({MAX_COMPARISON_PIXELS // 10**6} megapixels); choose fewer seconds or a smaller size"
        )
    return Plan(
        comparison, scenes, dict(models), replace(options, seconds=frame_count / FPS), frame_count, goal
    )


def _counts(comparison: Comparison) -> list[int]:
    axes = comparison.contexts, comparison.motions, comparison.controls, comparison.models, comparison.seeds
    return [max(1, len(values)) for values in axes]


def _check_extent(comparison: Comparison) -> None:
    for name in ("contexts", "motions", "seeds"):
        if not getattr(comparison, name):
            raise InputError(f"a comparison needs at least one {name.removesuffix('s')}")
    for name in ("controls", "models", "seeds"):
        if len(values := getattr(comparison, name)) != len(set(values)):
            raise InputError(f"the same {name.removesuffix('s')} is given twice")
    if (cells := prod(_counts(comparison))) > MAX_CELLS:
        raise InputError(f"these choices make {cells} cells, and a comparison has at most {MAX_CELLS}")
    if comparison.size > MAX_CELL_SIZE:
        raise InputError(f"a cell's size is at most {MAX_CELL_SIZE}, not {comparison.size}")
    if not 1 <= comparison.columns <= MAX_STRIP_COLUMNS:
        raise InputError(f"columns must be from 1 to {MAX_STRIP_COLUMNS}, not {comparison.columns}")


def _candidate(
    entry: ComparedMotion, context: ContextChoice, own: Timeline, read: Callable[[Recording], Imported]
) -> Candidate:
    source, start = own if entry.motion == "studio" else entry.motion, entry.start
    if source == "recorded":
        if context.recorded is None:
            raise InputError(
                "only a context that carries its recorded motion can be compared with that motion"
            )
        source, start = context.recorded.recording, start + context.recorded.offset + (context.at or 0)
    match source:
        case Preset(name=name):
            return Candidate(entry.label, starting_at(name, start))
        case Recording():
            return Candidate(entry.label, starting_at(read(source).motion, start), read(source).shape)
        case Timeline(recordings=recordings):
            arrangement = Arrangement(source, {each: read(each).body() for each in set(recordings)})
            shape = next((read(each).shape for each in recordings), MEAN_SHAPE)
            return Candidate(entry.label, starting_at(arrangement, start), shape)


def _length(motion: Movement) -> float:
    """A single pose has no length of its own."""
    return DEFAULT_SECONDS if isinstance(motion, str) or motion.seconds * FPS <= 0.5 else motion.seconds
