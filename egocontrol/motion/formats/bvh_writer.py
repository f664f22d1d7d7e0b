"""Writing BVH as animation tools expect it: centimetres, Y up, and a T-pose facing +Z."""

from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

from egocontrol.motion.formats.bvh import UNITS
from egocontrol.motion.kinematics import rest_positions
from egocontrol.motion.motion import Motion
from egocontrol.motion.retarget.axes import R_YUP_ZUP
from egocontrol.motion.skeleton import BONE_STARTS, PARENTS, Segment

_BLOCK = 4096
_TIPS = {
    Segment.Head: (0, 0, 0.15),
    Segment.RightHand: (0, -0.17, 0),
    Segment.LeftHand: (0, 0.17, 0),
    Segment.RightToe: (0.06, 0, 0),
    Segment.LeftToe: (0.06, 0, 0),
}


def write(path: Path, motion: Motion) -> None:
    """Only the pelvis has position channels, as many readers require, so each bone has its usual length."""
    rest = rest_positions(motion)
    with path.open("w", encoding="utf-8") as file:
        lines = ["HIERARCHY", *_joint(Segment.Pelvis, rest - rest[BONE_STARTS]), "MOTION"]
        file.write("\n".join([*lines, f"Frames: {len(motion)}", f"Frame Time: {1 / motion.fps:.10f}\n"]))
        previous = np.zeros((1, len(Segment) * 3))
        for first in range(0, len(motion), _BLOCK):
            block = motion[first : first + _BLOCK]
            # Players blend the angles between frames, so none may leap by a turn.
            previous = np.unwrap(np.vstack([previous[-1:], _angles(block)]), period=360, axis=0)
            np.savetxt(file, np.hstack([block.positions[:, 0] @ R_YUP_ZUP.T / UNITS, previous[1:]]), "%.5f")


def _angles(motion: Motion) -> np.ndarray:
    world = R_YUP_ZUP @ motion.rotations.as_matrix() @ R_YUP_ZUP.T
    local = world[:, BONE_STARTS].mT @ world
    local[:, Segment.Pelvis] = world[:, Segment.Pelvis]
    rotations = Rotation.from_matrix(local.reshape(-1, 3, 3), assume_valid=True)
    return rotations.as_euler("YXZ", degrees=True, suppress_warnings=True).reshape(len(motion), -1)


def _joint(segment: Segment, offsets: np.ndarray) -> list[str]:
    is_root = segment == Segment.Pelvis
    channels = "6 Xposition Yposition Zposition" if is_root else "3"
    inside = [_offset(offsets[segment]), f"CHANNELS {channels} Yrotation Xrotation Zrotation"]
    inside += [line for child in Segment if PARENTS[child] == segment for line in _joint(child, offsets)]
    if segment in _TIPS:
        inside += ["End Site", "{", f"\t{_offset(np.array(_TIPS[segment]))}", "}"]
    return [f"{'ROOT' if is_root else 'JOINT'} {segment.name}", "{", *(f"\t{line}" for line in inside), "}"]


def _offset(metres: np.ndarray) -> str:
    return "OFFSET {:.5f} {:.5f} {:.5f}".format(*R_YUP_ZUP @ metres / UNITS)
