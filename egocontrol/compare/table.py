"""What was measured, as text."""

from collections.abc import Sequence

from egocontrol.compare.cell import Cell


def measures(cell: Cell) -> dict[str, str]:
    """Mean scores against the ground truth, and the nearest approach to the goal."""
    found = {name: f"{curve.mean():.1f}" for name, curve in cell.scores.items()}
    if cell.approach:
        found["Goal distance"] = f"{cell.approach.distance:.1f} at {cell.approach.second:.2f} s"
    return found


def table(cells: Sequence[Cell]) -> list[str]:
    """A line a future, nearest to the goal first. There are none where nothing was measured."""
    measured = sorted(filter(measures, cells), key=lambda cell: cell.approach.rank if cell.approach else 0)
    names = list({name: None for cell in measured for name in measures(cell)})
    rows = [
        ["", *names],
        *([cell.heading, *(measures(cell).get(name, "") for name in names)] for cell in measured),
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows if measured]
