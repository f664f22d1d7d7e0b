"""Peak signal-to-noise ratio."""

import numpy as np
from jaxtyping import Float

from egocontrol.video.framing import Frames

_CEILING = 100.0  # for equal frames


def psnr(frames: Frames, truth: Frames) -> Float[np.ndarray, " time"]:
    """In decibels; higher is nearer."""
    error = np.square(np.subtract(frames, truth, dtype=np.float32) / 255).mean((1, 2, 3))
    return -10 * np.log10(np.maximum(error, 10 ** (-_CEILING / 10)))
