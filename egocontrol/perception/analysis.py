"""From a clip to a context: its lens, its cameras, and the shape of its place."""

from dataclasses import replace

import cv2
import numpy as np
from jaxtyping import Float, UInt8
from scipy.spatial.transform import Rotation

from egocontrol.context import Context, KeyFrame
from egocontrol.geometry.camera import Camera
from egocontrol.geometry.lens import Lens
from egocontrol.geometry.transforms import invert, normalize, rigid
from egocontrol.motion.placed import Stance
from egocontrol.perception.adjustment import Adjusted, adjust, look_up
from egocontrol.perception.fusion import fuse
from egocontrol.perception.predict import Prediction, Seen
from egocontrol.perception.tracks import Corners, track
from egocontrol.perception.vignette import find_vignette
from egocontrol.perception.wearer import clean_wearer
from egocontrol.render.images import resize
from egocontrol.timing import CONTEXT_FRAMES

_USUAL_EYE_HEIGHT = 1.55
_PULL_TO_USUAL = 0.7
_NEAR_FLOOR = 3.5  # farther off, a small error in pitch is a large one in height


def analyse(frames: UInt8[np.ndarray, "time height width 3"], lens: Lens | None = None) -> Context:
    """`frames` are at 16 fps. Without a lens, it is estimated."""
    vignette = find_vignette(frames)
    tracks = track(frames, vignette)
    images = frames[[-1 - age for age in tracks.keys]]
    corners = [tracks.corners[age] for age in tracks.keys]
    seen = Seen(images)
    lens = lens or _find_lens(seen, corners)
    prediction = seen.geometry(lens)
    adjusted = adjust(corners, prediction.log_range, 1 - prediction.wearer, lens)

    light = resize(vignette, *prediction.floor.shape[1:])
    cameras = [Camera(T, lens) for T in adjusted.T_first_camera]
    adjusted = replace(
        adjusted, log_ranges=fuse(cameras, adjusted.log_ranges, light * (1 - 0.7 * prediction.wearer))
    )

    stance, scale = _stance(prediction, adjusted, cameras, light)
    T_first_camera = rigid(adjusted.T_first_camera[:, :3, :3], scale * adjusted.T_first_camera[:, :3, 3])
    key_frames = []
    for index, log_range in enumerate(adjusted.log_ranges):
        camera = Camera(stance.T_world_camera @ T_first_camera[index], lens)
        inverse_range = np.maximum(np.exp(-log_range) / scale, 0.8 * camera.floor(*log_range.shape))
        wearer = clean_wearer(prediction.wearer[index], log_range, vignette)
        key_frames.append(KeyFrame(images[index], inverse_range, wearer, camera.T_world_camera))

    ages = np.arange(CONTEXT_FRAMES)[::-1].clip(max=len(tracks.corners) - 1)
    recent = _recent_cameras(tracks.corners[:CONTEXT_FRAMES], key_frames[0], lens)
    return Context(frames[-1 - ages], recent[ages], lens, stance, tuple(key_frames), vignette)


def _find_lens(seen: Seen, corners: list[Corners]) -> Lens:
    """The network's guess, corrected by how the picture bends as the camera turns."""
    lens = seen.lens()
    if lens.kind == "aria" or len(corners) == 1:
        return lens
    prediction = seen.geometry(lens)
    zoom = adjust(corners, prediction.log_range, 1 - prediction.wearer, lens, find_zoom=True).zoom
    return Lens.with_focal(lens.kind, lens.focal * zoom)


def _stance(
    prediction: Prediction, adjusted: Adjusted, cameras: list[Camera], light: np.ndarray
) -> tuple[Stance, float]:
    """The last camera above the floor, and the factor that takes ranges to metres."""
    up = normalize(np.matvec(adjusted.T_first_camera[:, :3, :3], prediction.up).sum(0))
    pitch, roll = np.arcsin(up[2]), np.arctan2(-up[0], -up[1])

    rescaled = np.exp((adjusted.log_ranges - prediction.log_range).mean((1, 2)))
    height = np.mean(prediction.eye_height * rescaled - adjusted.T_first_camera[:, :3, 3] @ up)
    points = np.stack(
        [camera.points(np.exp(-own)) for camera, own in zip(cameras, adjusted.log_ranges, strict=True)]
    )
    is_floor = (prediction.floor * light > 0.7) & (adjusted.log_ranges < np.log(_NEAR_FLOOR))
    if is_floor.mean() > 0.02:
        height = np.median(-points[is_floor] @ up)
    height = max(height, 0.3)
    scale = (_USUAL_EYE_HEIGHT / height) ** _PULL_TO_USUAL
    return Stance(float(scale * height), float(pitch), float(roll)), float(scale)


def _recent_cameras(corners: list[Corners], last: KeyFrame, lens: Lens) -> Float[np.ndarray, "age 4 4"]:
    """Each frame's camera from the last frame's points; where too few are left, the camera stands."""
    cameras = [last.T_world_camera]
    for earlier in corners[1:]:
        now, then = corners[0].shared_with(earlier)
        cameras.append(cameras[-1])
        if len(now) < 8:
            continue
        points, rays = lens.unproject(now) / look_up(last.inverse_range, now)[:, None], lens.unproject(then)
        found, turn, shift, _ = cv2.solvePnPRansac(
            points, rays[:, :2] / rays[:, 2:].clip(0.1), np.eye(3), None, reprojectionError=0.015
        )
        if found:
            cameras[-1] = last.T_world_camera @ invert(
                rigid(Rotation.from_rotvec(turn.ravel()).as_matrix(), shift.ravel())
            )
    return np.stack(cameras)
