"""Structural similarity (Wang et al., 2004), with its Gaussian window, averaged over the colours."""

import cv2
import numpy as np
from jaxtyping import Float

from egocontrol.video.framing import Frames, Picture

_RADIUS, _SIGMA = 5, 1.5
_C1, _C2 = (0.01 * 255) ** 2, (0.03 * 255) ** 2


def ssim(frames: Frames, truth: Frames) -> Float[np.ndarray, " time"]:
    """In per cent, as the paper gives it; higher is nearer. It rewards blur."""
    return 100 * np.array(
        [_similarity(*pair) for pair in zip(*np.broadcast_arrays(frames, truth), strict=True)]
    )


def _similarity(first: Picture, second: Picture) -> float:
    a, b = first.astype(float), second.astype(float)
    mean_a, mean_b, aa, bb, ab = (_windowed(values) for values in (a, b, a * a, b * b, a * b))
    product, squares = mean_a * mean_b, mean_a**2 + mean_b**2
    light = (2 * product + _C1) / (squares + _C1)
    structure = (2 * (ab - product) + _C2) / (aa + bb - squares + _C2)
    return float((light * structure).mean())


def _windowed(values: np.ndarray) -> np.ndarray:
    """Means over the windows that lie wholly inside the picture."""
    return cv2.GaussianBlur(values, (2 * _RADIUS + 1,) * 2, _SIGMA)[_RADIUS:-_RADIUS, _RADIUS:-_RADIUS]
