"""A plausible body under a recorded head."""

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.spatial.transform import Rotation

from egocontrol.geometry.transforms import R_BODY_CAMERA
from egocontrol.motion.arms import Hands
from egocontrol.motion.camera_path import CameraPath
from egocontrol.motion.limbs import about, heading_of
from egocontrol.motion.motion import Motion
from egocontrol.motion.mount import AT_EYES
from egocontrol.motion.posture import CROUCHED, DOUBLED_UP, SMALLEST, SQUATTING, STANDING, STOOPED, scales_for
from egocontrol.motion.rig import assemble
from egocontrol.motion.skeleton import Segment
from egocontrol.motion.steps import step_along
from egocontrol.motion.trunk import Trunk

_LARGEST = 1.3
# The first leaves the knees soft, so that the legs can stride even under a head that does not bob.
_LADDER = np.array([STANDING._replace(height=0.895), STOOPED, CROUCHED, SQUATTING, DOUBLED_UP])


def follow(path: CameraPath) -> Motion:
    """A body whose eyes are exactly on the path, at its rate. Its world has Z up and the floor at z = 0."""
    fps = path.fps
    path = path.resample(fps)
    R_world_camera, eyes = path.T_world_camera[:, :3, :3], path.T_world_camera[:, :3, 3]

    def smooth(values: np.ndarray, seconds: float) -> np.ndarray:
        """Mirrored through its ends, so that a steady walk does not seem to stop there."""
        margin = int(4 * seconds * fps) + 1
        widths = [(margin, margin)] + [(0, 0)] * (values.ndim - 1)
        padded = np.pad(values, widths, mode="reflect", reflect_type="odd")
        return gaussian_filter1d(padded, seconds * fps, axis=0)[margin:-margin]

    facing = np.unwrap(heading_of(R_world_camera))
    heading = np.clip(smooth(facing, 0.4), facing - 0.8, facing + 0.8)
    gaze = _gaze(R_world_camera, facing)

    # Scale to the highest that the head is held; wherever it is lower, the body stoops or crouches.
    scales = np.column_stack(
        [scales_for(eyes[:, 2], gaze, np.tile(rung, (len(eyes), 1)), AT_EYES) for rung in _LADDER]
    )
    scales = np.maximum.accumulate(smooth(scales, 0.15), axis=1)
    scale = float(np.clip(np.quantile(scales[:, 0], 0.95), SMALLEST, _LARGEST))
    rungs = np.arange(len(_LADDER))
    depth = [np.interp(scale, row, rungs) for row in scales]
    _, setback, lean, heels = (np.interp(depth, rungs, column) for column in _LADDER.T)

    trunk = Trunk.aimed(gaze, heading, lean, scale, AT_EYES)
    trunk.rotations[:, Segment.Head] = R_world_camera @ R_BODY_CAMERA.T
    trunk = trunk.moved(eyes - trunk.T_world_camera[:, :3, 3])
    ground = trunk.pelvis + scale * setback[:, None] * about("Z", heading)[..., 0]
    feet = step_along(path.times, smooth(ground[:, :2], 0.15), heading, scale).feet
    feet.pitch[:] += heels[:, None]
    return assemble(trunk, feet, Hands.hanging(len(eyes)), fps=fps)


def _gaze(R_world_camera: np.ndarray, facing: np.ndarray) -> np.ndarray:
    """A yaw, pitch and roll for the spine to follow, which stay steady where the true ones would flip."""
    tilt = Rotation.from_matrix(about("Z", -facing) @ R_world_camera @ R_BODY_CAMERA.T).as_rotvec()
    return np.column_stack([facing, -tilt[:, 1], tilt[:, 0]])
