"""From a rig to the 23 segments, still in the rig's world and units."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from jaxtyping import Float
from scipy.spatial.transform import Rotation

from egocontrol.motion.retarget.axes import Axis, degrees_between, nearest_axis
from egocontrol.motion.retarget.biped import check_biped
from egocontrol.motion.retarget.bones import find_offsets, make_rigid
from egocontrol.motion.retarget.calibrate import body_axes, from_motion, from_rest_pose, is_rest_pose
from egocontrol.motion.retarget.joint_map import has_xsens_names, map_joints
from egocontrol.motion.retarget.landmarks import Landmarks
from egocontrol.motion.retarget.orient import is_mirrored
from egocontrol.motion.retarget.rig import Poses, Rig
from egocontrol.motion.retarget.world import TOES, Positions, leg_length, spread
from egocontrol.motion.sampling import check_finite
from egocontrol.motion.skeleton import REST_POSITIONS, Segment

_BLOCK = 4096
_MIRROR = np.array([-1.0, 1.0, 1.0])


@dataclass(frozen=True, eq=False)
class Retargeted:
    positions: Positions
    quaternions: Float[np.ndarray, "time 23 4"]
    up: Axis
    """The rest pose's, which is usually the world's."""
    is_xsens: bool
    """The rig was our own skeleton, and is taken exactly as it is."""
    joint_map: dict[str, str]
    unmapped: tuple[str, ...]
    notes: tuple[str, ...]


def retarget(rig: Rig, given: Mapping[str, str]) -> Retargeted:
    # The first frame is no evidence: it may be an inserted rest pose.
    everything = rig.poses(spread(rig.frames, 64)[rig.frames > 1 :])
    check_finite(everything.positions, "the rig")
    joints = map_joints(rig, everything, given)
    landmarks = Landmarks.find(rig, joints, everything.positions)
    mirrored = is_mirrored(landmarks.read(everything).positions)
    notes = ["the file is mirrored, as from a left-handed world, and was turned back"] if mirrored else []

    def read(poses: Poses, among: list[int] | None = None) -> Poses:
        axes, positions = landmarks.read(poses, among)
        return (
            Poses(axes * np.outer(_MIRROR, _MIRROR), positions * _MIRROR)
            if mirrored
            else Poses(axes, positions)
        )

    def read_frames(frames: np.ndarray) -> Poses:
        return read(rig.poses(frames, landmarks.joints), landmarks.joints)

    sample, rests = read(everything), [read(rest) for rest in rig.rests]
    is_xsens = has_xsens_names(rig) and not given and _is_t_pose(rests[0].positions[0])
    opening = read_frames(np.arange(min(rig.frames, 5)))
    start = int(not is_xsens and _starts_with_inserted_pose(opening, rests[0]))
    if start:
        rests.append(opening)
        notes.append("frame 0 is a rest pose that the exporter put there, and was not read")
    rest = rests[0] if is_xsens else _find_rest(rests)
    if not (is_xsens or given):
        check_biped(sample.positions, [pose.positions for pose in rests], stands=rest is not None)

    up = nearest_axis(body_axes(rest.positions[0])[:, 2]) if rest else "y"
    if rest is None:
        calibration = from_motion(*sample, up)
        notes.append("the rig has no rest pose, so its joints' axes were found from the motion")
    elif is_xsens:
        calibration = rest.axes[0].mT @ body_axes(rest.positions[0])
    else:
        calibration = from_rest_pose(rest.axes[0], rest.positions[0])
    offsets = find_offsets(sample.positions, sample.axes @ calibration)
    for toe in (toe for toe in TOES if toe not in joints):
        size = leg_length(sample.positions) / leg_length(REST_POSITIONS[None])
        offsets[toe] = (REST_POSITIONS[toe] - REST_POSITIONS[toe - 1]) * size

    positions, quaternions = (np.empty((rig.frames - start, len(Segment), width)) for width in (3, 4))
    for first in range(0, len(positions), _BLOCK):
        axes, places = read_frames(np.arange(first + start, min(first + start + _BLOCK, rig.frames)))
        rotations = axes @ calibration
        for toe in (toe for toe in TOES if toe not in joints):
            places[:, toe] += rotations[:, toe - 1] @ offsets[toe]
        if not is_xsens:
            make_rigid(places, rotations, offsets)
        positions[first : first + _BLOCK], quaternions[first : first + _BLOCK] = (
            places,
            quaternions_of(rotations),
        )

    sources = {segment: joints.get(segment, landmarks.movers[segment]) for segment in Segment}
    joint_map = {segment.name: rig.names[joint] or "(end)" for segment, joint in sources.items()}
    used = {*sources.values(), *landmarks.movers}
    unmapped = tuple(name for joint, name in enumerate(rig.names) if name and joint not in used)
    return Retargeted(
        positions, quaternions, up, is_xsens, {} if is_xsens else joint_map, unmapped, tuple(notes)
    )


def quaternions_of(rotations: Float[np.ndarray, "time 23 3 3"]) -> Float[np.ndarray, "time 23 4"]:
    flat = Rotation.from_matrix(rotations.reshape(-1, 3, 3), assume_valid=True)
    return flat.as_quat(scalar_first=True).reshape(*rotations.shape[:2], 4)


def _find_rest(poses: list[Poses]) -> Poses | None:
    """A symmetric one if there is any. Rigs that were fitted to a person, or made by hand, are less exact."""
    standing = (pose for lopsided in (4, 12) for pose in poses if is_rest_pose(pose.positions[0], lopsided))
    return next(standing, None)


def _is_t_pose(pose: np.ndarray) -> bool:
    span = pose[Segment.LeftHand] - pose[Segment.LeftUpperArm]
    return is_rest_pose(pose, lopsided=20) and bool(degrees_between(span, body_axes(pose)[:, 1]) < 20)


def _starts_with_inserted_pose(opening: Poses, rest: Poses) -> bool:
    """A rest pose in frame 0, from which the body jumps much further than it then moves."""
    if len(opening.positions) < 3:
        return False
    first, *others = np.linalg.vector_norm(np.diff(opening.positions, axis=0), axis=-1).mean(1)
    is_rest = is_rest_pose(opening.positions[0]) or np.allclose(opening.axes[0], rest.axes[0], atol=0.01)
    return bool(is_rest and first > max(4 * max(others), 0.03 * leg_length(opening.positions)))
