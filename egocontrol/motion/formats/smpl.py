"""SMPL, SMPL-H and SMPL-X motion: AMASS, pose estimators' output, and smplcodec's `.smpl`."""

import numpy as np
from scipy.spatial.transform import Rotation

from egocontrol.errors import InputError
from egocontrol.motion.formats import native
from egocontrol.motion.formats.arrays import Arrays
from egocontrol.motion.formats.overrides import Overrides, choose
from egocontrol.motion.formats.report import Contents, Fact
from egocontrol.motion.formats.smpl_body import (
    JOINT_MAP,
    JOINT_OF_SEGMENT,
    JOINT_PARENTS,
    typical_rest,
)
from egocontrol.motion.formats.smpl_layouts import Parameters, find_groups, read_group
from egocontrol.motion.formats.smplx_shape import MEAN_SHAPE, Shape
from egocontrol.motion.formats.take import UNKNOWN_RATE, Take, stated_rate
from egocontrol.motion.kinematics import forward_kinematics
from egocontrol.motion.retarget.axes import R_YUP_ZUP
from egocontrol.motion.retarget.retarget import quaternions_of
from egocontrol.motion.sampling import check_finite
from egocontrol.motion.skeleton import ANCESTRY, BONE_STARTS, Segment

_GENDERS = ("neutral", "male", "female")


def holds(arrays: Arrays) -> bool:
    return "smplversion" in arrays or bool(find_groups(arrays))


def read(arrays: Arrays, overrides: Overrides) -> Take:
    native.check_version(arrays)
    model = _stated_model(arrays)
    people = [person for group in find_groups(arrays).items() for person in read_group(arrays, *group)]
    if not people:
        raise InputError("it holds a body but no motion: there is no bodyPose")
    person = people[choose("person", overrides.person, len(people))]
    model = model or person.model
    shape = Shape(person.betas, _gender(arrays, person)) if model == "SMPL-X" else MEAN_SHAPE
    trans = np.zeros((len(person.poses), 3)) if person.trans is None else person.trans
    check_finite(person.poses, "the pose")
    rotations = _segment_rotations(person)

    is_ours = _has_extras(arrays, len(trans))
    has_path = is_ours or trans.any()
    notes: tuple[str, ...] = () if has_path else ("with no translation, the feet set where the body goes",)
    is_typical = not is_ours and not (overrides.smplx and model == "SMPL-X")
    if is_ours:
        rotations[:, Segment.T12] @= Rotation.from_rotvec(arrays.numbers("xsens_t12")).as_matrix()
        bones = np.matvec(rotations[:, BONE_STARTS], arrays.numbers("xsens_bones"))
        positions = (trans + arrays.numbers("xsens_pelvis"))[:, None] + ANCESTRY @ bones
    else:
        joints = shape.rest(overrides.smplx) if overrides.smplx and not is_typical else typical_rest(model)
        positions = forward_kinematics(trans + joints[Segment.Pelvis], rotations, joints @ R_YUP_ZUP)
    if is_typical:
        notes += (f"the bones are a typical adult's, as there is no {model} model to give this body's own",)
    names = tuple(each.name for each in people)
    return Take(
        Contents(model, names, joint_map=JOINT_MAP, notes=notes),
        positions,
        quaternions_of(rotations),
        stated_rate(arrays) or UNKNOWN_RATE,
        Fact("z", "stated") if is_ours else Fact("z" if "poses" in arrays else "y", "assumed"),
        units=1.0,
        grounded=is_ours,
        path="missing" if not has_path else "rough" if is_typical else "exact",
        shape=shape,
    )


def _segment_rotations(person: Parameters) -> np.ndarray:
    rotations = (
        Rotation.from_rotvec(person.poses.reshape(-1, 3)).as_matrix().reshape(len(person.poses), -1, 3, 3)
    )
    for joint, parent in list(enumerate(JOINT_PARENTS))[1:]:
        rotations[:, joint] = rotations[:, parent] @ rotations[:, joint]
    return rotations[:, JOINT_OF_SEGMENT] @ R_YUP_ZUP


def _has_extras(arrays: Arrays, frames: int) -> bool:
    """Another tool may have cut the motion and left them as they were."""
    shapes = {"xsens_bones": (frames, len(Segment), 3), "xsens_pelvis": (frames, 3), "xsens_t12": (frames, 3)}
    return all(name in arrays and arrays[name].shape == shape for name, shape in shapes.items())


def _stated_model(arrays: Arrays) -> str | None:
    if (version := arrays.scalar("smplversion")) is None:
        return {"smpl": "SMPL", "smplh": "SMPL-H", "smplx": "SMPL-X"}.get(arrays.word("surface_model_type"))
    if version not in (0, 1, 2):
        model = {3: "SUPR", 4: "SMPL++", 5: "SKEL"}.get(round(version), "an unknown")
        raise InputError(f"it is for the {model} model; only SMPL, SMPL-H and SMPL-X can be read")
    return ("SMPL", "SMPL-H", "SMPL-X")[int(version)]


def _gender(arrays: Arrays, person: Parameters) -> str:
    """A word, or in `.smpl` a number."""
    word = arrays.word(person.gender_key)
    return next((gender for code, gender in enumerate(_GENDERS) if word in (gender, str(code))), "neutral")
