"""Where a wearer stands, the lens they wear, and what a real camera does to the light."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from jaxtyping import UInt8
from numpy.random import Generator

from egocontrol.geometry.lens import ARIA, Lens, pixel_grid, to_image
from egocontrol.geometry.transforms import rigid
from egocontrol.motion.placed import Stance
from egocontrol.training.simulator.places import Place
from egocontrol.training.simulator.surfaces import GAMMA


def random_lens(rng: Generator) -> Lens:
    draw = rng.random()
    if draw < 0.25:
        return ARIA
    if draw < 0.37:
        return Lens("fisheye", rng.uniform(70, 150))
    return Lens("pinhole", rng.triangular(35, 55, 110))


def random_stand(rng: Generator, place: Place) -> tuple[np.ndarray, Stance]:
    """T_world_context and the stance in it: at work over a table or counter, or anywhere on the floor."""
    height = np.clip(rng.normal(1.56, 0.11), 1.3, 1.85) if rng.random() < 0.88 else rng.uniform(0.9, 1.35)
    is_working = len(place.work_spots) > 0 and rng.random() < (
        0.6 if place.kind in ("room", "kitchen") else 0.2
    )
    for _ in range(200):
        yaw, pitch = rng.uniform(0, 2 * np.pi), np.radians(rng.triangular(-75, -12, 25))
        heading, spot = np.array([np.cos(yaw), np.sin(yaw)]), place.random_point(rng)
        if is_working:
            target = place.work_spots[rng.integers(len(place.work_spots))]
            away = rng.choice([0.45, 0.7, 1.0, 1.5]) * rng.uniform(0.7, 1.4)
            spot = target[:2] - away * heading
            pitch = max(np.arctan2(target[2] - height, away) + rng.normal(0.05, 0.2), -1.5)
        has_view = is_working or (np.abs(spot + 1.3 * heading) < place.half_size).all()
        if has_view and place.is_free(spot, 0.12):
            break
    turn = np.array([[heading[0], -heading[1], 0], [heading[1], heading[0], 0], [0, 0, 1]])
    return rigid(turn, np.array([*spot, 0])), Stance(float(height), float(pitch), rng.normal(0, 0.1))


@dataclass(frozen=True, eq=False)
class Sensor:
    """The defaults are a clean camera."""

    gains: np.ndarray
    gamma: float = GAMMA
    saturation: float = 1.0
    image_circle: float = np.inf
    blur: float = 0.0
    streak: tuple[float, float] = (0.0, 0.0)
    grain: float = 0.0
    jpeg_quality: int | None = None

    @classmethod
    def metered(cls, radiance: np.ndarray, grey: float = 0.3) -> Self:
        return cls(np.full(3, grey / (np.minimum(radiance, 2).mean() + 0.01)))

    @classmethod
    def random(cls, rng: Generator, radiance: np.ndarray, lens: Lens | None = None) -> Self:
        """Without a lens there is no vignette."""
        is_aria = lens == ARIA and rng.random() < 0.9
        has_circle = is_aria or (lens is not None and lens.kind == "fisheye" and rng.random() < 0.2)
        grey = np.exp(rng.normal(-2.1 if is_aria else -1.35, 0.55))
        return cls(
            cls.metered(radiance, min(grey, 0.55)).gains
            * np.exp(rng.normal(0, 0.13) * np.array([1, 0, -1]) + rng.normal(0, 0.04, 3)),
            rng.uniform(1.7, 2.3),
            rng.uniform(0.7, 1.35),
            rng.uniform(1.05, 1.2) if has_circle else np.inf,
            rng.uniform(0.4, 0.8),
            tuple(rng.normal(0, rng.choice([0, 0, 1, 3]), 2)),
            rng.uniform(0, 4),
            int(rng.integers(45, 98)),
        )

    def record(self, radiance: np.ndarray, rng: Generator) -> UInt8[np.ndarray, "size size 3"]:
        size = len(radiance)
        light = radiance.clip(0) * self.gains.astype(np.float32)
        image = (light / np.sqrt(1 + light**2)) ** np.float32(1 / self.gamma) * 270
        grey = image @ np.full((3, 1), 1 / 3, np.float32)
        image = grey + (image - grey) * np.float32(self.saturation)
        if self.blur:
            image = cv2.GaussianBlur(image, (0, 0), self.blur)
        if any(self.streak):
            trail = np.zeros((15, 15), np.float32)
            columns, rows = (7.5 + np.outer(self.streak, np.linspace(-1, 1, 16))).clip(0, 14).astype(int)
            np.add.at(trail, (rows, columns), 1 / 16)
            image = cv2.filter2D(image, -1, trail)
        if np.isfinite(self.image_circle):
            radius = np.linalg.vector_norm(
                to_image(pixel_grid(size, size), size, size), axis=-1, keepdims=True
            )
            image = image / (1 + np.exp((radius - self.image_circle) / 0.035))
        frame = (
            (image + self.grain * rng.standard_normal(image.shape, np.float32)).clip(0, 255).astype(np.uint8)
        )
        if self.jpeg_quality:
            _, encoded = cv2.imencode(".jpg", frame, [cv2.IMWRITE_JPEG_QUALITY, self.jpeg_quality])
            return np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))
        return frame
