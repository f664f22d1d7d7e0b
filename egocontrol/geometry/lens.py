"""Radially symmetric lenses.

Image points are measured from the image's centre, x right and y down, in units that make the
centre square span -1 to 1. They are the same at every resolution.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, Self

import numpy as np
from jaxtyping import Float

from egocontrol.errors import InputError
from egocontrol.geometry.transforms import Vectors

type Kind = Literal["pinhole", "fisheye", "aria"]

DEGREE_LIMITS = {"pinhole": (10, 150), "fisheye": (10, 200)}
_ARIA_FOCAL = 610 / 704
_ARIA_RADIAL = (1, 0.41104, -0.45647, 0.03830, 1.29834, -1.77047, 0.65499)
_ARIA_CALIBRATED_ANGLE = 1.0  # the polynomial folds back beyond its image circle


@dataclass(frozen=True)
class Lens:
    kind: Kind
    degrees: float
    """The centre square's field of view, side to side."""

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `aria`, `pinhole:DEGREES` or `fisheye:DEGREES`."""
        kind, _, number = text.strip().lower().partition(":")
        if kind == "aria" and not number:
            return cls("aria", ARIA.degrees)
        if kind not in ("pinhole", "fisheye"):
            raise InputError(f"lens {text!r} is not auto, aria, pinhole:DEGREES or fisheye:DEGREES")
        low, high = DEGREE_LIMITS[kind]
        try:
            degrees = float(number)
        except ValueError:
            raise InputError(f"lens {text!r} needs its field of view, as in {kind}:90") from None
        if not low <= degrees <= high:
            raise InputError(f"lens {text!r}: a {kind} lens spans {low} to {high} degrees")
        return cls("pinhole" if kind == "pinhole" else "fisheye", degrees)

    @classmethod
    def with_focal(cls, kind: Kind, focal: float) -> Self:
        """Aria's lens is calibrated, and keeps its own."""
        if kind == "aria":
            return cls(kind, ARIA.degrees)
        half = np.arctan(1 / focal) if kind == "pinhole" else 1 / focal
        return cls(kind, float(np.clip(2 * np.degrees(half), *DEGREE_LIMITS[kind])))

    def __str__(self) -> str:
        return "aria" if self.kind == "aria" else f"{self.kind}:{self.degrees:.4g}"

    @cached_property
    def profile(self) -> tuple[np.ndarray, np.ndarray]:
        """Angles from the axis, and the image radius of each, as far as the lens can project."""
        half = np.radians(self.degrees) / 2
        angles = np.linspace(0, np.radians(87 if self.kind == "pinhole" else 160), 2048)
        if self.kind == "pinhole":
            return angles, np.tan(angles) / np.tan(half)
        if self.kind == "fisheye":
            return angles, angles / half
        inside = np.minimum(angles, _ARIA_CALIBRATED_ANGLE)
        return angles, _ARIA_FOCAL * angles * np.polynomial.polynomial.polyval(inside**2, _ARIA_RADIAL)

    @property
    def focal(self) -> float:
        """Image units per radian at the centre."""
        angles, radii = self.profile
        return float(radii[1] / angles[1])

    def project(self, points: Vectors) -> Float[np.ndarray, "*batch 2"]:
        """Image points of points in camera axes; NaN where the lens cannot see."""
        off_axis = np.maximum(np.hypot(points[..., 0], points[..., 1]), 1e-12)
        radius = np.interp(np.arctan2(off_axis, points[..., 2]), *self.profile, right=np.nan)
        return points[..., :2] * (radius / off_axis)[..., None]

    def unproject(self, image_points: Float[np.ndarray, "*batch 2"]) -> Vectors:
        """Unit rays in camera axes."""
        angles, radii = self.profile
        radius = np.maximum(np.hypot(image_points[..., 0], image_points[..., 1]), 1e-12)
        angle = np.interp(radius, radii, angles)[..., None]
        return np.concatenate([image_points * np.sin(angle) / radius[..., None], np.cos(angle)], -1)

    def rays(self, height: int, width: int) -> Float[np.ndarray, "height width 3"]:
        """The unit ray through each pixel's centre. Read-only."""
        return _rays(self, height, width)


ARIA = Lens("aria", 112.0)


def to_image(pixels: Float[np.ndarray, "*batch 2"], height: int, width: int) -> Float[np.ndarray, "*batch 2"]:
    """Image points of (column, row) positions, whose whole numbers are pixel centres."""
    return (2 * pixels + 1 - np.array([width, height])) / min(height, width)


def to_pixels(
    points: Float[np.ndarray, "*batch 2"], height: int, width: int
) -> Float[np.ndarray, "*batch 2"]:
    return (points * min(height, width) + np.array([width, height]) - 1) / 2


def pixel_grid(height: int, width: int) -> Float[np.ndarray, "height width 2"]:
    return np.stack(np.meshgrid(np.arange(width), np.arange(height)), -1).astype(np.float32)


@lru_cache(maxsize=16)
def _rays(lens: Lens, height: int, width: int) -> np.ndarray:
    rays = lens.unproject(to_image(pixel_grid(height, width), height, width)).astype(np.float32)
    rays.flags.writeable = False
    return rays
