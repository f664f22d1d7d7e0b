"""A context clip, analysed."""

from dataclasses import dataclass

import numpy as np
from jaxtyping import Float, UInt8

from egocontrol.geometry.lens import Lens
from egocontrol.motion.placed import Stance


@dataclass(frozen=True, eq=False)
class KeyFrame:
    """One whole frame of the context, with what perception found in it."""

    image: UInt8[np.ndarray, "height width 3"]
    inverse_range: Float[np.ndarray, "rows columns"]
    wearer: Float[np.ndarray, "rows columns"]
    """The probability that a pixel shows the wearer's own body."""
    T_world_camera: Float[np.ndarray, "4 4"]


@dataclass(frozen=True, eq=False)
class Context:
    frames: UInt8[np.ndarray, "13 height width 3"]
    """The last 13 whole frames at 16 fps. A shorter clip repeats its first."""
    T_world_camera: Float[np.ndarray, "13 4 4"]
    """Their tracked cameras. The last is the stance's."""
    lens: Lens
    stance: Stance
    key_frames: tuple[KeyFrame, ...]
    """Newest first."""
    vignette: Float[np.ndarray, "height width"]
    """The share of the light that reaches each pixel."""
