"""A lens at a place."""

from dataclasses import dataclass

import numpy as np
from jaxtyping import Float

from egocontrol.geometry.lens import Lens


@dataclass(frozen=True, eq=False)
class Camera:
    T_world_camera: Float[np.ndarray, "4 4"]
    lens: Lens

    @property
    def position(self) -> Float[np.ndarray, " 3"]:
        return self.T_world_camera[:3, 3]

    def rays(self, height: int, width: int) -> Float[np.ndarray, "height width 3"]:
        """In the world's axes."""
        return self.lens.rays(height, width) @ self.T_world_camera[:3, :3].T.astype(np.float32)

    def points(self, inverse_range: Float[np.ndarray, "height width"]) -> Float[np.ndarray, "height width 3"]:
        return self.position + self.rays(*inverse_range.shape) / inverse_range[..., None]

    def floor(self, height: int, width: int) -> Float[np.ndarray, "height width"]:
        """The inverse range of the plane z = 0; negative above the horizon."""
        return -self.rays(height, width)[..., 2] / np.float32(max(self.position[2], 0.2))
