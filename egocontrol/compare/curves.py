"""A cell's measurements, frame by frame."""

import numpy as np

from egocontrol.compare.cell import Cell, Curve
from egocontrol.geometry.transforms import camera_angles


def curves(cell: Cell) -> dict[str, Curve]:
    """By name, from frame 1. The head's are measured from the context's last camera."""
    found = dict(cell.scores)
    if cell.goal_distances is not None:
        found["Goal distance"] = cell.goal_distances
    if (cameras := cell.T_world_camera) is not None:
        yaw, pitch, _ = np.array([camera_angles(camera[:3, :3]) for camera in cameras]).T
        forward, left, up = (cameras[1:, :3, 3] - cameras[0, :3, 3]).T
        found |= {
            "Turn left (°)": np.degrees(np.unwrap(yaw) - yaw[0])[1:],
            "Look up (°)": np.degrees(pitch - pitch[0])[1:],
            "Forward (m)": forward,
            "Left (m)": left,
            "Up (m)": up,
        }
    return found
