"""Ways of holding the body at a height, and the one that explains a stance."""

from typing import NamedTuple

import numpy as np
from jaxtyping import Float

from egocontrol.motion.mount import Mount
from egocontrol.motion.placed import Stance
from egocontrol.motion.trunk import Trunk


class Posture(NamedTuple):
    """Metres for the rest skeleton, and radians."""

    height: float
    """Of the pelvis."""
    setback: float
    """How far the pelvis is behind the ankles."""
    lean: float
    heels: float
    """How far the heels are raised."""


STANDING = Posture(0.924, -0.01, 0.0, 0.0)
STOOPED = Posture(0.84, 0.13, 0.6, 0.0)
SEATED = Posture(0.54, 0.4, 0.1, 0.0)
CROUCHED = Posture(0.44, 0.12, 0.45, 0.4)
SQUATTING = Posture(0.32, 0.1, 0.6, 0.6)
HUDDLED = Posture(0.28, 0.12, 0.9, 0.7)
DOUBLED_UP = Posture(0.26, 0.14, 1.2, 0.7)
ON_FLOOR = Posture(0.13, 0.62, 0.1, 0.0)

SMALLEST = 0.87
"""The scale of a person of 1.5 m. A lower camera means a lower posture, not a smaller person."""
_STARTS = (STANDING, STOOPED, SEATED, CROUCHED, SQUATTING, HUDDLED, DOUBLED_UP)


def scales_for(
    heights: np.ndarray,
    gaze: Float[np.ndarray, "time 3"],
    postures: Float[np.ndarray, "time 4"],
    mount: Mount,
) -> Float[np.ndarray, " time"]:
    """The size of body that has its camera at each height, in each posture."""
    trunk = Trunk.aimed(gaze, gaze[:, 0], postures[:, 2], 1.0, mount)
    anchor = trunk.position(mount.segment)[:, 2]
    # The mount's own offset does not grow with the body.
    return (heights - (trunk.T_world_camera[:, 2, 3] - anchor)) / (postures[:, 0] + anchor)


def fit_posture(stance: Stance, mount: Mount, smallest: float = SMALLEST) -> tuple[Posture, float]:
    """The most upright posture that puts an adult's camera at the stance, and that adult's scale."""
    gaze = np.tile([0, stance.pitch, stance.roll], (len(_STARTS), 1))
    scales = scales_for(np.array(stance.eye_height), gaze, np.array(_STARTS), mount)
    choice = int(np.argmax(scales >= min(smallest, scales.max())))
    return _STARTS[choice], max(float(scales[choice]), 0.1)
