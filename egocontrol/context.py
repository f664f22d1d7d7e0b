"""A context clip, analysed."""

from dataclasses import dataclass, replace

import numpy as np
from jaxtyping import Float, UInt8

from egocontrol.geometry.lens import Lens
from egocontrol.geometry.transforms import invert, rigid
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


def corrected(context: Context, stance: Stance) -> Context:
    """The same pictures from another stance. The place tilts with the camera, and scales with its height."""
    scale = stance.eye_height / context.stance.eye_height

    def moved(T_world_camera: np.ndarray) -> np.ndarray:
        relative = invert(context.stance.T_world_camera) @ T_world_camera
        return stance.T_world_camera @ rigid(relative[..., :3, :3], scale * relative[..., :3, 3])

    key_frames = tuple(
        replace(key, inverse_range=key.inverse_range / scale, T_world_camera=moved(key.T_world_camera))
        for key in context.key_frames
    )
    return replace(
        context, T_world_camera=moved(context.T_world_camera), stance=stance, key_frames=key_frames
    )
