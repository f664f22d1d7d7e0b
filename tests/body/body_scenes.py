"""Poses, and an empty scene to draw them in."""

import numpy as np
from scipy.spatial.transform import Rotation

from egocontrol.body import Outfit, load_body
from egocontrol.body.draw import draw_body
from egocontrol.body.light import Light
from egocontrol.geometry.lens import Lens
from egocontrol.geometry.transforms import camera_rotation, rigid
from egocontrol.motion.kinematics import forward_kinematics
from egocontrol.motion.skeleton import EYES, PARENTS, REST_POSITIONS, Segment

SIZE = 160
LENS = Lens("pinhole", 100)
GREY = np.full((SIZE, SIZE, 3), 128, np.uint8)
ARMS_DOWN = {"LeftUpperArm": (-80, 0, 0), "RightUpperArm": (80, 0, 0)}
REACH = ARMS_DOWN | {"RightUpperArm": (10, 0, 70), "RightForeArm": (0, 0, 30)}


def pose(rest=REST_POSITIONS, **degrees):
    """T_world_segment, from segments' rotations in their parents' axes."""
    rotations = []
    for segment, parent in zip(Segment, PARENTS, strict=True):
        local = Rotation.from_euler("xyz", degrees.get(segment.name, (0, 0, 0)), degrees=True).as_matrix()
        rotations.append(local if parent < 0 else rotations[parent] @ local)
    return rigid(np.array(rotations), forward_kinematics(rest[0], np.array(rotations), rest))


def eyes(T_world_segment, pitch):
    head = T_world_segment[Segment.Head]
    return rigid(camera_rotation(0, np.radians(pitch)), head[:3, 3] + head[:3, :3] @ EYES)


def level_surface(T_world_camera, height=0.0):
    """The inverse range of an endless floor or table."""
    rays = LENS.rays(SIZE, SIZE) @ T_world_camera[:3, :3].T
    return (-rays[..., 2] / (T_world_camera[2, 3] - height)).clip(0).astype(np.float32)


def drawn(T_world_segment, T_world_camera, inverse_range=None, body=None, outfit=None, light=None):
    if inverse_range is None:
        inverse_range = level_surface(T_world_camera)
    body, outfit, light = body or load_body(), outfit or Outfit(), light or Light()
    return draw_body(GREY, inverse_range, body, T_world_segment, T_world_camera, LENS, outfit, light)
