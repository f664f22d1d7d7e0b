"""Random surfaces: planks, tiles, stone, cloth, grass, paint and print."""

import colorsys
from collections.abc import Callable
from functools import cache

import cv2
import numpy as np
from numpy.random import Generator

from egocontrol.training.photographs import photographs
from egocontrol.training.simulator.mesh import Material, Texture

SIZE = 512
_VARIANTS = 24  # of each pattern; colour and scale vary freely on top
_ROWS, _COLUMNS = np.mgrid[:SIZE, :SIZE] / SIZE


def colour(rng: Generator, vivid: float = 0.25) -> np.ndarray:
    """Mostly the whites, greys and beiges of real interiors; with probability `vivid`, any colour."""
    if rng.random() < vivid:
        return np.array(colorsys.hsv_to_rgb(rng.random(), rng.uniform(0.3, 0.9), rng.uniform(0.25, 0.85)))
    hue = rng.normal(0.1, 0.03) if rng.random() < 0.7 else rng.random()
    return np.array(colorsys.hsv_to_rgb(hue % 1, rng.beta(1.2, 8), 0.1 + 0.85 * rng.beta(2.2, 1)))


def noise(rng: Generator, falloff: float, stretch: float = 1.0) -> np.ndarray:
    """Tileable noise of unit variance whose amplitude falls with frequency."""
    frequency = np.hypot(np.fft.fftfreq(SIZE)[:, None], np.fft.rfftfreq(SIZE) * stretch) * SIZE
    spectrum = (
        np.fft.rfft2(rng.standard_normal((SIZE, SIZE), np.float32)) / np.maximum(frequency, 3) ** falloff
    )
    field = np.fft.irfft2(spectrum)
    return (field - field.mean()) / field.std()


def _grain(rng: Generator) -> np.ndarray:
    rings = np.sin(noise(rng, 2.2, 6) * rng.uniform(4, 12))
    return 1 + rng.uniform(0.4, 1.2) * (0.04 * rings + 0.06 * noise(rng, 0.8, 25))


def _courses(rng: Generator, rows: int, columns: int, offsets: np.ndarray, joint: float) -> np.ndarray:
    """Cells of slightly different shades, with joints of brightness `joint`."""
    row = (_ROWS * rows).astype(int)
    along = (_COLUMNS + offsets[row]) % 1 * columns
    shades = 1 + rng.uniform(0.01, 0.1) * rng.standard_normal((rows, columns))
    gap = rng.uniform(1, 3.5) / SIZE
    is_joint = (_ROWS * rows % 1 < gap * rows) | (along % 1 < gap * columns)
    return np.where(is_joint, joint, shades[row, along.astype(int)])


def _planks(rng: Generator) -> np.ndarray:
    return _grain(rng) * _courses(rng, 12, 2, rng.random(12), 0.7)


def _tiles(rng: Generator) -> np.ndarray:
    cells = _courses(rng, 4, 4, np.zeros(4), float(rng.choice([0.5, 0.7, 1.2])))
    checks = ((_ROWS * 4).astype(int) + (_COLUMNS * 4).astype(int)) % 2 * (rng.random() < 0.2)
    return cells * (1 - checks * rng.uniform(0.2, 0.8)) * (1 + rng.uniform(0, 0.07) * noise(rng, 1.2))


def _bricks(rng: Generator) -> np.ndarray:
    cells = _courses(rng, 16, 6, np.arange(16) % 2 / 12, float(rng.choice([0.6, 1.25])))
    return cells * (1 + rng.uniform(0.01, 0.1) * noise(rng, 0.8))


def _stone(rng: Generator) -> np.ndarray:
    return 1 + rng.uniform(0.04, 0.2) * noise(rng, rng.uniform(0.3, 1.3))


def _cloth(rng: Generator) -> np.ndarray:
    return 1 + rng.uniform(0.04, 0.2) * noise(rng, rng.uniform(0.1, 0.6), float(rng.choice([1, 1, 30])))


def _plaster(rng: Generator) -> np.ndarray:
    return 1 + rng.uniform(0.003, 0.025) * noise(rng, 1.2)


def _turf(rng: Generator) -> np.ndarray:
    dry = 0.07 * noise(rng, 1.3)[..., None] * np.array([1.5, 0.6, 0.3])
    return 1 + dry + rng.uniform(0.06, 0.2) * noise(rng, 0.4)[..., None]


def _print(rng: Generator) -> np.ndarray:
    """Pages, labels and posters: blocks of colour and lines of letters."""
    page = np.full((SIZE, SIZE, 3), 255 * colour(rng, 0.3) ** 0.5, np.uint8)
    for _ in range(rng.integers(1, 5)):
        (left, top), (right, bottom) = np.sort(rng.integers(0, SIZE, (2, 2)), axis=0)
        page[top:bottom, left:right] = 255 * colour(rng, 0.8)
    for top in range(60, SIZE, rng.integers(35, 110)):
        words = "".join(rng.choice(list("etaoinshrdlu  EGO"), rng.integers(6, 26)))
        cv2.putText(page, words, (30, top), cv2.FONT_HERSHEY_SIMPLEX, rng.uniform(0.8, 2), (30, 30, 40), 3)
    return page / 204


@cache
def _pattern(make: Callable[[Generator], np.ndarray], variant: int) -> Texture:
    shades = make(np.random.default_rng(variant)).reshape(SIZE, SIZE, -1)
    return np.broadcast_to(204 * shades, (SIZE, SIZE, 3)).clip(0, 255).astype(np.uint8)


def _material(
    rng: Generator, make: Callable[[Generator], np.ndarray], tint: np.ndarray, tile: float, gloss: float
) -> Material:
    texture = _pattern(make, int(rng.integers(_VARIANTS)))
    return Material(np.minimum(tint / 0.8, 1.15), texture, tile * rng.uniform(0.6, 1.5), gloss * rng.random())


def _timber(rng: Generator) -> np.ndarray:
    return np.array(
        colorsys.hsv_to_rgb(rng.uniform(0.05, 0.11), rng.uniform(0.2, 0.65), rng.uniform(0.3, 0.85))
    )


def wood(rng: Generator) -> Material:
    return _material(rng, _grain, _timber(rng), 1.0, 0.5)


def paint(rng: Generator, vivid: float = 0.25) -> Material:
    return _material(rng, _plaster, colour(rng, vivid), 2.0, 0.4)


def cloth(rng: Generator) -> Material:
    return _material(rng, _cloth, colour(rng, 0.4) * 0.7, 1.2, 0.0)


def tiles(rng: Generator, tile: float = 1.6) -> Material:
    return _material(rng, _tiles, colour(rng, 0.12), tile, 0.9)


def stone(rng: Generator) -> Material:
    return _material(rng, _stone, colour(rng, 0.05) * rng.uniform(0.3, 1), 1.2, 0.7)


def bricks(rng: Generator) -> Material:
    return _material(rng, _bricks, _timber(rng) if rng.random() < 0.5 else colour(rng, 0), 1.4, 0.1)


def planks(rng: Generator) -> Material:
    return _material(rng, _planks, _timber(rng), 1.9, 0.8)


def turf(rng: Generator) -> Material:
    green = colorsys.hsv_to_rgb(
        rng.triangular(0.15, 0.22, 0.4), rng.uniform(0.35, 0.65), rng.uniform(0.3, 0.55)
    )
    return _material(rng, _turf, np.array(green), 3.0, 0.0)


def picture(rng: Generator, printed: float = 0.5) -> Material:
    """A square of a photograph, or with probability `printed` a printed page."""
    if rng.random() < printed or not photographs():
        return Material(texture=_pattern(_print, int(rng.integers(_VARIANTS))), tile=None, gloss=0.2)
    photograph = photographs()[rng.integers(len(photographs()))]
    side = min(photograph.shape[:2])
    top, left = (rng.integers(length - side + 1) for length in photograph.shape[:2])
    square = photograph[top : top + side, left : left + side]
    return Material(texture=cv2.resize(square, (256, 256), interpolation=cv2.INTER_AREA), tile=None)


def one_of(rng: Generator, *makers: Callable[[Generator], Material]) -> Material:
    return makers[rng.integers(len(makers))](rng)
