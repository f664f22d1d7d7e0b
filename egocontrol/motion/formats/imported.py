"""The result of reading a motion file."""

from dataclasses import dataclass

from egocontrol.errors import InputError
from egocontrol.limits import MAX_MOTION_FRAMES
from egocontrol.motion.camera_path import CameraPath
from egocontrol.motion.follow import follow
from egocontrol.motion.formats.report import Report
from egocontrol.motion.formats.smplx_shape import MEAN_SHAPE, Shape
from egocontrol.motion.motion import Motion
from egocontrol.motion.retarget.axes import AXES
from egocontrol.motion.retarget.head_path import find_camera_up, over_floor, stood_up


@dataclass(frozen=True, eq=False)
class Imported:
    motion: Motion | CameraPath
    """A camera path stays in the file's own world frame."""
    report: Report
    shape: Shape = MEAN_SHAPE
    """Only SMPL-X files have one of their own: the other models' betas mean other shapes."""

    def body(self) -> Motion:
        """The motion itself, or for a camera path a plausible body that follows it."""
        if isinstance(path := self.motion, Motion):
            return path
        if path.seconds * path.fps > MAX_MOTION_FRAMES:
            raise InputError(
                f"a body for {path.seconds:.0f} s of this path would have over {MAX_MOTION_FRAMES:,} frames"
            )
        up = find_camera_up(path) if self.report.up.basis == "found" else AXES[self.report.up.value]
        return follow(over_floor(stood_up(path), up))
