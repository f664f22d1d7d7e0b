"""The spine from the pelvis to the head, bent to aim the camera."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from jaxtyping import Float
from numpy.typing import ArrayLike

from egocontrol.geometry.transforms import rigid
from egocontrol.motion.limbs import about
from egocontrol.motion.mount import Mount
from egocontrol.motion.skeleton import REST_POSITIONS, Segment

_SPINE_LENGTHS = np.diff(REST_POSITIONS[: Segment.Head + 1, 2])
# How much of the gaze each segment takes up, from the pelvis to the head.
_GAZE_SHARES = {
    "head": np.array([0.04, 0.1, 0.18, 0.26, 0.33, 0.72, 1]),
    "chest": np.array([0.4, 0.55, 0.7, 0.85, 1, 1, 1]),
}
_LEAN_SHARES = np.array([0.7, 0.9, 1.05, 1.2, 1.3, 1.3, 0])
_TWIST_SHARES = np.array([-0.5, -0.2, 0.2, 0.6, 1, 0.5, 0])


@dataclass(frozen=True, eq=False)
class Trunk:
    rotations: Float[np.ndarray, "time 7 3 3"]
    pelvis: Float[np.ndarray, "time 3"]
    heading: Float[np.ndarray, " time"]
    scale: float
    """The body's size over the rest skeleton's."""
    mount: Mount

    @classmethod
    def aimed(
        cls,
        gaze: Float[np.ndarray, "time 3"],
        heading: Float[np.ndarray, " time"],
        lean: Float[np.ndarray, " time"],
        scale: float,
        mount: Mount,
        twist: ArrayLike = 0.0,
    ) -> Self:
        """With the pelvis at the origin. `gaze` is the camera's yaw, pitch and roll; the hips face
        `heading`; `lean` bends forward; `twist` turns the shoulders left against the hips."""
        share = _GAZE_SHARES[mount.on]
        yaw, pitch, roll = gaze.T[..., None]
        yaws = (1 - share) * (heading[:, None] + np.multiply.outer(twist, _TWIST_SHARES)) + share * yaw
        # The back bends forwards more readily than backwards or sideways.
        dips = (1 - share) * lean[:, None] * _LEAN_SHARES - np.where(pitch < 0, share, share**2) * pitch
        rotations = about("Z", yaws) @ about("Y", dips) @ about("X", share**2 * roll)
        return cls(
            rotations @ about("Y", share * mount.tilt), np.zeros((len(gaze), 3)), heading, scale, mount
        )

    def moved(self, offset: np.ndarray) -> Self:
        return replace(self, pelvis=self.pelvis + offset)

    def position(self, segment: Segment) -> Float[np.ndarray, "time 3"]:
        return self.pelvis + self.scale * _SPINE_LENGTHS[:segment] @ self.rotations[:, :segment, :, 2]

    def carried(self, segment: Segment, points: Float[np.ndarray, "side 3"]) -> np.ndarray:
        """Where points of the rest skeleton go when they move with this segment."""
        offsets = self.scale * (points - REST_POSITIONS[segment])
        return self.position(segment)[:, None] + offsets @ self.rotations[:, segment].mT

    @property
    def T_world_camera(self) -> Float[np.ndarray, "time 4 4"]:
        segment = self.mount.segment
        return rigid(self.rotations[:, segment], self.position(segment)) @ self.mount.T_segment_camera
