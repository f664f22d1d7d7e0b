"""From the context's last frame into the future, without a jump.

The wearer's own arms are not scenery. They stay with the camera, and withdraw the way they came in.
"""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from jaxtyping import Float

from egocontrol.geometry.transforms import normalize
from egocontrol.render.images import rim, smoothstep, spread

SECONDS = 0.7

type Cutout = Float[np.ndarray, "height width 4"]
"""Colour times opacity, and opacity."""


@dataclass(frozen=True, eq=False)
class Limb:
    cutout: Cutout
    way_out: Float[np.ndarray, " 2"]
    """The shift, in pixels, that takes it out of view."""


@dataclass(frozen=True, eq=False)
class Handover:
    limbs: tuple[Limb, ...]
    margins: Cutout
    """What memory left out around the limbs and at the vignette. It dissolves into what is imagined there."""

    @classmethod
    def of(
        cls,
        image: Float[np.ndarray, "height width 3"],
        wearer: np.ndarray,
        light: np.ndarray,
        kept: np.ndarray,
    ) -> Self:
        """From the last frame without its vignette, the wearer's mask, the vignette, and what memory kept."""
        opacity = smoothstep(wearer, 0.15, 0.55)
        count, regions = cv2.connectedComponents((opacity > 0).astype(np.uint8))
        at_edge = rim(light, 2)
        limbs = tuple(
            Limb(_cutout(image, opacity * region), _way_out(region, at_edge))
            for region in (regions == label for label in range(1, count))
        )
        return cls(limbs, _cutout(spread(image, 1 - opacity), 1 - kept))

    def over(self, colour: Float[np.ndarray, "height width 3"], seconds: float) -> np.ndarray:
        progress = np.array(seconds / SECONDS)
        if progress >= 1:
            return colour
        colour = _over(self.margins, colour, 1 - smoothstep(progress, 0, 0.7))
        for limb in self.limbs:
            shift = np.column_stack([np.eye(2), limb.way_out * smoothstep(progress, 0, 1)])
            moved = cv2.warpAffine(limb.cutout, shift, colour.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)
            colour = _over(moved, colour, 1 - smoothstep(progress, 0.7, 1))
        return colour

    @staticmethod
    def presence(seconds: float) -> float:
        """The controlled body's opacity. What is in view from the start would otherwise pop in."""
        return float(smoothstep(np.array(seconds / SECONDS), 0.05, 0.7))


def _way_out(region: np.ndarray, at_edge: np.ndarray) -> np.ndarray:
    centre = np.array(region.shape[::-1]) / 2
    pixels, roots = np.argwhere(region)[:, ::-1], np.argwhere(region & at_edge)[:, ::-1]
    root = roots.mean(0) if len(roots) else centre * [1, 2]
    direction = normalize(normalize(root - pixels.mean(0)) + normalize(root - centre))
    return direction * (((root - pixels) @ direction).max() + 0.1 * len(region))


def _cutout(image: np.ndarray, opacity: np.ndarray) -> Cutout:
    return np.dstack([image * opacity[..., None], opacity]).astype(np.float32)


def _over(cutout: Cutout, colour: np.ndarray, strength: np.ndarray) -> np.ndarray:
    faded = cutout * np.float32(strength)
    return faded[..., :3] + colour * (1 - faded[..., 3:])
