"""Telling the wearer's body, and what it holds, from the scenery."""

import cv2
import numpy as np
from jaxtyping import Bool, Float

from egocontrol.render.images import blur, grow, resize, rim

type Map = Float[np.ndarray, "rows columns"]

_REACH = 1.0  # metres
_PROMINENCES = (0.2, 0.3, 0.42)  # of log range; at a low one, a thing may merge with its table
_LARGEST_HELD = 0.1  # of the picture


def clean_wearer(probability: Map, log_range: Map, vignette: np.ndarray) -> Map:
    """Keep the regions that are sure somewhere and reach the picture's edge, as a wearer's limbs do."""
    _, regions = cv2.connectedComponents(grow((probability > 0.3).astype(np.uint8), 1))
    at_edge = rim(resize(vignette, *probability.shape), 3)
    kept = np.intersect1d(regions[at_edge], regions[probability > 0.8])
    limbs = np.minimum(1.5 * probability, 1) * np.isin(regions, kept)
    return np.maximum(limbs, blur(_held(limbs > 0.5, log_range, at_edge).astype(np.float32), 0.7))


def _held(limbs: Bool[np.ndarray, "rows columns"], log_range: Map, at_edge: np.ndarray) -> np.ndarray:
    """Small things within reach that stand out from all around them, and lie along a limb."""
    radius = min(log_range.shape) // 6
    around = -grow(-grow(log_range, radius), radius)
    prominence = (around - log_range) * (log_range < np.log(_REACH))
    touching, held = grow(limbs.astype(np.uint8), 3) > 0, np.zeros_like(limbs)
    for least in _PROMINENCES:
        count, things = cv2.connectedComponents((prominence > least).astype(np.uint8))
        for thing in (things == label for label in range(1, count)):
            if (
                thing.mean() < _LARGEST_HELD
                and touching[thing].mean() > 0.15
                and at_edge[thing].mean() < 0.15
            ):
                held |= thing
    return grow(held.astype(np.uint8), 1) > 0
