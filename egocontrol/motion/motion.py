"""A full-body motion."""

from dataclasses import dataclass

import numpy as np
from jaxtyping import Float
from scipy.spatial.transform import Rotation

from egocontrol.geometry.transforms import rigid

FPS = 16
"""The rate of the model's input and output."""


@dataclass(frozen=True, eq=False)
class Motion:
    """Every segment's pose in a world with Z up and the floor at z = 0, evenly spaced in time."""

    positions: Float[np.ndarray, "time 23 3"]
    quaternions: Float[np.ndarray, "time 23 4"]
    """Global rotations, wxyz."""
    fps: float

    def __len__(self) -> int:
        return len(self.positions)

    @property
    def seconds(self) -> float:
        """From the first frame to the last."""
        return (len(self) - 1) / self.fps

    @property
    def rotations(self) -> Rotation:
        return Rotation.from_quat(self.quaternions, scalar_first=True)

    @property
    def T_world_segment(self) -> Float[np.ndarray, "time 23 4 4"]:
        return rigid(self.rotations.as_matrix(), self.positions)
