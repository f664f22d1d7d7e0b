"""Where along a path the unseen is imagined."""

from collections.abc import Sequence

import numpy as np

from egocontrol.geometry.camera import Camera
from egocontrol.geometry.lens import Lens
from egocontrol.geometry.transforms import camera_angles, camera_rotation, rigid
from egocontrol.scene.draw import draw
from egocontrol.scene.memory import Memory

MOST_PER_SHOT = 6
_PROBE = 40  # pixels
_NEGLIGIBLE = 0.004
_PLENTY = 0.3  # a larger hole would leave too little of the known to continue from


def next_key_view(memory: Memory, path: Sequence[Camera], shape: tuple[int, int]) -> Camera | None:
    """The first camera that uncovers plenty, else the one that uncovers most; None if none uncovers any."""
    thumbnails = [view.thumbnail for view in memory.views]
    height, width = (round(_PROBE * side / min(shape)) for side in shape)
    probes, holes = [*path[1:-1:2], path[-1]], []
    for camera in probes:
        holes.append(np.mean(draw(thumbnails, camera, height, width).coverage < 0.5))
        if holes[-1] > _PLENTY:
            break
    return widened(probes[np.argmax(holes)], max(shape) / min(shape)) if max(holes) > _NEGLIGIBLE else None


def widened(camera: Camera, elongation: float = 1) -> Camera:
    """Upright, so that a mirrored picture is a mirrored place, and wide enough to serve its neighbours."""
    yaw, pitch, _ = camera_angles(camera.T_world_camera[:3, :3])
    needed = 2 * np.degrees(np.arccos(camera.lens.unproject(np.array([elongation, 0]))[2]))
    lens = Lens("fisheye", float(max(min(1.2 * needed + 22, 150), needed)))
    return Camera(rigid(camera_rotation(yaw, pitch), camera.position), lens)
