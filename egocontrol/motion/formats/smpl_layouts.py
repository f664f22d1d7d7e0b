"""Finding SMPL parameters among a file's arrays, under the names and shapes that tools give them."""

import re
from dataclasses import dataclass

import numpy as np
from jaxtyping import Float
from scipy.spatial.transform import Rotation

from egocontrol.errors import InputError
from egocontrol.motion.formats.arrays import BARE, Arrays, from_tree
from egocontrol.motion.formats.smpl_body import forms_skeleton
from egocontrol.motion.formats.take import check_frame_count

_ROLES = {
    "body": "body_pose pose_body bodypose",
    "poses": "poses pose fullpose full_pose pose_aa thetas rotmat rotmats",
    "root": "global_orient root_orient root_pose global_orientation rh",
    "trans": "trans transl translation root_trans root_trans_offset bodytranslation th",
    "betas": "betas beta shape shapes shapeparameters",
    "gender": "gender",
}
_ROLE_OF = {word: role for role, words in _ROLES.items() for word in words.split()}
_KEY = re.compile(rf"(|.*?[/_.])({'|'.join(_ROLE_OF)})(|_world|_w|_global|_cam)")
_MODELS = {21: "SMPL-X", 22: "SMPL-X", 23: "SMPL", 24: "SMPL", 52: "SMPL-H", 55: "SMPL-X"}
"""By the number of joints, with the root or without."""


@dataclass(frozen=True, eq=False)
class Parameters:
    """One person's."""

    name: str
    model: str
    poses: Float[np.ndarray, "time 22 3"]
    trans: Float[np.ndarray, "time 3"] | None
    betas: tuple[float, ...]
    gender_key: str


def name_bare_poses(arrays: Arrays) -> Arrays:
    """A lone array as wide as a pose is one. Motion-X puts all of SMPL-X's parameters in a row of 322."""
    if BARE not in arrays or (values := arrays[BARE]).ndim != 2:
        return arrays
    if values.shape[1] == 322:
        return from_tree({"pose": values[:, :66], "trans": values[:, 309:312], "betas": values[:, 312:]})
    if values.shape[1] in (72, 156, 165) and not forms_skeleton(values.reshape(len(values), -1, 3)):
        return from_tree({"pose": values})
    return arrays


def find_groups(arrays: Arrays) -> dict[str, dict[str, str]]:
    """The best set of parameters for each person, as the key of each role.

    Estimators also save the same person in the camera's frame, and their networks' inner outputs.
    """
    groups: dict[str, dict[str, str]] = {}
    for key in arrays:
        if match := _KEY.fullmatch(key[-200:]):
            groups.setdefault(match[1] + match[3], {}).setdefault(_ROLE_OF[match[2]], key)
    groups = {name: keys for name, keys in groups.items() if keys.keys() & {"poses", "body"}}

    for name, keys in groups.items():  # `pose_world` beside `betas`, and `pred_thetas` beside `transl`
        folder = name[: name.rfind("/") + 1]
        keys.setdefault("betas", folder + "betas")
        if len(groups) == 1 and (shared := {folder + "trans", folder + "transl"} & arrays.keys()):
            keys.setdefault("trans", min(shared))

    def rank(name: str) -> tuple[bool, bool, int, bool]:
        words = re.findall(r"[^/_.]+", name)
        in_camera, in_world = {"cam", "incam", "camera"} & set(words), {"global", "world", "w"} & set(words)
        depth = len(words) - len(in_world) if "/" not in name else name.count("/")
        return "trans" in groups[name], not in_camera, -depth, bool(in_world)

    best = max(map(rank, groups), default=None)
    return {name: keys for name, keys in groups.items() if rank(name) == best}


def read_group(arrays: Arrays, name: str, keys: dict[str, str]) -> list[Parameters]:
    """One for each person along the arrays' first axis, if they have such an axis."""
    pose_key = keys["body"] if "body" in keys and ("root" in keys or "poses" not in keys) else keys["poses"]
    poses = _joint_rotations(arrays.numbers(pose_key), pose_key)
    people, frames, count, _ = poses.shape

    def by_frame(role: str) -> np.ndarray:
        values = arrays.numbers(keys[role])
        if role == "root" and values.size == people * frames * 9:
            values = Rotation.from_matrix(values.reshape(-1, 3, 3)).as_rotvec()
        if values.size == 3:
            values = np.tile(values.ravel(), people * frames)
        if values.size != people * frames * 3:
            raise InputError(f"its {keys[role]} has shape {values.shape}, which does not fit {frames} frames")
        return values.reshape(people, frames, 3)

    if count in (21, 23):
        if "root" not in keys:
            raise InputError(f"it has {pose_key} but no global_orient or root_orient")
        poses = np.concatenate([by_frame("root")[:, :, None], poses], axis=2)
    elif "root" in keys and not poses[:, :, 0].any():
        poses = np.concatenate([by_frame("root")[:, :, None], poses[:, :, 1:]], axis=2)
    trans = by_frame("trans") if "trans" in keys else [None] * people
    betas = _betas(arrays, keys["betas"], people)
    label, gender_key = name.strip("/_."), keys.get("gender", "gender")
    return [
        Parameters(label, _MODELS[count], poses[each, :, :22], trans[each], betas[each], gender_key)
        for each in range(people)
    ]


def _joint_rotations(values: np.ndarray, key: str) -> Float[np.ndarray, "person time joint 3"]:
    match values.shape:
        case (*lead, count, 3, 3) if count in _MODELS and values.size:
            values = Rotation.from_matrix(values.reshape(-1, 3, 3)).as_rotvec()
        case (*lead, count, 3) if count in _MODELS:
            pass
        case (*lead, width) if width / 3 in _MODELS:
            count = width // 3
        case (*lead, width) if width / 9 in _MODELS:
            return _joint_rotations(values.reshape(*lead, width // 9, 3, 3), key)
        case _:
            raise InputError(
                f"its {key} has shape {values.shape}; SMPL's have 72, 156 or 165 numbers a frame"
            )
    lead = [size for size in lead if size != 1] or [1]
    if len(lead) > 2:
        raise InputError(f"its {key} has more axes than people, frames and joints")
    check_frame_count(lead[-1] if values.size else 0)
    return values.reshape(-1, lead[-1], count, 3)


def _betas(arrays: Arrays, key: str, people: int) -> list[tuple[float, ...]]:
    """Estimators give a shape for each frame."""
    values = np.atleast_1d(arrays.numbers(key)) if key in arrays else np.zeros(0)
    if not values.size:
        return [()] * people
    rows = values.reshape(-1, values.shape[-1])
    return [
        tuple(np.median(each, axis=0).tolist())
        for each in (np.split(rows, people) if len(rows) % people == 0 else [rows] * people)
    ]
