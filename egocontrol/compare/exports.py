"""A comparison's files."""

from collections.abc import Callable, Sequence
from pathlib import Path

from egocontrol.compare.cell import Cell
from egocontrol.compare.grid import Grid
from egocontrol.compare.plan import Plan
from egocontrol.compare.strip import save_strip
from egocontrol.project import ENDING, Project, write_project
from egocontrol.records import Stored
from egocontrol.timing import FPS


def export(
    path: Path, cells: Sequence[Cell], plan: Plan, project: Project, path_of: Callable[[Stored], Path]
) -> None:
    """The ending picks the grid, the strip or the project."""
    if path.suffix == ENDING:
        write_project(project, path_of, path, plan.comparison.truth * plan.frame_count / FPS)
    elif path.suffix.lower() == ".mp4":
        Grid(cells).save(path)
    else:
        save_strip(cells, path, plan.comparison.columns)
