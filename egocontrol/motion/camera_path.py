"""A camera's motion, with no body."""

from dataclasses import dataclass

import numpy as np
from jaxtyping import Float
from numpy.typing import ArrayLike
from scipy.spatial.transform import Rotation

from egocontrol.errors import InputError
from egocontrol.geometry.transforms import rigid
from egocontrol.motion.sampling import check_finite, clip_range, frame_times, lerp, neighbours, slerp
from egocontrol.timing import FPS


@dataclass(frozen=True, eq=False)
class CameraPath:
    """Cameras with OpenCV axes, in any world frame."""

    T_world_camera: Float[np.ndarray, "time 4 4"]
    times: Float[np.ndarray, " time"]
    """Seconds, not always evenly spaced. They are shifted to start at 0."""

    def __post_init__(self) -> None:
        cameras, times = np.asarray(self.T_world_camera, float), np.asarray(self.times, float)
        if times.ndim != 1 or cameras.shape != (len(times), 4, 4):
            raise InputError(
                f"a camera path needs poses (frames, 4, 4) and times (frames,), not {cameras.shape} "
                f"and {times.shape}"
            )
        if not len(times):
            raise InputError("the camera path has no frames")
        check_finite(cameras, "the camera path")
        check_finite(times, "the camera path")
        if (stalled := np.diff(times) <= 0).any():
            raise InputError(f"the camera path's time does not increase at frame {stalled.argmax() + 1}")
        rotations = cameras[:, :3, :3]
        skew = np.abs(rotations @ rotations.mT - np.eye(3)).max((1, 2))
        if (bent := (skew > 1e-2) | (np.linalg.det(rotations) < 0)).any():
            raise InputError(f"the camera path's frame {bent.argmax()} is not a rotation and a translation")
        object.__setattr__(self, "T_world_camera", cameras)
        object.__setattr__(self, "times", times - times[0])

    def __len__(self) -> int:
        return len(self.times)

    @property
    def seconds(self) -> float:
        return float(self.times[-1])

    @property
    def fps(self) -> float:
        """The usual rate, which dropped frames do not change."""
        return float(1 / np.median(np.diff(self.times))) if len(self) > 1 else FPS

    def at(self, times: ArrayLike) -> Float[np.ndarray, "time 4 4"]:
        """The cameras at these seconds. The ends are held."""
        before, after, share = neighbours(self.times, times)
        start, end = self.T_world_camera[before], self.T_world_camera[after]
        rotations = slerp(Rotation.from_matrix(start[:, :3, :3]), Rotation.from_matrix(end[:, :3, :3]), share)
        return rigid(rotations.as_matrix(), lerp(start[:, :3, 3], end[:, :3, 3], share))

    def sample(self, times: ArrayLike) -> "CameraPath":
        """The path through the cameras at these seconds, which must increase."""
        return CameraPath(self.at(times), np.atleast_1d(np.asarray(times)))

    def resample(self, fps: float) -> "CameraPath":
        return self.sample(frame_times(self.seconds, fps))

    def between(self, start: float, end: float | None = None) -> "CameraPath":
        """From `start` seconds, which becomes 0, to `end` or the path's own end."""
        start, end = clip_range(start, end, self.seconds)
        return self.sample(np.unique([start, *self.times[(self.times > start) & (self.times < end)], end]))
