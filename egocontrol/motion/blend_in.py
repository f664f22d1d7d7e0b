"""Starting a recorded motion from the stance."""

import numpy as np

from egocontrol.geometry.transforms import camera_angles, rigid
from egocontrol.motion.foot_lock import FEET, lock_feet
from egocontrol.motion.limbs import about, heading_of
from egocontrol.motion.motion import Motion, joined
from egocontrol.motion.mount import Mount
from egocontrol.motion.placed import Stance
from egocontrol.motion.presets import preset
from egocontrol.motion.sampling import ease, slerp

BLEND_SECONDS = 0.5


def start_from(stance: Stance, motion: Motion, mount: Mount) -> Motion:
    """The motion with its first camera over the origin facing +X, and unchanged after `BLEND_SECONDS`."""
    motion = _centred(motion, mount)
    frames = int(np.ceil(BLEND_SECONDS * motion.fps))
    opening = motion[:frames]
    remaining = 1 - ease(opening.times / BLEND_SECONDS)

    # What fades is the difference at frame 0, so a motion that starts at speed keeps its speed.
    idle = preset("idle", stance=stance, mount=mount)
    first = np.zeros(len(opening), int)
    corrected = opening.rotations * (opening[first].rotations.inv() * idle[first].rotations)
    turns = slerp(opening.rotations, corrected, remaining)
    posed = Motion.from_bones(opening.positions[:, 0], turns, opening.bone_offsets, motion.fps)

    eyes = mount.cameras(opening)[:, :3, 3]
    eyes += np.outer(remaining, stance.T_world_camera[:3, 3] - eyes[0])
    pelvis = posed.positions[:, 0] + eyes - mount.cameras(posed)[:, :3, 3]
    moved = Motion.from_bones(pelvis, turns, opening.bone_offsets, motion.fps)
    blended = lock_feet(moved, opening.positions[:, FEET], opening.rotations.as_matrix()[:, FEET])
    return joined([blended, motion[frames:]]) if len(motion) > frames else blended


def _centred(motion: Motion, mount: Mount) -> Motion:
    camera = mount.cameras(motion[:1])[0]
    yaw, pitch, roll = camera_angles(camera[:3, :3])
    if max(abs(pitch), abs(roll)) > np.radians(80):  # the view's axis no longer says which way the body faces
        yaw = float(heading_of(camera[:3, :3]))
    turn = about("Z", -yaw)
    return motion.transformed(rigid(turn, -turn @ (camera[:3, 3] * [1, 1, 0])))
