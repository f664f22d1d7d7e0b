"""Rows of numbers in text files."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from jaxtyping import Float

from egocontrol.errors import InputError
from egocontrol.motion.formats.take import check_frame_count


def read_text(path: Path) -> str:
    return path.read_text("utf-8-sig", errors="replace")


def read_rows(lines: Sequence[str], width: int, first_line: int, row: str) -> Float[np.ndarray, "rows width"]:
    """Numbers between white space. `first_line` and `row`, what a row should hold, are for messages."""
    check_frame_count(sum(bool(line.strip()) for line in lines))
    try:
        rows = np.loadtxt(lines, ndmin=2, comments=None)
        if rows.shape[1] == width and np.isfinite(rows).all():
            return rows
    except ValueError:
        pass
    for number, fields in enumerate(map(str.split, lines), first_line):
        if fields and len(fields) != width:
            raise InputError(f"line {number} has {len(fields)} values, not {width} ({row})")
        for field in fields:
            to_number(field, f"line {number}")
    raise InputError(f"its rows are not plain numbers ({row})")


def to_number(text: str, place: str) -> float:
    try:
        if np.isfinite(number := float(text.replace(",", "."))):
            return number
    except ValueError:
        pass
    raise InputError(f"{place} has {text[:24]!r} where a number should be")
