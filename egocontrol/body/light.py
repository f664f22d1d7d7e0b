"""The light that falls on the body, judged from one frame."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from jaxtyping import Float, UInt8

from egocontrol.geometry.lens import Lens
from egocontrol.geometry.transforms import normalize

type Triple = tuple[float, float, float]

GAMMA = 2.2
LUMINANCE = np.array([0.2126, 0.7152, 0.0722], np.float32)
_SIDE = 64
_MEAN_ALBEDO, _WHITE_ALBEDO = 0.25, 0.6
_WARM_TO_COOL = normalize(np.array([-1.0, 0.0, 1.0]))


@dataclass(frozen=True)
class Light:
    """Linear RGB, in units where 1 shows a white surface as white."""

    colour: Triple = (1.0, 1.0, 1.0)
    """What a surface that faces the wearer typically receives."""
    bounce: Triple = (0.3, 0.3, 0.3)
    """What comes back from below."""
    direction: Triple = (0.36, 0.48, 0.8)
    """Towards the main light, in the world."""
    haze: Triple = (0.0, 0.0, 0.0)
    """The picture's darkest tone."""

    @classmethod
    def from_image(
        cls, image: UInt8[np.ndarray, "height width 3"], T_world_camera: np.ndarray, lens: Lens
    ) -> Self:
        pixels = linear(cv2.resize(_centre_square(image), (_SIDE, _SIDE), interpolation=cv2.INTER_AREA))
        inside = (
            np.hypot(*(np.indices((_SIDE, _SIDE)) - (_SIDE - 1) / 2)) < _SIDE / 2
        )  # corners are vignetted
        pixels, rays = pixels[inside] + 1e-4, lens.rays(_SIDE, _SIDE)[inside] @ T_world_camera[:3, :3].T
        brightness = pixels @ LUMINANCE

        # Two guesses at the exposure: the scene is grey on average, and its brightest parts are pale.
        # Windows and lamps are no surfaces, so the brightest tenth counts for no more than the next.
        pale = np.quantile(brightness, 0.9)
        level = np.sqrt(np.minimum(brightness, pale).mean() / _MEAN_ALBEDO * pale / _WHITE_ALBEDO)
        brighter_side = np.average(rays, axis=0, weights=brightness**2) - rays.mean(0)
        # One frame tells the main light's bearing at best. It comes from above, and low enough to show form.
        bearing = normalize((brighter_side + 0.1 * (rays.mean(0) - T_world_camera[:3, 0])) * (1, 1, 0))
        direction = normalize(0.85 * bearing + (0, 0, 1))
        below = np.average(pixels, axis=0, weights=np.exp(-3 * rays[:, 2]))
        haze = np.minimum(pixels[brightness <= np.quantile(brightness, 0.01)].mean(0) / 2, 0.02 * level)
        colour = min(level, 1.5) * _cast(pixels)
        return cls(*(triple(values) for values in (colour, below, direction, haze)))


def linear(image: UInt8[np.ndarray, "*batch 3"]) -> Float[np.ndarray, "*batch 3"]:
    return (image / np.float32(255)) ** GAMMA


def triple(values: Float[np.ndarray, " 3"]) -> Triple:
    return float(values[0]), float(values[1]), float(values[2])


def _centre_square(image: np.ndarray) -> np.ndarray:
    side = min(image.shape[:2])
    top, left = (image.shape[0] - side) // 2, (image.shape[1] - side) // 2
    return image[top : top + side, left : left + side]


def _cast(pixels: Float[np.ndarray, "pixel 3"]) -> Float[np.ndarray, " 3"]:
    """The light's colour, at unit luminance. Bright, pale, unclipped pixels tell most about it."""
    strongest = pixels.max(1)
    weights = strongest * (pixels.min(1) / strongest) ** 2 * np.where(strongest > 0.95, 0.05, 1)
    tint = np.average(np.log(pixels), axis=0, weights=weights)
    tint -= tint.mean()
    # Lamps and skies vary from orange to blue. Green is far more often a lawn than a light.
    warmth = (tint @ _WARM_TO_COOL) * _WARM_TO_COOL
    cast = np.exp((0.75 * warmth + 0.3 * (tint - warmth)).clip(-0.7, 0.7))
    return cast / (cast @ LUMINANCE)
