"""Seeded noise."""

import numpy as np

from egocontrol.geometry.transforms import normalize


def waves(points: np.ndarray, wavelengths: tuple[float, float, float], seed: int) -> np.ndarray:
    """Smooth noise of unit variance, with about these wavelengths along the axes."""
    rng = np.random.default_rng(seed)
    frequencies = normalize(rng.normal(size=(24, 3))) * rng.uniform(0.6, 1.4, (24, 1)) / wavelengths
    return np.sin(2 * np.pi * (points @ frequencies.T + rng.random(24))).sum(1) / np.sqrt(12)
