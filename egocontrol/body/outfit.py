"""What the wearer has on."""

from dataclasses import dataclass

type Colour = tuple[float, float, float]
"""Albedo in sRGB, 0 to 1."""


@dataclass(frozen=True)
class Outfit:
    skin: Colour = (0.76, 0.59, 0.49)
    top: Colour = (0.33, 0.39, 0.47)
    trousers: Colour = (0.2, 0.23, 0.3)
    shoes: Colour = (0.42, 0.4, 0.38)
    sleeve: float = 1.0
    """The share of the arm that is covered. It is rounded to the nearest of `mesh.HEMS`."""
