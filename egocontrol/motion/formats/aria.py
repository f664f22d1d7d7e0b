"""Trajectories from Project Aria's Machine Perception Services, closed or open loop."""

import csv
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

from egocontrol.errors import InputError
from egocontrol.geometry.transforms import rigid
from egocontrol.motion.formats.overrides import Overrides
from egocontrol.motion.formats.report import Contents
from egocontrol.motion.formats.take import Track, check_frame_count
from egocontrol.motion.formats.text import to_number
from egocontrol.motion.formats.tum import poses
from egocontrol.motion.retarget.axes import AXES, nearest_axis

TIME = "tracking_timestamp_us"
_NEEDED = [TIME, *(f"{name}_world_device" for name in ("tx", "ty", "tz", "qx", "qy", "qz", "qw"))]
_GRAVITY = [f"gravity_{axis}_world" for axis in "xyz"]

# The device's frame is its left SLAM camera's. This is a typical first-generation factory calibration
# (two devices differed by a degree), and then a quarter turn, since the RGB sensor lies on its side.
_R_DEVICE_RGB = Rotation.from_quat([0.333, 0.036, 0.039, 0.9414]) * Rotation.from_euler(
    "z", -90, degrees=True
)
T_DEVICE_CAMERA = rigid(_R_DEVICE_RGB.as_matrix(), np.array([-0.0042, -0.0119, -0.0047]))


def read(path: Path, overrides: Overrides) -> Track:
    maps = _maps(path)
    rows = np.array(max(maps, key=len))
    T_world_device = poses(rows[:, 1:4], rows[:, 4:8])
    up = nearest_axis(-rows[0, 8:]) if rows[0, 8:].any() else "z"  # Aria Digital Twin has Y up
    if np.median(T_world_device[:, :3, 1] @ AXES[up]) < -0.8:
        cameras, notes = T_world_device, ["the device frame is upright, unlike Gen 1's, so it is the camera"]
    else:
        cameras = T_world_device @ T_DEVICE_CAMERA
        notes = ["the poses are the device's; the RGB camera was put where Aria Gen 1 typically has it"]
    if len(maps) > 1:
        notes.append(f"tracking restarted in {len(maps)} unrelated maps, of which this is the longest")
    times = (rows[:, 0] - rows[0, 0]) / 1e6
    return Track(Contents("Aria MPS trajectory", notes=tuple(notes)), cameras, times, up)


def _maps(path: Path) -> list[list[list[float]]]:
    """The rows of each world frame: the time, the pose, and gravity if there is any."""
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        skipped, header = next((number, line) for number, line in enumerate(file, 1) if TIME in line.lower())
        delimiter = max(",;\t", key=header.count)
        names = [
            name.strip(' "#\r\n').lower().replace("odometry", "world") for name in header.split(delimiter)
        ]
        if missing := [name for name in _NEEDED if name not in names]:
            raise InputError(f"it is from Aria but is no trajectory: it has no column {missing[0]}")
        columns = [names.index(name) for name in _NEEDED + (_GRAVITY if set(_GRAVITY) <= set(names) else [])]
        graph = next((names.index(name) for name in ("graph_uid", "session_uid") if name in names), None)
        maps: dict[str, list[list[float]]] = {}
        for count, fields in enumerate(csv.reader(file, delimiter=delimiter), 1):
            if not any(field.strip() for field in fields):
                continue
            check_frame_count(count)
            if len(fields) < len(names) or any(fields[len(names) :]):
                raise InputError(f"line {skipped + count} has {len(fields)} values, not {len(names)}")
            row = [to_number(fields[column], f"line {skipped + count}") for column in columns]
            maps.setdefault("" if graph is None else fields[graph].strip().lower(), []).append(row)
    check_frame_count(len(maps))
    return list(maps.values())
