"""A motion put into a context. The context's world has the floor at z = 0, and its last camera above
the origin with no yaw."""

from dataclasses import dataclass

import numpy as np
from jaxtyping import Float

from egocontrol.geometry.transforms import camera_rotation, rigid
from egocontrol.motion.motion import Motion


@dataclass(frozen=True)
class Stance:
    """The context's last camera. Metres and radians, as in `camera_rotation`."""

    eye_height: float = 1.61
    pitch: float = 0.0
    roll: float = 0.0

    @property
    def T_world_camera(self) -> Float[np.ndarray, "4 4"]:
        return rigid(camera_rotation(0, self.pitch, self.roll), np.array([0, 0, self.eye_height]))


@dataclass(frozen=True, eq=False)
class Placed:
    """Sampled at `FPS`. Frame 0 is the context's last frame, and its camera is the stance's."""

    T_world_camera: Float[np.ndarray, "time 4 4"]
    body: Motion | None
    """None for a bare camera path."""
    enters_surface_at: float | None = None
    """The second at which the head first passes into a known surface."""
