"""Skeletal animation in glTF 2.0, GLB, VRM and VRMA."""

from dataclasses import replace
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from egocontrol.errors import InputError
from egocontrol.geometry.transforms import Matrix, Vectors
from egocontrol.motion.formats.gltf_file import Gltf
from egocontrol.motion.formats.gltf_keys import Keys, frame_times
from egocontrol.motion.formats.overrides import Overrides, choose
from egocontrol.motion.formats.report import Contents
from egocontrol.motion.formats.rigged import check_joint_count, take_from_rig
from egocontrol.motion.formats.take import Take
from egocontrol.motion.retarget.joint_map import has_xsens_names
from egocontrol.motion.retarget.rig import Poses, Rig, chain

type Tracks = dict[tuple[int, str], Keys]
"""By node and property."""

_DEFAULTS = {"translation": (0, 0, 0), "rotation": (0, 0, 0, 1), "scale": (1, 1, 1)}
_FEWEST_JOINTS = 13


def read(gltf: Gltf, overrides: Overrides) -> Take:
    nodes, animations = gltf.tree.get("nodes", []), gltf.tree.get("animations", [])
    if not animations:
        raise InputError("it holds no motion: there is no animation")
    parent_of = {child: number for number, node in enumerate(nodes) for child in node.get("children", ())}
    people = _skeletons(gltf, parent_of)
    order = people[choose("person", overrides.person, len(people))]
    clips = [_tracks(gltf, animation, set(order)) for animation in animations]
    longest = max(range(len(clips)), key=lambda clip: _seconds(clips[clip]))
    chosen = choose(
        "animation", longest + 1 if overrides.animation is None else overrides.animation, len(clips)
    )
    if not (tracks := clips[chosen]):
        raise InputError(f"animation {chosen + 1} does not move person {overrides.person}")

    def local(joint: int, frames: np.ndarray) -> tuple[Matrix, Vectors]:
        moved = {
            name: keys.at(times[frames]) for name in _DEFAULTS if (keys := tracks.get((order[joint], name)))
        }
        return _transform(nodes[order[joint]] | moved)

    parents = [order.index(parent_of[node]) if node in parent_of else -1 for node in order]
    rig = Rig(_names(gltf, order), parents, 0, local, _rests(gltf, order, parents))
    times, rate = frame_times(list(tracks.values()), keep_any_rate=has_xsens_names(rig))
    contents = Contents(
        "glTF",
        tuple(_label(nodes, skeleton, people) for skeleton in people),
        tuple(str(animation.get("name", "")) for animation in animations),
        notes=(f"read animation {chosen + 1}",) if len(animations) > 1 else (),
    )
    return replace(take_from_rig(replace(rig, frames=len(times)), contents, rate, overrides), units=1.0)


def _skeletons(gltf: Gltf, parent_of: dict[int, int]) -> list[list[int]]:
    """Each person's nodes from the scene's root down. Skins that share a joint are one person's clothes."""
    groups: list[set[int]] = []
    for skin in gltf.tree.get("skins", ()):
        joints = set(skin["joints"])
        groups = [
            *(group for group in groups if not group & joints),
            joints.union(*(g for g in groups if g & joints)),
        ]
        check_joint_count(max(len(groups), len(groups[-1])))
    if not groups:  # an animation with no mesh: a person is a tree of nodes
        targets = {
            channel["target"].get("node") for clip in gltf.tree["animations"] for channel in clip["channels"]
        }
        check_joint_count(len(targets))
        roots = {_lineage(node, parent_of)[0] for node in targets - {None}}
        nodes = range(len(gltf.tree["nodes"]))
        groups = [{node for node in nodes if _lineage(node, parent_of)[0] == root} for root in sorted(roots)]
    people = []
    for group in sorted(groups, key=min):
        lineages = sorted(_lineage(node, parent_of) for node in group)
        people.append(list(dict.fromkeys(node for lineage in lineages for node in lineage)))
        check_joint_count(len(people[-1]))
    if people := [person for person in people if len(person) >= _FEWEST_JOINTS]:
        return people
    raise InputError(f"the rig is not a biped: no skeleton in it has {_FEWEST_JOINTS} joints")


def _lineage(node: int, parent_of: dict[int, int]) -> list[int]:
    line = [node]
    while line[-1] in parent_of:
        line.append(parent_of[line[-1]])
        if len(line) > 256:
            raise InputError("its nodes form a loop, or a chain of more than 256")
    return line[::-1]


def _label(nodes: list[dict[str, Any]], skeleton: list[int], people: list[list[int]]) -> str:
    """The name of the highest node that is this person's alone."""
    others = {node for person in people if person is not skeleton for node in person}
    return next((str(nodes[node].get("name", "")) for node in skeleton if node not in others), "")


def _tracks(gltf: Gltf, animation: dict[str, Any], nodes: set[int]) -> Tracks:
    paths = {channel["target"]["path"] for channel in animation["channels"]}
    if unknown := paths - {*_DEFAULTS, "weights", "pointer"}:
        raise InputError(f"it animates {min(unknown)[:24]!r}, which is not a glTF property")
    return {
        (target["node"], target["path"]): Keys.read(gltf, animation["samplers"][channel["sampler"]])
        for channel in animation["channels"]
        if (target := channel["target"]).get("node") in nodes and target["path"] in _DEFAULTS
    }


def _seconds(tracks: Tracks) -> float:
    return max((keys.times[-1] - keys.times[0] for keys in tracks.values()), default=-1.0)


def _transform(node: dict[str, Any]) -> tuple[Matrix, Vectors]:
    if "matrix" in node and not node.keys() & _DEFAULTS:
        matrix = np.array(node["matrix"], float).reshape(4, 4).T
        return matrix[:3, :3], matrix[:3, 3]
    translation, rotation, scale = (
        np.array(node.get(name, default), float) for name, default in _DEFAULTS.items()
    )
    return Rotation.from_quat(rotation).as_matrix() * scale[..., None, :], translation


def _rests(gltf: Gltf, order: list[int], parents: list[int]) -> tuple[Poses, ...]:
    """The pose in which the mesh was bound, and the nodes' own, which some exporters leave mid-motion."""
    locals_ = ((joint, *_transform(gltf.tree["nodes"][node])) for joint, node in enumerate(order))
    default = chain(parents, locals_, range(len(order)), 1)
    skins = [skin for skin in gltf.tree.get("skins", ()) if "inverseBindMatrices" in skin]
    if not (skins := [skin for skin in skins if set(skin["joints"]) <= set(order)]):
        return (default,)
    skin = max(skins, key=lambda skin: len(skin["joints"]))
    bound = np.linalg.pinv(gltf.array(skin["inverseBindMatrices"]).reshape(-1, 4, 4).mT)[
        : len(skin["joints"])
    ]
    bind, joints = (
        Poses(default.axes.copy(), default.positions.copy()),
        list(map(order.index, skin["joints"])),
    )
    bind.axes[0, joints], bind.positions[0, joints] = bound[:, :3, :3], bound[:, :3, 3]
    return bind, default


def _names(gltf: Gltf, order: list[int]) -> list[str]:
    """VRM says outright which node is which bone, so there a node goes by its bone's name."""
    names = {node: str(gltf.tree["nodes"][node].get("name") or f"node{node}") for node in order}
    for extension in ("VRM", "VRMC_vrm", "VRMC_vrm_animation"):
        bones = gltf.tree.get("extensions", {}).get(extension, {}).get("humanoid", {}).get("humanBones", {})
        pairs = bones.items() if isinstance(bones, dict) else ((bone["bone"], bone) for bone in bones)
        names |= {bone["node"]: str(name) for name, bone in pairs}
    return [names[node] for node in order]
