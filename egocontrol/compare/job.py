"""The whole job in one call, for the command line and for Python."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pydantic import ValidationError
from tqdm import tqdm

from egocontrol.compare.cell import Cell
from egocontrol.compare.plan import Plan, make_plan
from egocontrol.compare.sources import Moment, Source, Sources
from egocontrol.errors import InputError
from egocontrol.files import replacing
from egocontrol.names import labelled_models
from egocontrol.options import Options
from egocontrol.paths import check_writable
from egocontrol.project import ENDING, Project
from egocontrol.project.model import ComparedContext, ComparedMotion, Comparison
from egocontrol.records import first_fault


def compare(
    contexts: Source | Sequence[Source] = (),
    motions: Source | Sequence[Source] = (),
    out: Source | Sequence[Source] = (),
    *,
    project: Source | None = None,
    at: Sequence[Moment] = (),
    lens: Sequence[str] = (),
    motion_at: Sequence[float] = (),
    goal: Source | None = None,
    smplx: Source | None = None,
    **settings: Any,
) -> list[Cell]:
    """The arguments are those of `egocontrol compare`, and `settings` are `Comparison`'s other fields.

    What is given replaces what `project` holds. Either every file is written, or none.
    """
    contexts, motions, figures = _listed(contexts), _listed(motions), [Path(path) for path in _listed(out)]
    inputs = [Path(path) for path in (*contexts, *motions, goal, project) if path]
    for figure in figures:
        check_writable(figure, *inputs)
        if figure.suffix.lower() not in (".mp4", ".png", ".pdf"):
            raise InputError(f"{figure.name} should end in .mp4, .png or .pdf")
    if ((at or lens) and not contexts) or (motion_at and not motions):
        raise InputError("at and lens go with contexts, and motion-at with motions; give those too")

    with TemporaryDirectory(prefix="egocontrol-") as folder:
        sources = Sources(Path(folder))
        opened = sources.project(Path(project)) if project else None
        if contexts:
            settings["contexts"] = sources.contexts(contexts, at, lens)
        if motions:
            settings["motions"] = sources.motions(motions, motion_at)
        if goal:
            settings["goal"] = sources.context(goal)
        whole = _with_settings(opened, settings)
        models = (whole.comparison and whole.comparison.models) or (Options.model,)
        labelled = labelled_models(models)
        plan = make_plan(whole, sources.path_of, labelled, Path(smplx).expanduser() if smplx else None)
        if figures:
            remake = project_beside(figures[0])
            if not (project and whole == opened and remake.exists() and remake.samefile(project)):
                check_writable(remake, *inputs)
                figures.append(remake)
        return _run(plan, whole, sources, figures)


def project_beside(figure: Path) -> Path:
    """Its name keeps it clear of a studio project called like the figure."""
    return figure.with_suffix(f".figure{ENDING}")


def _listed(given: Source | Sequence[Source]) -> Sequence[Source]:
    return [given] if isinstance(given, str | Path) else given


def _with_settings(opened: Project | None, settings: dict[str, Any]) -> Project:
    try:
        comparison = Comparison(
            **(dict(opened.comparison or _of_the_studio(opened)) if opened else {}) | settings
        )
    except ValidationError as error:
        raise InputError(first_fault(error.errors())) from None
    if opened:
        return opened.model_copy(update={"comparison": comparison, "takes": ()})
    if not comparison.contexts or (first := comparison.contexts[0].context) == "studio":
        raise InputError("a comparison needs at least one context, or a project")
    return Project(context=first, comparison=comparison)


def _of_the_studio(project: Project) -> Comparison:
    source = project.context.source
    scene = ComparedContext(label=source if isinstance(source, str) else source.name, context="studio")
    return Comparison(contexts=(scene,), motions=(ComparedMotion(label=project.name, motion="studio"),))


def _run(plan: Plan, project: Project, sources: Sources, paths: list[Path]) -> list[Cell]:
    from egocontrol.compare.exports import export
    from egocontrol.compare.making import Making

    making = Making(plan)
    with tqdm(total=1, bar_format="{l_bar}{bar}| {elapsed}", leave=False, disable=None) as bar:
        for step in making:
            bar.n = step.share
            bar.set_description(step.text)
    with ExitStack() as stack:
        for path in paths:
            export(stack.enter_context(replacing(path)), making.cells, plan, project, sources.path_of)
    return making.cells
