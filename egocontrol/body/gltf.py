"""A motion as an animated, skinned GLB. It is Y up and faces +Z, and its rest pose is the T-pose."""

import json
import struct
from pathlib import Path
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from egocontrol.body.light import GAMMA
from egocontrol.body.mesh import Body, load_body
from egocontrol.body.outfit import DEFAULT_OUTFIT, Outfit
from egocontrol.body.skinning import strongest
from egocontrol.files import replacing
from egocontrol.geometry.transforms import rigid
from egocontrol.motion.kinematics import rest_positions
from egocontrol.motion.motion import Motion
from egocontrol.motion.retarget.axes import R_YUP_ZUP
from egocontrol.motion.skeleton import BONE_STARTS, PARENTS, Segment

_Y_UP = R_YUP_ZUP.argmax(1)
"""glTF's x, y and z among our axes."""
_COMPONENT_TYPES = {"uint8": 5121, "uint32": 5125, "float32": 5126}
_ELEMENT_TYPES = {(): "SCALAR", (3,): "VEC3", (4,): "VEC4", (4, 4): "MAT4"}
_VERTEX_DATA, _INDEX_DATA = 34962, 34963
_RIGID = 5e-5
"""Metres. A bone that changes by less needs no translation track."""


class _Buffer:
    """The file's binary chunk, and the accessors into it."""

    def __init__(self) -> None:
        self.data = bytearray()
        self.views: list[dict[str, Any]] = []
        self.accessors: list[dict[str, Any]] = []

    def add(self, array: np.ndarray, **view: int) -> int:
        array = array.astype(np.float32) if array.dtype.kind == "f" else array
        self.views.append({"buffer": 0, "byteOffset": len(self.data), "byteLength": array.nbytes, **view})
        self.data += array.tobytes()
        self.accessors.append(
            {
                "bufferView": len(self.views) - 1,
                "componentType": _COMPONENT_TYPES[array.dtype.name],
                "type": _ELEMENT_TYPES[array.shape[1:]],
                "count": len(array),
                "min": array.min(0).ravel().tolist(),
                "max": array.max(0).ravel().tolist(),
            }
        )
        return len(self.accessors) - 1


def write_glb(
    motion: Motion, path: Path | str, body: Body | None = None, outfit: Outfit = DEFAULT_OUTFIT
) -> None:
    """One key a frame. Node i is segment i, and has its name."""
    buffer, rest = _Buffer(), rest_positions(motion)
    offsets = np.vstack([rest[:1], (rest - rest[BONE_STARTS])[1:]])
    nodes: list[dict[str, Any]] = [
        {"name": s.name, "translation": offsets[s, _Y_UP].tolist()} for s in Segment
    ]
    for segment, parent in list(enumerate(PARENTS))[1:]:
        nodes[parent].setdefault("children", []).append(segment)
    inverse_binds = buffer.add(rigid(np.eye(3), -rest[:, _Y_UP]).mT)  # stored by column
    document = {
        "asset": {"version": "2.0", "generator": "EgoControl Studio"},
        "scene": 0,
        "scenes": [{"nodes": [0, len(nodes)]}],
        "nodes": [*nodes, {"name": "Body", "mesh": 0, "skin": 0}],
        "skins": [{"joints": list(Segment), "skeleton": 0, "inverseBindMatrices": inverse_binds}],
        "meshes": [{"primitives": [_primitive(buffer, body or load_body(), outfit, rest)]}],
        "materials": [{"pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": 0.8}}],
        "animations": [_animation(buffer, motion, offsets)],
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.data)}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    with replacing(Path(path)) as scratch, scratch.open("wb") as file:
        file.write(struct.pack("<4sII", b"glTF", 2, 28 + len(text) + len(buffer.data)))
        for kind, chunk in ((b"JSON", text), (b"BIN", buffer.data)):
            file.writelines([struct.pack("<I4s", len(chunk), kind), chunk])


def _primitive(buffer: _Buffer, body: Body, outfit: Outfit, rest: np.ndarray) -> dict[str, Any]:
    vertices, normals = body.skin(rigid(np.eye(3), rest), sleeve=outfit.sleeve)
    joints, weights = strongest(body.weights)
    attributes = {
        "POSITION": vertices[:, _Y_UP],
        "NORMAL": normals[:, _Y_UP],
        "COLOR_0": body.colours(outfit) ** GAMMA,
        "JOINTS_0": joints * (weights > 0),
        "WEIGHTS_0": weights,
    }
    return {
        "attributes": {name: buffer.add(array, target=_VERTEX_DATA) for name, array in attributes.items()},
        "indices": buffer.add(body.faces.ravel().astype(np.uint32), target=_INDEX_DATA),
        "material": 0,
    }


def _animation(buffer: _Buffer, motion: Motion, rest_offsets: np.ndarray) -> dict[str, Any]:
    offsets = motion.bone_offsets
    offsets[:, Segment.Pelvis] = motion.positions[:, Segment.Pelvis]
    tracks = {}
    for segment, parent in enumerate(PARENTS):
        rotation = Rotation.from_quat(motion.quaternions[:, segment], scalar_first=True)
        if parent >= 0:
            rotation = Rotation.from_quat(motion.quaternions[:, parent], scalar_first=True).inv() * rotation
        keys = rotation.as_quat()[:, [*_Y_UP, 3]]
        # Some players interpolate the long way round between keys of opposite sign.
        keys[1:] *= np.cumprod(np.where(np.vecdot(keys[1:], keys[:-1]) < 0, -1, 1))[:, None]
        tracks[segment, "rotation"] = keys
        if parent < 0 or np.abs(offsets[:, segment] - rest_offsets[segment]).max() > _RIGID:
            tracks[segment, "translation"] = offsets[:, segment][:, _Y_UP]
    times = buffer.add(motion.times)
    return {
        "name": "Motion",
        "samplers": [{"input": times, "output": buffer.add(keys)} for keys in tracks.values()],
        "channels": [
            {"sampler": i, "target": {"node": node, "path": path}} for i, (node, path) in enumerate(tracks)
        ],
    }
