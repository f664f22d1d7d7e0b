"""Every cell in one labelled video."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import batched, groupby
from math import ceil, sqrt
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from egocontrol.compare.cell import Cell
from egocontrol.compare.labels import BOLD, REGULAR, font, shortened
from egocontrol.timing import FPS
from egocontrol.video import write_video
from egocontrol.video.framing import Picture

_MOST_COLUMNS = 4
_BACKGROUND, _EMPTY, _TEXT, _FAINT = (24, 24, 27), (39, 39, 42), (244, 244, 245), (161, 161, 170)


@dataclass(frozen=True)
class Box:
    x: int
    y: int
    width: int
    height: int

    @property
    def pixels(self) -> tuple[slice, slice]:
        return np.s_[self.y : self.y + self.height, self.x : self.x + self.width]


@dataclass(frozen=True)
class Tile:
    """Where a cell lies in the video. Every edge is even, so colours do not bleed across it."""

    pose: Box
    frame: Box


class Grid:
    def __init__(self, cells: Sequence[Cell]) -> None:
        self._cells = cells
        side = cells[0].frames.shape[1]
        beside = max((cell.poses.shape[2] for cell in cells if cell.poses is not None), default=0)
        self._letter = max(10, side // 20)
        gap, band = 2 * (self._letter // 3), 2 * round(1.5 * self._letter)
        across, down = beside + side + gap, band + side + gap
        rows = grouped_rows(cells) or list(
            batched(cells, len(cells) if len(cells) < 4 else ceil(sqrt(len(cells))))
        )
        self.tiles = [
            Tile(Box(x, y, beside, side), Box(x + beside, y, side, side))
            for row, members in enumerate(rows)
            for x, y in ((gap + column * across, gap + band + row * down) for column in range(len(members)))
        ]
        self._size = gap + max(map(len, rows)) * across, gap + len(rows) * down + 2 * self._letter

    def save(self, path: Path) -> None:
        write_video(self.frames(), path)

    def frames(self) -> Iterator[Picture]:
        labels = self._labels()
        for number in range(max(len(cell.frames) for cell in self._cells)):
            image = labels.copy()
            clock = (self.tiles[0].pose.x, image.height - 0.7 * self._letter)
            ImageDraw.Draw(image).text(
                clock,
                f"{number / FPS:.2f} s" if number else "context",
                _FAINT,
                font(REGULAR, self._letter),
                "ls",
            )
            picture = np.array(image)
            for cell, tile in zip(self._cells, self.tiles, strict=True):
                for box, frames in ((tile.pose, cell.poses), (tile.frame, cell.frames)):
                    picture[box.pixels] = (
                        _EMPTY if frames is None or number >= len(frames) else frames[number]
                    )
            yield picture

    def _labels(self) -> Image.Image:
        image = Image.new("RGB", self._size, _BACKGROUND)
        for cell, tile in zip(self._cells, self.tiles, strict=True):
            for text, face, colour, rise in (
                (cell.heading, font(BOLD, self._letter), _TEXT, 1.8),
                (cell.caption, font(REGULAR, 0.85 * self._letter), _FAINT, 0.55),
            ):
                line = shortened(text, face, tile.pose.width + tile.frame.width)
                place = tile.pose.x, tile.pose.y - rise * self._letter
                ImageDraw.Draw(image).text(place, line, colour, face, "ls")
        return image


def grouped_rows(cells: Sequence[Cell]) -> list[tuple[Cell, ...]]:
    """A row a group, or none where the cells are a plain list."""
    groups = [list(members) for _, members in groupby(cells, lambda cell: cell.group)]
    if len(groups) in (1, len(cells)):
        return []
    return [row for group in groups for row in batched(group, _MOST_COLUMNS)]
