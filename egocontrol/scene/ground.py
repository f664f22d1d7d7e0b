"""An endless floor, quilted from the plainest level surfaces that the context shows."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import Self

import cv2
import numpy as np
from jaxtyping import Float
from numpy.random import Generator

from egocontrol.geometry.camera import Camera
from egocontrol.geometry.lens import Lens
from egocontrol.geometry.transforms import camera_rotation, rigid
from egocontrol.render.images import blur, grow, smoothstep
from egocontrol.scene.draw import Drawing, draw
from egocontrol.scene.view import View

_MOST_SWATCHES = 3
_TRIES = 200
_SWATCH_DEGREES = (7, 10, 15, 22, 32, 44)
_LEAST_HEIGHT = 0.3  # of the camera above the surface
_TILES, _OCTAVE = 4, 3
_FARTHEST = 14.0


@dataclass(frozen=True, eq=False)
class Swatch:
    pyramid: tuple[Float[np.ndarray, "side side 3"], ...]
    """A periodic texture along the world's axes, halved again and again."""
    metres: float
    """Its period."""
    source: Float[np.ndarray, " 3"]


@dataclass(frozen=True, eq=False)
class Ground:
    """A piece that is fixed to the world, so every key view that uses it shows the same floor."""

    swatch: Swatch
    camera: Camera
    oddness: float = 0.08

    def draw(self, size: int) -> Drawing:
        floor = self.camera.floor(size, size)
        inverse_range = floor.clip(1 / _FARTHEST)
        periods = (self.camera.points(inverse_range)[..., :2] / self.swatch.metres % 1).astype(np.float32)
        texel = self.swatch.metres / len(self.swatch.pyramid[0])
        slant = (inverse_range * max(self.camera.position[2], 0.2)) ** -0.5
        level = np.log2(2 * slant / (size * self.camera.lens.focal * inverse_range * texel)) - 0.7
        level = level.clip(0, len(self.swatch.pyramid) - 1).astype(np.float32)
        colour = np.zeros((size, size, 3), np.float32)
        for index in range(int(level.min()), int(np.ceil(level.max())) + 1):
            texture = self.swatch.pyramid[index]
            texels = cv2.remap(
                texture, periods * len(texture) - 0.5, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP
            )
            colour += np.maximum(1 - np.abs(level - index), 0)[..., None] * texels
        return Drawing(colour, inverse_range, smoothstep(floor * _FARTHEST, 1, 1.5))

    def sources(self, inverse_range: Float[np.ndarray, "size size"]) -> Float[np.ndarray, "size size 3"]:
        return np.broadcast_to(self.swatch.source, (*inverse_range.shape, 3))

    def nudged(self, rng: Generator) -> Self:
        return self


@lru_cache(maxsize=2)
def swatches(views: tuple[View, ...]) -> list[Swatch]:
    """Each of another colour, the best first."""
    rng = np.random.default_rng(0)
    tried = [_try_a_spot(views[index % len(views)], rng) for index in range(_TRIES)]
    found: list[Swatch] = []
    colours: list[np.ndarray] = []
    spots = sorted(filter(None, tried), key=lambda spot: spot[0])
    for faults, colour, view, camera in spots:
        if len(found) == _MOST_SWATCHES or faults > spots[0][0] + 0.1:
            break
        if all(np.abs(np.log(colour / other)).max() > 0.3 for other in colours):
            found.append(_quilt(view, camera, rng))
            colours.append(colour)
    return found


def _try_a_spot(view: View, rng: Generator) -> tuple[float, np.ndarray, View, Camera] | None:
    """Look straight down on a random point, from as far as it was seen. Returns its faults and its colour."""
    below = view.valid_points[view.valid_points[:, 2] < view.camera.position[2] - _LEAST_HEIGHT]
    if not len(below):
        return None
    spot, degrees = below[rng.integers(len(below))], rng.choice(_SWATCH_DEGREES)
    distance = np.linalg.norm(spot - view.camera.position)
    T_world_camera = rigid(camera_rotation(np.pi / 2, -np.pi / 2), spot + distance * np.eye(3)[2])
    camera = Camera(T_world_camera, Lens("pinhole", float(degrees)))
    colour, inverse_range, coverage = draw([view.seen_at(camera, 16)], camera, 16, 16)
    if coverage.min() < 0.5:
        return None
    unevenness = np.std(camera.points(inverse_range)[..., 2]) / distance / np.radians(degrees)
    # A pattern varies everywhere; an object on a plain surface varies in one place.
    tones = blur(np.log(colour + 25), 0.6)
    variation = np.abs(tones - np.median(tones, (0, 1))).mean(-1)
    blotches = variation.max() * (0.3 + 0.03 / (np.median(variation) + 0.03))
    faults = blotches + 0.5 * unevenness + 0.15 * min(abs(spot[2]), 1) + 1.5 / degrees + 0.01 * distance
    return float(faults - 0.3 * view.sharpness), colour.mean((0, 1)) + 25, view, camera


def _quilt(view: View, camera: Camera, rng: Generator) -> Swatch:
    """Random crops, overlapping, and turned only by halves, so planks and stripes keep their direction."""
    detail = min(view.texture.shape[:2]) * view.camera.lens.focal / camera.lens.focal
    step = 8 * int(np.clip(round(detail / 12), 3, 12))
    overlap, side = step // 4, 3 * step // 2
    colour, inverse_range, _ = draw([view], camera, side, side)
    flattened = (colour + 10) * (colour.mean((0, 1)) + 10) / (blur(colour, side / 4) + 10) - 10
    flattened = _without_objects(flattened)
    texels = np.arange(step + overlap) + 0.5
    ramp = np.minimum(np.minimum(texels, texels[::-1]) / overlap, 1)
    window = np.sqrt(np.outer(ramp, ramp))[..., None]  # squares sum to 1, which keeps the contrast
    quilt, mean = np.zeros((_TILES * step, _TILES * step, 3), np.float32), flattened.mean((0, 1))
    for row, column in product(range(_TILES), repeat=2):
        top, left = rng.integers(side - len(ramp) + 1, size=2)
        crop = flattened[top : top + len(ramp), left : left + len(ramp)][
            :: (turn := rng.choice([1, -1])), ::turn
        ]
        rows, columns = ((start * step + np.arange(len(ramp))) % len(quilt) for start in (row, column))
        quilt[np.ix_(rows, columns)] += window * (crop - mean)

    # An enlarged copy mottles it, so that it shows no period and has texture in the distance too.
    mottle = cv2.resize(
        np.pad(quilt, ((2, 2), (2, 2), (0, 0)), "wrap"),
        None,
        fx=_OCTAVE,
        fy=_OCTAVE,
        interpolation=cv2.INTER_CUBIC,
    )
    quilt = (
        np.tile(quilt, (_OCTAVE, _OCTAVE, 1))
        + 0.6 * mottle[2 * _OCTAVE : -2 * _OCTAVE, 2 * _OCTAVE : -2 * _OCTAVE]
    )
    pyramid = [np.ascontiguousarray(quilt[::-1] + mean).clip(0, 255)]
    while len(pyramid[-1]) > 24:
        pyramid.append(cv2.pyrDown(pyramid[-1]))
    # A worktop's texture is enlarged as it goes down to the floor, so that it looks as fine as it did.
    distance = 1 / float(np.median(inverse_range))
    metres = 2 * max(distance, view.camera.position[2]) / camera.lens.focal * len(quilt) / side
    return Swatch(tuple(pyramid), metres, camera.position - distance * np.eye(3)[2])


def _without_objects(colour: Float[np.ndarray, "side side 3"]) -> np.ndarray:
    """Whatever stands out would be seen in every tile, so another part of the swatch replaces it."""
    side, usual = len(colour), np.median(colour, (0, 1))
    difference = np.abs(blur(colour, side / 60) - usual).sum(-1)
    odd = blur(grow((difference > 4 * np.median(difference) + 8).astype(np.float32), side // 20), side / 40)[
        ..., None
    ]
    plain = colour + odd * (usual - colour)
    return colour + odd * (np.roll(plain, side // 2, (0, 1)) - colour)
