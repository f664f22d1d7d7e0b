"""Where the camera sits on the body."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from jaxtyping import Float
from scipy.spatial.transform import Rotation

from egocontrol.errors import InputError
from egocontrol.geometry.transforms import camera_rotation, rigid
from egocontrol.motion.motion import Motion
from egocontrol.motion.skeleton import EYES, Segment

_ANCHORS = {"head": (Segment.Head, EYES), "chest": (Segment.T8, np.array([0.17, 0.0, 0.0]))}


@dataclass(frozen=True)
class Mount:
    """By default between the eyes, looking where the head does."""

    on: Literal["head", "chest"] = "head"
    offset: tuple[float, float, float] = (0.0, 0.0, 0.0)
    """Metres forward, left and up from between the eyes, or from the front of the breastbone."""
    tilt: float = 0.0
    """Radians, looking up."""

    def __post_init__(self) -> None:
        if self.on not in _ANCHORS:
            raise InputError(f"the camera is mounted on the head or the chest, not on {self.on!r}")
        if not (len(self.offset) == 3 and np.linalg.norm(self.offset) <= 0.5):
            raise InputError("the camera's offset is three distances, within 0.5 m of its mount in all")
        if not abs(self.tilt) <= np.pi / 2:
            raise InputError("the camera's tilt is at most 90 degrees up or down")

    @property
    def segment(self) -> Segment:
        return _ANCHORS[self.on][0]

    @property
    def T_segment_camera(self) -> Float[np.ndarray, "4 4"]:
        return rigid(camera_rotation(0, self.tilt), _ANCHORS[self.on][1] + self.offset)

    def cameras(self, motion: Motion) -> Float[np.ndarray, "time 4 4"]:
        """T_world_camera in each frame."""
        rotations = Rotation.from_quat(motion.quaternions[:, self.segment], scalar_first=True)
        return rigid(rotations.as_matrix(), motion.positions[:, self.segment]) @ self.T_segment_camera


AT_EYES = Mount()
