"""Named arrays from `.npz`, `.npy`, `.pt` and `.json` files. No code in a file is ever run."""

import json
import math
import warnings
import zipfile
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import IO

import numpy as np
from numpy.lib import format as npy

from egocontrol.errors import InputError
from egocontrol.limits import MAX_JSON_BYTES, MAX_MOTION_BYTES

NO_PICKLES = "which could run code, so it is never opened; save plain arrays with numpy.savez instead"
BARE = "array"
"""The name of an array that is all that a file holds."""


class Arrays(Mapping[str, np.ndarray]):
    """Names are in lower case, with / between levels. An array is loaded when it is asked for."""

    def __init__(self, loaders: Mapping[str, Callable[[], np.ndarray]]) -> None:
        self._loaders = {name.lower(): load for name, load in loaders.items()}

    def __getitem__(self, name: str) -> np.ndarray:
        return self._loaders[name]()

    def __contains__(self, name: object) -> bool:
        return name in self._loaders

    def __iter__(self) -> Iterator[str]:
        return iter(self._loaders)

    def __len__(self) -> int:
        return len(self._loaders)

    def numbers(self, name: str) -> np.ndarray:
        array = self[name]
        if array.dtype.kind not in "iuf":
            raise InputError(f"its {name} should be numbers, not {array.dtype}")
        return array.astype(float, copy=False)

    def scalar(self, *names: str) -> float | None:
        """The number under the first of these names that there is."""
        values = (self.numbers(name) for name in names if name in self)
        return next((float(value.flat[0]) for value in values if value.size), None)

    def word(self, name: str) -> str:
        """In lower case. Empty if there is none."""
        return "".join(self[name].ravel()[:1].astype(str)).strip().lower() if name in self else ""


def from_npz(archive: zipfile.ZipFile) -> Arrays:
    """Pickled entries are left out: AMASS has them beside good arrays."""
    loaders: dict[str, Callable[[], np.ndarray]] = {}
    entries = [entry for entry in archive.infolist() if entry.filename.endswith(".npy")]
    for entry in entries:
        with archive.open(entry) as stream:
            if _is_plain(stream, entry.file_size):
                loaders[entry.filename.removesuffix(".npy")] = partial(_load_entry, archive, entry)
    if not loaders:
        raise InputError(
            f"it holds only pickles, {NO_PICKLES}"
            if entries
            else "it is a zip with no arrays: unpack the motion in it, or export a project's from the studio"
        )
    return Arrays(loaders)


def from_npy(path: Path) -> Arrays:
    with path.open("rb") as stream:
        if not _is_plain(stream, path.stat().st_size):
            raise InputError(f"it holds a pickle, {NO_PICKLES}")
    return Arrays({BARE: partial(np.load, path)})


def from_torch(path: Path) -> Arrays:
    import torch  # seconds to import, so only for these files

    try:
        with warnings.catch_warnings(action="ignore"):
            tree = torch.load(path, map_location="cpu", weights_only=True)
    except Exception:
        raise InputError(f"it is damaged, or holds more than tensors: a pickle, {NO_PICKLES}") from None

    def load(value: object) -> np.ndarray:
        if not isinstance(value, torch.Tensor):
            return np.array(value)
        _check_size(value.numel() * 8)  # a tensor's strides can repeat a small storage without end
        return value.detach().double().numpy()

    return Arrays({name: partial(load, value) for name, value in _leaves(tree)})


def read_json(path: Path) -> object:
    if path.stat().st_size > MAX_JSON_BYTES:
        raise InputError(f"it is larger than the limit for JSON, {MAX_JSON_BYTES >> 20} MiB")
    return json.loads(path.read_bytes())


def from_tree(tree: object) -> Arrays:
    return Arrays({name: partial(np.array, value) for name, value in _leaves(tree)})


def check_archive(archive: zipfile.ZipFile) -> None:
    """zipfile never yields more than an entry's stated size, so the sizes can be trusted."""
    _check_size(sum(entry.file_size for entry in archive.infolist()))


def _check_size(size: int) -> None:
    if size > MAX_MOTION_BYTES:
        raise InputError(
            f"it unpacks to {size / 2**30:.1f} GiB, past the limit of {MAX_MOTION_BYTES >> 30} GiB"
        )


def _is_plain(stream: IO[bytes], size: int) -> bool:
    read_header = npy.read_array_header_1_0 if npy.read_magic(stream) == (1, 0) else npy.read_array_header_2_0
    shape, _, dtype = read_header(stream)
    if not dtype.hasobject and math.prod(shape) * max(dtype.itemsize, 1) > size:
        raise InputError(f"it is cut short: an array of shape {shape} has only {size} bytes")
    return not dtype.hasobject


def _load_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> np.ndarray:
    with archive.open(entry) as stream:
        return npy.read_array(stream)


def _leaves(tree: object, name: str = "") -> Iterator[tuple[str, object]]:
    """A list has a record a frame, unless each record holds a whole motion; then it has one a person."""
    if isinstance(tree, list) and tree and all(isinstance(record, dict) for record in tree):
        records = [dict(_leaves(record)) for record in tree]
        if any(_is_motion(value) for value in records[0].values()):
            tree = dict(enumerate(records))
        else:
            tree = {key: [record.get(key) for record in records] for key in records[0]}
    if isinstance(tree, dict):
        for key, value in tree.items():
            yield from _leaves(value, f"{name}/{key}" if name else str(key))
    else:
        yield name or BARE, tree


def _is_motion(value: object) -> bool:
    """Several rows as wide as a pose."""
    shape = value.shape if hasattr(value, "shape") else np.array(value, object).shape
    return len(shape) > 1 and shape[0] > 1 and math.prod(shape[1:]) >= 63
