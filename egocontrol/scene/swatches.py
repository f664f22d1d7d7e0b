"""Periodic textures, quilted from the plainest level surfaces that the context shows."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np
from jaxtyping import Float
from numpy.random import Generator

from egocontrol.geometry.camera import Camera
from egocontrol.geometry.lens import Lens
from egocontrol.geometry.transforms import camera_rotation, rigid
from egocontrol.render.images import blur, grow, resize
from egocontrol.scene.draw import RECOGNISABLE, draw
from egocontrol.scene.view import View

_MOST_SWATCHES = 3
_TRIES = 200
_DEGREES = (5, 7, 10, 15, 22, 32, 44)
_MOST_VARIATION, _MOST_HUE_VARIATION = 0.4, 0.2  # of log colour; more is an object or an edge
_LEAST_DROP, _FLOOR_HEIGHT = 0.3, 0.4  # metres: from the camera to a surface, and from there to the floor
_LEAST_GRAIN = 0.05  # a floor with less looks out of focus, and shows no motion
_TILES, _OCTAVE = 4, 3


@dataclass(frozen=True, eq=False)
class Swatch:
    pyramid: tuple[Float[np.ndarray, "side side 3"], ...]
    """Along the world's axes, halved again and again."""
    metres: float
    """Its period."""
    source: Float[np.ndarray, " 3"]

    @property
    def is_floor(self) -> bool:
        return bool(self.source[2] < _FLOOR_HEIGHT)


class _Spot(NamedTuple):
    faults: float
    tone: Float[np.ndarray, " 3"]
    point: Float[np.ndarray, " 3"]
    view: View
    camera: Camera
    """It looks straight down on the point, from as far as the view did."""


@lru_cache(maxsize=2)
def swatches(views: tuple[View, ...]) -> list[Swatch]:
    """Each of another colour, the best first. Worktops serve only where no floor was seen."""
    rng = np.random.default_rng(0)
    tried = filter(None, (_random_spot(views[index % len(views)], rng) for index in range(_TRIES)))
    spots = sorted(tried, key=lambda spot: spot.faults)
    chosen: list[_Spot] = []
    for spot in [spot for spot in spots if spot.point[2] < _FLOOR_HEIGHT] or spots[:1]:
        if all(
            np.abs(spot.tone - other.tone).max() > 0.3 and spot.faults < other.faults + 0.1
            for other in chosen
        ):
            chosen.append(spot)
    return [_swatch(spot, rng) for spot in chosen[:_MOST_SWATCHES]]


def _random_spot(view: View, rng: Generator) -> _Spot | None:
    below = view.valid_points[view.valid_points[:, 2] < view.camera.position[2] - _LEAST_DROP]
    if not len(below):
        return None
    point, degrees = below[rng.integers(len(below))], float(rng.choice(_DEGREES))
    distance = np.linalg.norm(point - view.camera.position)
    T_world_camera = rigid(camera_rotation(np.pi / 2, -np.pi / 2), point + distance * np.eye(3)[2])
    camera = Camera(T_world_camera, Lens("pinhole", degrees))
    colour, inverse_range, coverage = draw([view.seen_at(camera, 16)], camera, 16, 16)
    if coverage.min() < RECOGNISABLE:
        return None
    tones = blur(np.log(colour + 25), 0.6)
    tone = np.median(tones, (0, 1))
    variation = np.abs(tones - tone).max(-1)
    slope = np.std(camera.points(inverse_range)[..., 2]) / distance / np.radians(degrees)
    hue_variation = np.ptp(tones - tones.mean(-1, keepdims=True), (0, 1)).max()
    if variation.max() > _MOST_VARIATION or hue_variation > _MOST_HUE_VARIATION or slope > 0.25:
        return None
    # A pattern varies everywhere; an object on a plain surface varies in one place.
    blotches = variation.max() * 0.03 / (np.median(variation) + 0.03)
    faults = blotches + 0.5 * slope + 2 / degrees + 0.01 * distance - 0.3 * view.sharpness
    faults += 0.15 * (1 - coverage.mean())
    return _Spot(float(faults), tone, point, view, camera)


def _swatch(spot: _Spot, rng: Generator) -> Swatch:
    view, camera = spot.view, spot.camera
    pixels = min(view.texture.shape[:2]) * view.camera.lens.focal / camera.lens.focal
    side = 12 * int(np.clip(round(pixels / 12), 2, 12))
    colour = draw([view], camera, side, side).colour + 10
    grain = _without_objects(np.log(colour / blur(colour, side / 4)))
    # Differences of hue would repeat as stripes.
    grain += 0.7 * (grain.mean(-1, keepdims=True) - grain)
    grain *= np.clip(_LEAST_GRAIN / (grain.std() + 1e-6), 1, 2.5)
    pyramid = [(np.median(colour, (0, 1)) * np.exp(_mottled(_quilted(grain, rng)))[::-1] - 10).clip(0, 255)]
    while len(pyramid[-1]) > 24:
        pyramid.append(cv2.pyrDown(pyramid[-1]))
    # A worktop's texture is enlarged as it goes down to the floor, so that it looks as fine as it did.
    distance = max(camera.position[2] - spot.point[2], view.camera.position[2])
    return Swatch(
        tuple(pyramid), float(2 * distance / camera.lens.focal * len(pyramid[0]) / side), spot.point
    )


def _without_objects(grain: Float[np.ndarray, "side side 3"]) -> np.ndarray:
    """Whatever stands out would be seen in every tile, so another part of the swatch replaces it."""
    side = len(grain)
    difference = np.abs(blur(grain, side / 60)).mean(-1)
    is_odd = difference > 4 * np.median(difference) + 0.03
    odd = blur(grow(is_odd.astype(np.float32), side // 20), side / 40)[..., None]
    plain = grain * (1 - odd)
    return plain + odd * np.roll(plain, side // 2, (0, 1))


def _quilted(grain: Float[np.ndarray, "side side 3"], rng: Generator) -> np.ndarray:
    """Random crops, overlapping, and turned only by halves, so planks and stripes keep their direction."""
    step = 2 * len(grain) // 3
    texels = np.arange(5 * step // 4)
    ramp = np.minimum((np.minimum(texels, texels[::-1]) + 0.5) / (step // 4), 1)
    window = np.sqrt(np.outer(ramp, ramp))[..., None]  # squares sum to 1, which keeps the contrast
    quilt = np.zeros((_TILES * step, _TILES * step, 3), np.float32)
    for corner in product(range(0, len(quilt), step), repeat=2):
        starts = rng.integers(len(grain) - len(texels) + 1, size=2)
        crop = np.rot90(grain[np.ix_(*(start + texels for start in starts))], rng.choice([0, 2]))
        quilt[np.ix_(*((start + texels) % len(quilt) for start in corner))] += window * crop
    return quilt


def _mottled(quilt: Float[np.ndarray, "side side 3"]) -> np.ndarray:
    """With an enlarged copy over it, so that it shows no period and has texture in the distance too."""
    padded = np.pad(quilt, ((1, 1), (1, 1), (0, 0)), "wrap")
    enlarged = resize(padded, _OCTAVE * len(padded), _OCTAVE * len(padded))[
        _OCTAVE:-_OCTAVE, _OCTAVE:-_OCTAVE
    ]
    return np.tile(quilt, (_OCTAVE, _OCTAVE, 1)) + 0.6 * enlarged
