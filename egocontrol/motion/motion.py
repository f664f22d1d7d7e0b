"""A full-body motion."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from jaxtyping import Float
from numpy.typing import ArrayLike
from scipy.spatial.transform import Rotation

from egocontrol.errors import InputError
from egocontrol.geometry.transforms import rigid, transform_points
from egocontrol.motion.sampling import (
    check_finite,
    check_rate,
    clip_range,
    frame_times,
    lerp,
    neighbours,
    slerp,
)
from egocontrol.motion.skeleton import ANCESTRY, BONE_STARTS, Segment
from egocontrol.timing import FPS


@dataclass(frozen=True, eq=False)
class Motion:
    """Every segment's pose in a world with Z up and the floor at z = 0, evenly spaced in time."""

    positions: Float[np.ndarray, "time 23 3"]
    quaternions: Float[np.ndarray, "time 23 4"]
    """Global rotations, wxyz."""
    fps: float

    def __post_init__(self) -> None:
        positions, quaternions = np.asarray(self.positions, float), np.asarray(self.quaternions, float)
        if positions.shape[1:] != (len(Segment), 3) or quaternions.shape != (*positions.shape[:2], 4):
            raise InputError(
                "a motion needs positions (frames, 23, 3) and quaternions (frames, 23, 4), "
                f"not {positions.shape} and {quaternions.shape}"
            )
        if not len(positions):
            raise InputError("the motion has no frames")
        check_rate(self.fps)
        check_finite(positions, "the motion")
        check_finite(quaternions, "the motion")
        lengths = np.linalg.vector_norm(quaternions, axis=-1, keepdims=True)
        if lengths.min() < 1e-6:
            frame, segment, _ = np.argwhere(lengths < 1e-6)[0]
            raise InputError(f"the motion has a zero quaternion for {Segment(segment).name} in frame {frame}")
        object.__setattr__(self, "positions", positions)
        object.__setattr__(self, "quaternions", quaternions / lengths)

    @classmethod
    def from_bones(
        cls, root: Float[np.ndarray, "time 3"], rotations: Rotation, offsets: np.ndarray, fps: float
    ) -> Self:
        """Chain `bone_offsets`, the same for all frames or one set a frame, out from the pelvis."""
        bones = np.matvec(rotations.as_matrix()[:, BONE_STARTS], offsets)
        return cls(root[:, None] + ANCESTRY @ bones, rotations.as_quat(scalar_first=True), fps)

    def __len__(self) -> int:
        return len(self.positions)

    def __getitem__(self, frames: slice | np.ndarray) -> "Motion":
        """Some frames, played at the same rate."""
        return Motion(self.positions[frames], self.quaternions[frames], self.fps)

    @property
    def seconds(self) -> float:
        """From the first frame to the last."""
        return (len(self) - 1) / self.fps

    @property
    def times(self) -> Float[np.ndarray, " time"]:
        return np.arange(len(self)) / self.fps

    @property
    def rotations(self) -> Rotation:
        return Rotation.from_quat(self.quaternions, scalar_first=True)

    @property
    def T_world_segment(self) -> Float[np.ndarray, "time 23 4 4"]:
        return rigid(self.rotations.as_matrix(), self.positions)

    @property
    def bone_offsets(self) -> Float[np.ndarray, "time 23 3"]:
        """Where each segment starts, in its parent's axes."""
        bones = self.positions - self.positions[:, BONE_STARTS]
        return np.matvec(self.rotations.as_matrix()[:, BONE_STARTS].mT, bones)

    def blend(self, other: "Motion", share: Float[np.ndarray, " time"]) -> "Motion":
        """Each frame, part of the way to the other motion's. Bones keep their lengths."""
        return Motion.from_bones(
            lerp(self.positions[:, 0], other.positions[:, 0], share),
            slerp(self.rotations, other.rotations, share),
            lerp(self.bone_offsets, other.bone_offsets, share),
            self.fps,
        )

    def sample(self, times: ArrayLike, fps: float = FPS) -> "Motion":
        """The poses at these seconds, as frames of a motion at `fps`. The ends are held."""
        before, after, share = neighbours(self.times, times)
        sampled = self[before].blend(self[after], share)
        return Motion(sampled.positions, sampled.quaternions, fps)

    def resample(self, fps: float) -> "Motion":
        return self.sample(frame_times(self.seconds, fps), fps)

    def between(self, start: float, end: float | None = None) -> "Motion":
        """From `start` seconds, which becomes frame 0, to `end` or the motion's own end."""
        start, end = clip_range(start, end, self.seconds)
        return self.sample(start + frame_times(end - start, self.fps), self.fps)

    def transformed(self, T_new_world: Float[np.ndarray, "4 4"]) -> "Motion":
        """The same motion in another world frame."""
        turned = Rotation.from_matrix(T_new_world[:3, :3]) * self.rotations
        positions = transform_points(T_new_world, self.positions)
        return Motion(positions, turned.as_quat(scalar_first=True), self.fps)


def joined(parts: Sequence[Motion]) -> Motion:
    """One after another, at the first one's rate."""
    positions, quaternions = zip(*((part.positions, part.quaternions) for part in parts), strict=True)
    return Motion(np.concatenate(positions), np.concatenate(quaternions), parts[0].fps)
