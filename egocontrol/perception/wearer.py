"""Telling the wearer's body from things that merely resemble it."""

import cv2
import numpy as np
from jaxtyping import Float

from egocontrol.render.images import grow, resize


def clean_wearer(probability: Float[np.ndarray, "rows columns"], vignette: np.ndarray) -> np.ndarray:
    """Keep the regions that are sure somewhere and reach the picture's edge, as a wearer's limbs do."""
    _, regions = cv2.connectedComponents(grow((probability > 0.3).astype(np.uint8), 1))
    outside = np.pad(resize(vignette, *probability.shape)[1:-1, 1:-1] < 0.7, 1, constant_values=True)
    at_edge = grow(outside.astype(np.uint8), 3) > 0
    kept = np.intersect1d(regions[at_edge], regions[probability > 0.8])
    return np.minimum(1.5 * probability, 1) * np.isin(regions, kept)
