"""Starting a recorded motion from the stance."""

import numpy as np
from scipy.spatial.transform import Rotation

from egocontrol.geometry.transforms import camera_angles, normalize, rigid
from egocontrol.motion.limbs import about, heading_of, solve_limb
from egocontrol.motion.motion import Motion
from egocontrol.motion.mount import Mount
from egocontrol.motion.placed import Stance
from egocontrol.motion.presets import preset
from egocontrol.motion.sampling import ease, slerp
from egocontrol.motion.skeleton import Segment

BLEND_SECONDS = 0.5
_THIGHS = np.array([Segment.RightUpperLeg, Segment.LeftUpperLeg])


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
    blended = _with_feet_of(opening, Motion.from_bones(pelvis, turns, opening.bone_offsets, motion.fps))
    return Motion(
        np.concatenate([blended.positions, motion.positions[frames:]]),
        np.concatenate([blended.quaternions, motion.quaternions[frames:]]),
        motion.fps,
    )


def _centred(motion: Motion, mount: Mount) -> Motion:
    camera = mount.cameras(motion[:1])[0]
    yaw, pitch, roll = camera_angles(camera[:3, :3])
    if max(abs(pitch), abs(roll)) > np.radians(80):  # the view's axis no longer says which way the body faces
        yaw = float(heading_of(camera[:3, :3]))
    turn = about("Z", -yaw)
    return motion.transformed(rigid(turn, -turn @ (camera[:3, 3] * [1, 1, 0])))


def _with_feet_of(original: Motion, moved: Motion) -> Motion:
    """`moved` on the original's legs, bent so that its feet stay where they were if they can be reached."""
    hip, knee, ankle = (original.positions[:, _THIGHS + joint] for joint in range(3))
    thigh, shin = knee - hip, ankle - knee
    rotations = original.rotations.as_matrix()
    # A straight leg has no plane of its own, so the kneecap's direction settles it.
    pole = normalize(thigh) - normalize(shin) + 0.1 * rotations[..., 0][:, _THIGHS]
    lengths = (np.linalg.vector_norm(bone, axis=-1, keepdims=True).clip(1e-6) for bone in (thigh, shin))
    leg = solve_limb(ankle - moved.positions[:, _THIGHS], next(lengths), next(lengths), pole)
    rotations[:, _THIGHS] = _swing(thigh, leg.upper) @ rotations[:, _THIGHS]
    rotations[:, _THIGHS + 1] = _swing(shin, leg.lower) @ rotations[:, _THIGHS + 1]
    rotations[:, : _THIGHS[0]] = moved.rotations.as_matrix()[:, : _THIGHS[0]]
    return Motion.from_bones(
        moved.positions[:, 0], Rotation.from_matrix(rotations), moved.bone_offsets, moved.fps
    )


def _swing(start: np.ndarray, end: np.ndarray) -> np.ndarray:
    """The least rotation that turns one direction into the other."""
    axis = np.cross(start, end)
    angle = np.arctan2(np.linalg.vector_norm(axis, axis=-1), np.vecdot(start, end))
    return Rotation.from_rotvec(normalize(axis) * angle[..., None]).as_matrix()
