"""Openly licensed photographs from Debian's packages. assets/CREDITS.md names their authors."""

from functools import cache
from pathlib import Path

import numpy as np
from jaxtyping import UInt8
from PIL import Image

FOLDER = Path("/usr/share")
_LOMIRI = (
    "Picture_1A Wine greentock seeding aitzgorri Dragonfly friends sunset free picosdeeuropa Picture_0B "
    "life Bridge"
)
_PLASMA = "FallenLeaf Path EveningGlow Grey Kite ColorfulCups OneStandsOut ColdRipple BytheWater summer_1am"
_PATTERNS = (
    *(f"backgrounds/{name}_by_*.jpg" for name in _LOMIRI.split()),
    "backgrounds/mate/nature/*.jpg",
    *(f"wallpapers/{name}/contents/images/2560x1600.jpg" for name in _PLASMA.split()),
)


@cache
def photographs() -> tuple[UInt8[np.ndarray, "height width 3"], ...]:
    """Those that are installed, which may be none."""
    return tuple(_read(path) for pattern in _PATTERNS for path in sorted(FOLDER.glob(pattern)))


def _read(path: Path) -> np.ndarray:
    with Image.open(path) as image:
        image.thumbnail((1024, 1024))
        return np.asarray(image.convert("RGB"))
