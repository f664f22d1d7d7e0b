"""Comparing. The page plays the exported grid itself, so its cells cannot fall out of step."""

import time
from collections.abc import Generator
from math import prod

from fastapi import APIRouter
from fastapi.responses import StreamingResponse

from egocontrol.app import jobs
from egocontrol.app.streaming import streamed
from egocontrol.app.workspace import Visit, Workspace
from egocontrol.compare.cell import Cell
from egocontrol.compare.curves import curves
from egocontrol.compare.exports import export
from egocontrol.compare.grid import Box, Grid, Tile, grouped_rows
from egocontrol.compare.plan import Plan, make_plan
from egocontrol.compare.table import measures
from egocontrol.errors import InputError
from egocontrol.limits import MAX_PAGE_CELL_SIZE, MAX_PAGE_SECONDS
from egocontrol.project import ENDING, Project
from egocontrol.records import Record, Stored, stored_in
from egocontrol.timing import FPS

router = APIRouter()


class Comparing(Record):
    text: str
    share: float


class CellView(Record):
    title: str
    caption: str
    rank: int | None
    pose: Box | None
    frame: Box
    measures: dict[str, str]
    curves: dict[str, list[float]]


class Compared(Record):
    text: str
    frame_count: int
    cells: list[CellView]
    row_lengths: list[int]
    """Empty where the cells are a plain list."""
    video: Stored
    png: Stored
    pdf: Stored
    project: Stored


@router.post("/compare", response_model=Compared | Comparing | jobs.Waiting)
def compare(project: Project, work: Visit) -> StreamingResponse:
    project = project.model_copy(update={"takes": ()})
    for file in stored_in(project):
        work.path(file)
    names = (project.comparison and project.comparison.models) or list(work.models)[:1]
    plan = make_plan(project, work.path, {name: work.model(name) for name in names}, work.offer.smplx)
    if (seconds := prod(plan.counts) * plan.frame_count / FPS) > MAX_PAGE_SECONDS:
        raise InputError(
            f"this server makes up to {MAX_PAGE_SECONDS} s at a time, and these cells add up to "
            f"{seconds:.0f} s; choose fewer or shorter ones, or use `egocontrol compare`"
        )
    if plan.options.size > MAX_PAGE_CELL_SIZE:
        raise InputError(
            f"this server makes cells up to {MAX_PAGE_CELL_SIZE} pixels, not {plan.options.size}"
        )
    return streamed(jobs.in_turn(_run(plan, project, work)))


def _run(plan: Plan, project: Project, work: Workspace) -> Generator[Comparing | Compared]:
    started = time.monotonic()
    with jobs.model_lock:
        from egocontrol.compare.making import Making

    steps = iter(making := Making(plan))
    while True:
        with jobs.model_lock:
            step = next(steps, None)
        if step is None:
            break
        yield Comparing(text=step.text, share=0.9 * step.share)

    files: dict[str, Stored] = {}
    for field, ending in {"video": ".mp4", "png": ".png", "pdf": ".pdf", "project": ENDING}.items():
        yield Comparing(text="Drawing the figures…", share=0.9 + 0.025 * len(files))
        files[field], path = work.new(f"comparison{ending}")
        export(path, making.cells, plan, project, work.path)
    grid = Grid(making.cells)
    yield Compared(
        text=f"Made in {time.monotonic() - started:.0f} s.",
        frame_count=plan.frame_count,
        cells=list(map(_view, making.cells, grid.tiles)),
        row_lengths=[len(row) for row in grouped_rows(making.cells)],
        **files,
    )


def _view(cell: Cell, tile: Tile) -> CellView:
    return CellView(
        title=cell.title,
        caption=cell.caption,
        rank=cell.approach.rank if cell.approach else None,
        pose=None if cell.poses is None else tile.pose,
        frame=tile.frame,
        measures=measures(cell),
        curves={name: curve.astype(float).round(3).tolist() for name, curve in curves(cell).items()},
    )
