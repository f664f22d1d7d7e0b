"""A motion seen from outside: the body on a checked floor, with a camera that follows it."""

from collections.abc import Iterator

import numpy as np
from jaxtyping import Float, UInt8
from scipy.ndimage import gaussian_filter1d

from egocontrol.body.draw import draw_body
from egocontrol.body.light import Light, triple
from egocontrol.body.mesh import Body, load_body
from egocontrol.body.outfit import DEFAULT_OUTFIT, Outfit
from egocontrol.geometry.lens import Lens
from egocontrol.geometry.transforms import camera_rotation, normalize, rigid
from egocontrol.motion.kinematics import rest_positions
from egocontrol.motion.motion import Motion
from egocontrol.motion.skeleton import Segment
from egocontrol.render.raster import kernel
from egocontrol.timing import FPS

LENS = Lens("pinhole", 26)
ASPECT = 0.625
"""The picture's width over its height: a body stands."""
_BEARING, _DIP = np.radians(215), np.radians(14)
"""The camera starts in front of the body and to its left, looking a little down."""
_FOLLOW_SECONDS = 0.35
_TILE = 0.5
_BACKDROP, _FLOOR = (236, 238, 242), (205, 208, 214)


def third_person(
    motion: Motion, height: int = 480, body: Body | None = None, outfit: Outfit = DEFAULT_OUTFIT
) -> Iterator[UInt8[np.ndarray, "height width 3"]]:
    """Frames at `FPS`, drawn as they are asked for. The floor's tiles are half a metre wide."""
    body, motion = body or load_body(), motion.resample(FPS)
    cameras = following_cameras(motion)
    right, down, forward = cameras[0, :3, :3].T
    light = Light(bounce=(0.5, 0.5, 0.5), direction=triple(normalize(-0.6 * right - down - 0.7 * forward)))
    width = picture_width(height)
    rays = LENS.rays(height, width) @ cameras[0, :3, :3].T.astype(np.float32)
    for pose, camera in zip(motion.T_world_segment, cameras, strict=True):
        floor = _checked_floor(rays, camera[:3, 3], 2 / (width * LENS.focal))
        yield draw_body(*floor, body, pose, camera, LENS, outfit, light, with_head=True)[0]


def picture_width(height: int) -> int:
    return 2 * round(ASPECT * height / 2)


def following_cameras(motion: Motion) -> Float[np.ndarray, "time 4 4"]:
    """They keep one heading, so that the body's turns show, and all of the body in the picture."""
    facing = motion[:1].T_world_segment[0, Segment.Pelvis, :3, 0]
    rotation = camera_rotation(np.arctan2(facing[1], facing[0]) + _BEARING, -_DIP)
    stature = rest_positions(motion)[Segment.Head, 2]
    centres = (motion.positions.min(1) + motion.positions.max(1)) / 2
    targets = gaussian_filter1d(centres, _FOLLOW_SECONDS * motion.fps, axis=0, mode="nearest")
    seen = (motion.positions - targets[:, None]) @ rotation
    needed = ((np.abs(seen[..., :2]) + 0.16 * stature) * (1, ASPECT)).max(-1) * LENS.focal - seen[..., 2]
    distance = max(needed.max(), 2 * stature)
    return rigid(rotation, targets - distance * rotation[:, 2])


@kernel
def _checked_floor(rays: np.ndarray, eye: np.ndarray, pixel_angle: float) -> tuple[np.ndarray, np.ndarray]:
    """The picture and its inverse range. The floor fades into the backdrop."""
    image, inverse_range = np.empty(rays.shape, np.uint8), np.zeros(rays.shape[:2], np.float32)
    for row in range(rays.shape[0]):
        for column in range(rays.shape[1]):
            clearness = check = 0.0
            dip = -rays[row, column, 2]
            if dip > 1e-3 and eye[2] > 0:
                distance = eye[2] / dip
                inverse_range[row, column] = 1 / distance
                clearness, check = 1 / (1 + (distance / 8) ** 4), 12.0
                for k in range(2):
                    place = (eye[k] + distance * rays[row, column, k]) / (2 * _TILE)
                    from_edge = (abs(place - np.floor(place) - 0.5) - 0.25) * 2 * _TILE
                    check *= min(max(from_edge * dip / (0.5 * pixel_angle * distance), -1.0), 1.0)
            for k in range(3):
                image[row, column, k] = _BACKDROP[k] + clearness * (_FLOOR[k] + check - _BACKDROP[k])
    return image, inverse_range
