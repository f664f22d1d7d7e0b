"""MVN's Excel export: a sheet a channel, a row a frame, and columns such as `Right Hand q0`."""

import warnings
from array import array
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from jaxtyping import Float

from egocontrol.errors import InputError
from egocontrol.motion.formats.overrides import Overrides, choose
from egocontrol.motion.formats.report import Contents, Fact
from egocontrol.motion.formats.take import Take, check_frame_count
from egocontrol.motion.formats.text import to_number
from egocontrol.motion.formats.xsens import find_segments, mend

if TYPE_CHECKING:
    from openpyxl import Workbook

_USUAL_RATE = Fact(60.0, "assumed")
_MAX_COLUMNS = 512


def read(path: Path, overrides: Overrides) -> Take:
    from openpyxl import load_workbook

    choose("person", overrides.person, 1)
    with (
        path.open("rb") as file,
        warnings.catch_warnings(action="ignore"),
        closing(load_workbook(file, read_only=True, data_only=True, keep_links=False)) as book,
    ):
        positions, extras = _channel(book, "Segment Position", ("x", "y", "z"))
        quaternions, _ = _channel(book, "Segment Orientation - Quat", ("q0", "q1", "q2", "q3"))
        rate = _rate(book)
    if len(positions) != len(quaternions):
        raise InputError(f"it has {len(positions)} rows of positions but {len(quaternions)} of orientations")
    contents = Contents("MVN Excel", unmapped=extras, notes=mend(positions, quaternions))
    return Take(contents, positions, quaternions, rate, Fact("z", "stated"), units=1.0)


def _sheet(book: "Workbook", title: str) -> str | None:
    return next((name for name in book.sheetnames if name.lower().split() == title.lower().split()), None)


def _channel(
    book: "Workbook", title: str, parts: tuple[str, ...]
) -> tuple[Float[np.ndarray, "time 23 part"], tuple[str, ...]]:
    if not (name := _sheet(book, title)):
        raise InputError(f"it has no sheet {title!r}; tick that in MVN's export options")
    book[name].reset_dimensions()  # exporters state them wrongly
    columns: list[int] = []
    extras: tuple[str, ...] = ()
    values = array("d")
    for number, row in enumerate(book[name].iter_rows(max_col=_MAX_COLUMNS, values_only=True), 1):
        check_frame_count(number)
        if columns:
            cells = [row[column] for column in columns]
            if any(cell is not None for cell in cells):
                values.extend(_number(cell, f"row {number} of {title!r}") for cell in cells)
        elif f"pelvis {parts[0]}" in (names := [" ".join(str(cell).lower().split()) for cell in row]):
            labels = [name.rpartition(" ")[0] for name in names if name.endswith(f" {parts[0]}")]
            segments, extras = find_segments(labels)
            wanted = [f"{labels[segment]} {part}" for segment in segments for part in parts]
            if missing := set(wanted) - set(names):
                raise InputError(f"its sheet {title!r} has no column {min(missing)!r}")
            columns = [names.index(name) for name in wanted]
    if not columns:
        raise InputError(f"its sheet {title!r} has no column 'Pelvis {parts[0]}'")
    check_frame_count(len(values) // len(columns))
    return np.frombuffer(values).reshape(-1, len(columns) // len(parts), len(parts)), extras


def _number(cell: object, place: str) -> float:
    return cell if isinstance(cell, float) else to_number("" if cell is None else str(cell), place)


def _rate(book: "Workbook") -> Fact[float]:
    if name := _sheet(book, "General Information"):
        for label, value in book[name].iter_rows(max_row=50, max_col=2, values_only=True):
            if str(label).lower().replace(" ", "").startswith("framerate"):
                return Fact(to_number(str(value).lower().removesuffix("hz"), "Frame Rate"), "stated")
    return _USUAL_RATE
