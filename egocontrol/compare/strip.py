"""A row of frames for each cell, for print: frames keep every pixel, and in a PDF the labels are text."""

import warnings
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.typing import RcKeyType

from egocontrol.compare.cell import Cell
from egocontrol.compare.labels import BOLD, REGULAR, font, shortened
from egocontrol.files import replacing
from egocontrol.timing import FPS
from egocontrol.video.framing import Picture

_INCHES = 6.875  # both columns of a CVPR page
_POINTS = 7
_STYLE: dict[RcKeyType, object] = {
    "pdf.fonttype": 42,
    "image.composite_image": False,
    "text.parse_math": False,
    "savefig.bbox": None,
}


def strip_frames(count: int, columns: int) -> list[int]:
    """Evenly spaced, ending with the last of `count` future frames."""
    return np.unique(np.ceil(np.linspace(0, count, columns + 1)[1:])).astype(int).tolist()


def save_strip(cells: Sequence[Cell], path: Path, columns: int) -> None:
    """The context's last frame, then `columns` future frames, each with its pose on its left."""
    side = cells[0].frames.shape[1]
    beside = max((cell.poses.shape[2] for cell in cells if cell.poses is not None), default=0)
    numbers = strip_frames(max(len(cell.frames) for cell in cells) - 1, columns)
    gap = max(2, side // 24)
    lefts = {0: 0} | {n: (1 + column) * (beside + side + gap) + gap for column, n in enumerate(numbers)}
    sheet = _Sheet(lefts[numbers[-1]] + side, len(cells), side)

    with rc_context(_STYLE), warnings.catch_warnings(), replacing(path) as scratch:
        warnings.filterwarnings("ignore", "Glyph .* missing")  # it is drawn as a box
        for row, cell in enumerate(cells):
            top = sheet.band + row * (sheet.band + side)
            taken = sheet.write(cell.heading, 0, top, BOLD, room=0.6 * sheet.width) + sheet.band
            sheet.write(cell.caption, sheet.width, top, align="right", room=sheet.width - taken)
            for number, left in lefts.items():
                if number < len(cell.frames):
                    sheet.paste(cell.frames[number], left, top)
                if number and cell.poses is not None:
                    sheet.paste(cell.poses[number], left - beside, top)
        for number, left in lefts.items():
            time = f"{number / FPS:.3g} s" if number else "context"
            sheet.write(time, left + side / 2, sheet.height, align="center", room=side)
        sheet.figure.savefig(scratch, dpi="figure", facecolor="white")


class _Sheet:
    """A page measured in the frames' own pixels, from its top left."""

    def __init__(self, width: int, rows: int, side: int) -> None:
        dpi = width / _INCHES
        self._letter = _POINTS * dpi / 72
        self.band = round(1.9 * self._letter)
        self.width, self.height = width, rows * (self.band + side) + self.band
        self.figure = Figure((_INCHES, self.height / dpi), dpi)

    def paste(self, picture: Picture, left: int, top: int) -> None:
        height, width, _ = picture.shape
        place = np.array([left, self.height - top - height, width, height]) / ([self.width, self.height] * 2)
        axes = self.figure.add_axes(tuple(place))
        axes.imshow(picture, interpolation="none", aspect="auto")
        axes.set_axis_off()

    def write(
        self, text: str, x: float, bottom: float, file: Path = REGULAR, *, align: str = "left", room: float
    ) -> float:
        """Returns the line's width."""
        face = font(file, self._letter)
        line = shortened(text, face, room)
        place = x / self.width, 1 - (bottom - 0.45 * self._letter) / self.height
        colour = "black" if file == BOLD else "0.3"
        self.figure.text(*place, line, font=file, size=_POINTS, color=colour, ha=align, va="baseline")
        return face.getlength(line)
