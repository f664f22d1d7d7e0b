"""Bare positions of SMPL's joints, as text-to-motion models write them."""

import re

import numpy as np
from jaxtyping import Float

from egocontrol.errors import InputError
from egocontrol.motion.formats.arrays import BARE, Arrays
from egocontrol.motion.formats.overrides import Overrides, choose
from egocontrol.motion.formats.report import Contents, Fact
from egocontrol.motion.formats.smpl_body import JOINT_MAP, forms_skeleton, segment_positions, typical_rest
from egocontrol.motion.formats.take import Take, check_frame_count, stated_rate
from egocontrol.motion.limbs import about
from egocontrol.motion.retarget.axes import R_YUP_ZUP
from egocontrol.motion.retarget.bones import find_offsets, make_rigid
from egocontrol.motion.retarget.orient import is_mirrored, orient
from egocontrol.motion.retarget.retarget import quaternions_of
from egocontrol.motion.sampling import check_finite

_NAMES = re.compile(rf"(.*[/_])?(joint|motion|position|keypoint|xyz|arr_0|{BARE})s?(_?(3d|positions|world))?")
_COUNTS = (22, 24, 45, 52, 55, 127)
"""These all begin with the 22 joints of SMPL's body."""
_FEATURES = 263
_HUMANML3D_RATE = Fact(20.0, "assumed")


def read(arrays: Arrays, overrides: Overrides) -> Take:
    key = min((key for key in arrays if _NAMES.fullmatch(key[-200:])), key=len, default=None)
    if key is None:
        raise InputError(
            f"it has no SMPL poses, joints or XSens segments, only {', '.join(list(arrays)[:6]) or 'nothing'}"
        )
    people = _people(arrays.numbers(key))
    joints = people[choose("person", overrides.person, len(people))]
    check_finite(joints, "the motion")
    if not forms_skeleton(joints):
        raise InputError("its points do not form a human skeleton in SMPL's joint order")
    positions, rest = segment_positions(joints), typical_rest("SMPL") @ R_YUP_ZUP
    notes = ["positions do not show how the head and hands turn, so they follow the neck and forearms"]
    if is_mirrored(positions):
        positions[..., 0] *= -1
        notes.append("the file is mirrored, as from a left-handed world, and was turned back")
    rotations = orient(positions, rest)
    make_rigid(positions, rotations, find_offsets(positions, rotations))
    contents = Contents("joint positions", ("",) * len(people), joint_map=JOINT_MAP, notes=tuple(notes))
    rate = stated_rate(arrays) or _HUMANML3D_RATE
    return Take(contents, positions, quaternions_of(rotations), rate, Fact("y", "assumed"))


def _people(values: np.ndarray) -> Float[np.ndarray, "person time joint 3"]:
    match values.shape:
        case (*lead, count, 3) if count in _COUNTS and len(lead) <= 2:
            pass
        case (*lead, count, 3, frames) if count in _COUNTS and len(lead) <= 1:  # MDM puts time last
            values, lead = np.moveaxis(values, -1, -3), [*lead, frames]
        case (*lead, width) if width / 3 in _COUNTS and len(lead) <= 2:
            count = width // 3
        case (_, 23, 6):
            raise InputError("it is a pose tensor P, which holds a model's input and not a whole motion")
        case (*lead, width) if width == _FEATURES and 1 <= len(lead) <= 2:
            values, count = _from_features(values), 22
        case _:
            raise InputError(
                f"its array has shape {values.shape}; joint positions are (frames, 22, 3), in SMPL's order"
            )
    frames = lead[-1] if lead else 1
    check_frame_count(frames if values.size else 0)
    return values.reshape(-1, frames, count, 3)


def _from_features(features: Float[np.ndarray, "*batch time 263"]) -> Float[np.ndarray, "*batch time 22 3"]:
    """HumanML3D's: half the turn and the step to the next frame, the height, then joints about the root."""
    half_turns = features[..., 0].cumsum(-1) - features[..., 0]
    facing = about("Y", -2 * half_turns)
    steps = np.zeros((*features.shape[:-1], 3))
    steps[..., 1:, ::2] = features[..., :-1, 1:3]
    root = features[..., 3:4] * [0, 1, 0]
    joints = np.concatenate([root, features[..., 4:67]], axis=-1).reshape(*features.shape[:-1], 22, 3)
    return joints @ facing.mT + np.matvec(facing, steps).cumsum(-2)[..., None, :]
