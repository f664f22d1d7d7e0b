"""A glTF file's JSON, and the arrays in its buffers."""

import base64
import json
import struct
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np
from jaxtyping import Float

from egocontrol.errors import InputError
from egocontrol.limits import MAX_JSON_BYTES, MAX_MOTION_BYTES, MAX_MOTION_FRAMES

MAGIC = b"glTF"
_TYPES = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC3": 3, "VEC4": 4, "MAT4": 16}


class Gltf:
    def __init__(self, tree: dict[str, Any], folder: Path, binary: memoryview | None = None) -> None:
        self.tree, self._folder = tree, folder
        self._buffers = {} if binary is None else {0: binary}
        self._arrays: dict[int, np.ndarray] = {}
        self._unpacked = 0

    @classmethod
    def from_glb(cls, path: Path) -> "Gltf":
        data = memoryview(path.read_bytes())
        _, version, total, length, _ = struct.unpack_from("<5I", data)
        if version != 2:
            raise InputError(f"it is glTF version {version}; export it again as glTF 2.0")
        if total > len(data):
            raise InputError(f"it is cut short: it has {len(data)} of its {total} bytes")
        if length > MAX_JSON_BYTES:
            raise InputError(f"its JSON is larger than the limit of {MAX_JSON_BYTES >> 20} MiB")
        return cls(json.loads(bytes(data[20 : 20 + length])), path.parent, data[28 + length :] or None)

    def array(self, index: int) -> Float[np.ndarray, "count width"]:
        if index not in self._arrays:
            self._arrays[index] = self._accessor(self.tree["accessors"][index])
        return self._arrays[index]

    def _accessor(self, accessor: dict[str, Any]) -> np.ndarray:
        shape, dtype = (
            (accessor["count"], _WIDTHS[accessor["type"]]),
            np.dtype(_TYPES[accessor["componentType"]]),
        )
        self._unpacked += 8 * shape[0] * shape[1]  # accessors can all share one small buffer
        if not 0 < shape[0] <= 3 * MAX_MOTION_FRAMES or self._unpacked > MAX_MOTION_BYTES:
            raise InputError(f"its keys are empty, or unpack past the limit of {MAX_MOTION_BYTES >> 30} GiB")
        values = (
            self._view(accessor, shape, dtype).astype(float) if "bufferView" in accessor else np.zeros(shape)
        )
        if sparse := accessor.get("sparse"):
            rows = self._view(
                sparse["indices"], (sparse["count"], 1), np.dtype(_TYPES[sparse["indices"]["componentType"]])
            )
            values[rows[:, 0]] = self._view(sparse["values"], (sparse["count"], shape[1]), dtype)
        return np.maximum(values / np.iinfo(dtype).max, -1) if accessor.get("normalized") else values

    def _view(self, place: dict[str, Any], shape: tuple[int, int], dtype: np.dtype) -> np.ndarray:
        view = self.tree["bufferViews"][place["bufferView"]]
        if any("meshopt" in name for name in view.get("extensions", ())):
            raise InputError("its animation is compressed with meshopt; export it without compression")
        start = view.get("byteOffset", 0) + place.get("byteOffset", 0)
        strides = view.get("byteStride") or shape[1] * dtype.itemsize, dtype.itemsize
        return np.ndarray(shape, dtype, self._buffer(view["buffer"]), start, strides)

    def _buffer(self, index: int) -> memoryview:
        if index not in self._buffers:
            uri = self.tree["buffers"][index]["uri"]
            data = (
                base64.b64decode(uri.partition(",")[2])
                if uri.startswith("data:")
                else self._beside(unquote(uri))
            )
            self._buffers[index] = memoryview(data)
        return self._buffers[index]

    def _beside(self, name: str) -> bytes:
        """A file may only bring in others from its own folder."""
        file = (self._folder / name).resolve()
        if not (file.is_relative_to(self._folder.resolve()) and file.is_file()):
            raise InputError(
                f"its data is in {name[:80]!r}, which is not in its folder; export one .glb instead"
            )
        self._unpacked += file.stat().st_size
        if self._unpacked > MAX_MOTION_BYTES:
            raise InputError(f"its data is larger than the limit of {MAX_MOTION_BYTES >> 30} GiB")
        return file.read_bytes()
