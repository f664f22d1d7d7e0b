"""Camera paths in TUM format: `time tx ty tz qx qy qz qw`, camera to world, with OpenCV axes."""

import re
from pathlib import Path

import numpy as np
from jaxtyping import Float
from scipy.spatial.transform import Rotation

from egocontrol.errors import InputError
from egocontrol.geometry.transforms import rigid
from egocontrol.motion.camera_path import CameraPath
from egocontrol.motion.formats.overrides import Overrides
from egocontrol.motion.formats.report import Contents
from egocontrol.motion.formats.take import Track
from egocontrol.motion.formats.text import read_rows, read_text

_COLUMNS = ["timestamp", "tx", "ty", "tz", "qx", "qy", "qz", "qw"]
_SPELLINGS = {
    "timestamp": r"t|ts|.*(time|stamp).*",
    **{f"q{axis}": rf"(q|.*(quat|orientation|rot)).*{axis}" for axis in "xyzw"},
    **{f"t{axis}": rf"([tp].*|.*(pos|trans).*)?{axis}" for axis in "xyz"},
}
_NEXT = r"""(?:["' \t,;]+[-+.\d][-+.\de]*+)"""
ROW = re.compile(
    rf"""^(?:[ \t"']*[-+]?[.,]?\d[-+.\de]*+{_NEXT}{{3}}|[^#\n]{{0,40}}?{_NEXT}{{7}})""", re.I | re.M
)
"""A line that starts with several numbers, or one whose first has gone wrong."""


def read(path: Path, overrides: Overrides) -> Track:
    text = read_text(path)
    start = first.start() if (first := ROW.search(text)) else len(text)
    heading = text[:start].splitlines()
    lines = [line.partition("#")[0] for line in text[start:].splitlines()]
    columns, width = _columns(heading, "".join(lines[:1]))
    row = (
        f"a TUM row is {' '.join(_COLUMNS)}" if width == len(_COLUMNS) else "one for each name in the header"
    )
    rows = read_rows([_spaced(line, width) for line in lines], width, len(heading) + 1, row)[:, columns]
    unit, seconds = _time_unit(rows[:, 0])
    notes = () if seconds == 1 else (f"the times are in {unit}",)
    times = (rows[:, 0] - rows[0, 0]) * seconds
    return Track(Contents("TUM camera path", notes=notes), poses(rows[:, 1:4], rows[:, 4:]), times)


def write(path: Path, cameras: CameraPath) -> None:
    T_world_camera = cameras.T_world_camera
    quaternions = Rotation.from_matrix(T_world_camera[:, :3, :3]).as_quat()
    rows = np.column_stack([cameras.times, T_world_camera[:, :3, 3], quaternions])
    np.savetxt(path, rows, "%.9f", header=" ".join(_COLUMNS))


def poses(places: Float[np.ndarray, "time 3"], xyzw: Float[np.ndarray, "time 4"]) -> np.ndarray:
    lengths = np.linalg.vector_norm(xyzw, axis=-1)
    if (wrong := np.abs(lengths - 1) > 0.1).any():
        row = wrong.argmax()
        raise InputError(
            f"pose {row + 1} is no rotation: its quaternion has length {lengths[row]:.3g}, not 1"
        )
    return rigid(Rotation.from_quat(xyzw).as_matrix(), places)


def _spaced(line: str, width: int) -> str:
    """A comma is a decimal mark if the line has its fields without it, and otherwise a separator."""
    line = line.replace('"', " ").replace(";", " ")
    is_decimal = len(line.split()) >= width and ", " not in line
    return line.replace(",", "." if is_decimal else " ")


def _columns(heading: list[str], first_row: str) -> tuple[list[int], int]:
    """Ours among the file's, and how many it has. EuRoC and others put w first or add more, and say so."""
    for line in reversed(heading):
        line = re.sub(r"\[[^][]*\]|\([^()]*\)", "", line[-4096:].lower()).rpartition(":")[2]  # units, a label
        names = [_role(name) for name in re.findall(r"[\w.]+", line)]
        if len(_spaced(first_row, len(_COLUMNS)).split()) == len(_COLUMNS):
            names = [name for name in names if name][-len(_COLUMNS) :]  # the other words are prose
        if set(_COLUMNS) <= set(names):
            return [names.index(name) for name in _COLUMNS], len(names)
    return list(range(len(_COLUMNS))), len(_COLUMNS)


def _role(name: str) -> str:
    return next((role for role, pattern in _SPELLINGS.items() if re.fullmatch(pattern, name)), "")


def _time_unit(times: np.ndarray) -> tuple[str, float]:
    """The largest unit in which the rows come at a camera's pace. A few keys may be seconds apart."""
    steps = np.diff(np.unique(times))
    step = np.median(steps) if len(steps) else 0
    if step >= 9e5:
        return "nanoseconds", 1e-9
    if step >= 900:
        return "microseconds", 1e-6
    if step > 60 or (step >= 4 and (len(times) > 20 or times[0] > 1e11)):
        return "milliseconds", 1e-3
    return "seconds", 1.0
