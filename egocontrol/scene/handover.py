"""The context's own arms are not scenery. They stay with the camera, and withdraw the way they came in."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from jaxtyping import Float

from egocontrol.geometry.transforms import normalize
from egocontrol.render.images import grow, smoothstep

SECONDS = 0.7


@dataclass(frozen=True, eq=False)
class Limb:
    cutout: Float[np.ndarray, "height width 4"]
    """Colour times opacity, and opacity."""
    way_out: Float[np.ndarray, " 2"]
    """The shift, in pixels, that takes it out of view."""


@dataclass(frozen=True)
class Handover:
    limbs: tuple[Limb, ...]

    @classmethod
    def of(cls, image: Float[np.ndarray, "height width 3"], wearer: np.ndarray, light: np.ndarray) -> Self:
        """From the last frame without its vignette, the wearer's mask, and the vignette."""
        opacity = smoothstep(wearer, 0.15, 0.55)
        count, regions = cv2.connectedComponents((opacity > 0).astype(np.uint8))
        centre = np.array(image.shape[1::-1]) / 2
        rim = grow(np.pad(light[1:-1, 1:-1] < 0.7, 1, constant_values=True).astype(np.uint8), 2) > 0
        limbs = []
        for region in (regions == label for label in range(1, count)):
            pixels, roots = np.argwhere(region)[:, ::-1], np.argwhere(region & rim)[:, ::-1]
            root = roots.mean(0) if len(roots) else centre * [1, 2]
            direction = normalize(normalize(root - pixels.mean(0)) + normalize(root - centre))
            length = ((root - pixels) @ direction).max() + 0.1 * len(image)
            own = (opacity * region)[..., None]
            limbs.append(Limb(np.dstack([image * own, own]), length * direction))
        return cls(tuple(limbs))

    def over(self, colour: Float[np.ndarray, "height width 3"], seconds: float) -> np.ndarray:
        progress = np.array(seconds / SECONDS)
        for limb in self.limbs if progress < 1 else ():
            shift = np.column_stack([np.eye(2), limb.way_out * smoothstep(progress, 0, 1)])
            moved = cv2.warpAffine(limb.cutout, shift, colour.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)
            moved = moved * np.float32(1 - smoothstep(progress, 0.7, 1))
            colour = moved[..., :3] + colour * (1 - moved[..., 3:])
        return colour

    @staticmethod
    def presence(seconds: float) -> float:
        """The controlled body's opacity. What is in view from the start would otherwise pop in."""
        return float(smoothstep(np.array(seconds / SECONDS), 0.05, 0.7))
