"""The dark corners of a lens whose image circle is smaller than its sensor."""

import numpy as np
from jaxtyping import Float, UInt8
from scipy.optimize import least_squares
from scipy.special import expit

from egocontrol.geometry.lens import pixel_grid, to_image
from egocontrol.render.images import spread, with_short_side

_BLACK = 14  # of 255


def find_vignette(frames: UInt8[np.ndarray, "time height width 3"]) -> Float[np.ndarray, "rows columns"]:
    """The share of the light that reaches each pixel: all of it, unless every corner stays black."""
    some = frames[:: -max(len(frames) // 16, 1)]
    brightness = np.mean([with_short_side(frame, 96).max(-1) for frame in some], 0, np.float32)
    points = to_image(pixel_grid(*brightness.shape), *brightness.shape)
    radius = np.hypot(*points.T).T
    outermost = radius > 0.93 * radius.max()
    darkness = np.quantile(brightness[outermost], 0.95)
    if darkness > min(_BLACK, 0.3 * brightness[radius < 0.8].mean()):
        return np.ones_like(brightness)

    unshaded = spread(brightness[..., None], (radius < 0.85).astype(np.float32))[..., 0]
    shares, rim = np.minimum(brightness / (unshaded + 1), 1.1), radius > 0.8

    def light(circle: np.ndarray, where: np.ndarray) -> np.ndarray:
        x, y, edge, softness = circle
        return expit((edge - np.linalg.vector_norm(where - (x, y), axis=-1)) / softness)

    def misses(circle: np.ndarray) -> np.ndarray:
        """A dark pixel may show a dark thing, but a bright one is surely inside the circle."""
        excess = light(circle, points[rim]) - shares[rim]
        return excess * np.where(excess < 0, 3, 1)

    bounds = (-0.15, -0.15, 0.8, 0.01), (0.15, 0.15, radius.max(), 0.07)
    fit = least_squares(
        misses,
        (0, 0, 1.1, 0.04),
        bounds=bounds,
        loss="soft_l1",
        f_scale=0.2,
    )
    return light(fit.x, points).astype(np.float32)
