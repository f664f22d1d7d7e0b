"""What the wearer has on."""

from dataclasses import dataclass, replace
from typing import Self

import cv2
import numpy as np
from jaxtyping import Bool, Float, UInt8

from egocontrol.body.light import GAMMA, Light, linear, triple

type Colour = tuple[float, float, float]
"""Albedo in sRGB, 0 to 1."""
type Mask = Bool[np.ndarray, "height width"]

_SIDE = 192
_SURE = 0.7
_LEAST_SHARE = 0.002
"""Of the picture. Fewer marked pixels are more likely a mistake than a hand."""
_TYPICAL_SHADE = 0.8
"""The share of `Light.colour` that the median pixel of a drawn arm receives."""


@dataclass(frozen=True)
class Outfit:
    skin: Colour = (0.74, 0.57, 0.47)
    top: Colour = (0.33, 0.39, 0.47)
    trousers: Colour = (0.2, 0.23, 0.3)
    shoes: Colour = (0.3, 0.28, 0.27)
    sleeve: float = 1.0
    """The share of the arm that is covered. It is rounded to the nearest of `mesh.HEMS`."""

    @classmethod
    def from_wearer(
        cls,
        image: UInt8[np.ndarray, "height width 3"],
        wearer_probability: Float[np.ndarray, "rows columns"],
        light: Light,
    ) -> Self:
        """Skin, top and sleeve that look like the marked pixels once drawn. What is unseen stays default."""
        size = [round(side * _SIDE / min(image.shape[:2])) for side in image.shape[1::-1]]
        pixels = linear(cv2.resize(image, size, interpolation=cv2.INTER_AREA))
        albedo = np.maximum(pixels - light.haze, 0) / (_TYPICAL_SHADE * np.array(light.colour))
        albedo = (albedo ** (1 / GAMMA)).astype(np.float32)
        marked = cv2.resize(wearer_probability.astype(np.float32), size) > _SURE
        skin = _solid(_is_skin(albedo, marked))
        # Skin's rim mixes with what lies behind it, and would pass for cloth.
        cloth = _solid(marked & (cv2.dilate(skin.view(np.uint8), np.ones((5, 5), np.uint8)) == 0))

        outfit = cls()
        sees_cloth = cloth.mean() > _LEAST_SHARE and cloth.sum() > 0.2 * skin.sum()
        if sees_cloth:
            outfit = replace(outfit, top=_typical(albedo[cloth]))
        if skin.mean() > _LEAST_SHARE:
            sleeve = float(np.interp(_slenderness(skin), (7, 12), (1, 0.25))) if sees_cloth else 0.25
            outfit = replace(outfit, skin=_typical(albedo[skin]), sleeve=sleeve)
        return outfit


DEFAULT_OUTFIT = Outfit()


def _is_skin(albedo: Float[np.ndarray, "height width 3"], marked: Mask) -> Mask:
    """Under white light, skin of every tone lies between pale pink and deep orange."""
    hue, saturation, value = np.moveaxis(cv2.cvtColor(albedo, cv2.COLOR_RGB2HSV), -1, 0)
    from_red = (hue + 180) % 360 - 180
    skin = marked & (saturation > 0.14) & (saturation < 0.75) & (value > 0.15)
    skin &= (from_red > np.interp(saturation, (0.4, 0.7), (-18, 10))) & (from_red < 42)
    # Dark cloth takes on the hue of a warm lamp, but stays much darker than the skin beside it.
    return skin & (value > 0.5 * np.quantile(value[skin], 0.85)) if skin.any() else skin


def _solid(mask: Mask) -> Mask:
    """Without specks and pinholes."""
    return cv2.medianBlur(mask.view(np.uint8), 5) > 0


def _typical(albedo: Float[np.ndarray, "pixel 3"]) -> Colour:
    colour = np.median(albedo, axis=0)
    return triple(colour / max(colour.max(), 1))


def _slenderness(skin: Mask) -> float:
    """The largest patch's area over its greatest half-width squared: a forearm doubles a hand's."""
    _, patches = cv2.connectedComponents(skin.view(np.uint8))
    largest = np.pad(patches == np.bincount(patches[skin]).argmax(), 1).view(np.uint8)
    return float(largest.sum() / cv2.distanceTransform(largest, cv2.DIST_L2, 5).max() ** 2)
