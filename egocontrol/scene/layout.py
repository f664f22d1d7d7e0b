"""A small picture with range: what the diffusion model reads and writes."""

import cv2
import numpy as np
from jaxtyping import Bool, Float

from egocontrol.scene.draw import Drawing

type Layout = Float[np.ndarray, "size size 4"]
"""Colour in 0..1, and log range."""


def layout_of(drawing: Drawing) -> Layout:
    return np.dstack([drawing.colour / 255, -np.log(drawing.inverse_range.clip(0.005, 10))])


def distance_to(mask: Bool[np.ndarray, "size size"]) -> Float[np.ndarray, "size size"]:
    """As a share of the side, up to 1."""
    return np.minimum(cv2.distanceTransform((~mask).astype(np.uint8), cv2.DIST_L2, 3) / len(mask), 1)
