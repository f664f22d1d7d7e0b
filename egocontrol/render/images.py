"""Small operations on images of any number of channels."""

import cv2
import numpy as np
from jaxtyping import Float

type Image = Float[np.ndarray, "height width *channel"]


def resize(image: np.ndarray, height: int, width: int) -> np.ndarray:
    method = cv2.INTER_AREA if height < len(image) else cv2.INTER_LINEAR
    return cv2.resize(image, (width, height), interpolation=method)


def with_short_side(image: np.ndarray, side: int) -> np.ndarray:
    height, width = (round(length * side / min(image.shape[:2])) for length in image.shape[:2])
    return resize(image, height, width)


def blur(image: Image, sigma: float) -> Image:
    return cv2.GaussianBlur(image, (0, 0), sigma)


def grow(image: Image, pixels: int) -> Image:
    """The maximum within a distance."""
    return cv2.dilate(image, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * pixels + 1,) * 2))


def rim(light: Float[np.ndarray, "height width"], pixels: int) -> np.ndarray:
    """Where the picture ends, at its border or in its vignette, and this far in from there."""
    outside = np.pad(light[1:-1, 1:-1] < 0.7, 1, constant_values=True)
    return grow(outside.astype(np.uint8), pixels) > 0


def smoothstep(values: np.ndarray, low: float, high: float) -> np.ndarray:
    share = np.clip((values - low) / (high - low), 0, 1)
    return share * share * (3 - 2 * share)


def spread(
    image: Float[np.ndarray, "height width channel"], weight: Float[np.ndarray, "height width"]
) -> Float[np.ndarray, "height width channel"]:
    """Push-pull: keep pixels of weight 1, and let them flow smoothly into those of weight 0."""
    height, width = weight.shape
    if min(height, width) < 2 or weight.min() >= 1:
        return image
    half = (height + 1) // 2, (width + 1) // 2
    coarse_weight = resize(weight, *half)
    sums = resize(image * weight[..., None], *half).reshape(*half, -1)
    coarse = spread(sums / np.maximum(coarse_weight, 1e-12)[..., None], np.minimum(2 * coarse_weight, 1))
    behind = resize(coarse, height, width).reshape(image.shape)
    return behind + weight[..., None] * (image - behind)


def centre_crop(image: np.ndarray, height: int, width: int) -> np.ndarray:
    """The largest centred part that has this shape, at this size."""
    scale = max(height / image.shape[0], width / image.shape[1])
    # An even margin keeps the centre where it was.
    top, left = (
        round((have * scale - want) / 2) for have, want in zip(image.shape, (height, width), strict=False)
    )
    return resize(image, height + 2 * top, width + 2 * left)[top : top + height, left : left + width]
