"""Telling a file's format from its content, and reading it."""

import csv
import re
import struct
import zipfile
import zlib
from pathlib import Path
from tokenize import TokenError

import numpy as np

from egocontrol.errors import InputError
from egocontrol.limits import MAX_MOTION_BYTES
from egocontrol.motion.formats import (
    aria,
    arrays,
    bvh,
    gltf,
    gltf_file,
    joints,
    mvn_excel,
    mvnx,
    native,
    smpl,
    tum,
)
from egocontrol.motion.formats.imported import Imported
from egocontrol.motion.formats.overrides import NO_OVERRIDES, Overrides, choose
from egocontrol.motion.formats.settle import settle_take, settle_track
from egocontrol.motion.formats.smpl_layouts import name_bare_poses
from egocontrol.motion.formats.take import Take, Track
from egocontrol.paths import check_readable

_REFUSALS = {
    rb"Kaydara FBX|(\xef\xbb\xbf)?\s*; FBX": (
        "FBX cannot be read. In Blender, choose File > Import > FBX, select the armature, "
        "then File > Export > Motion Capture (.bvh) or glTF 2.0 (.glb), and open that file"
    ),
    rb"\x80[\x02-\x05]|[]}]q[\0\1]|\([dl]p?\d*\n|c[\w.]+\n[\w.]+\n[(p]": (
        f"it is a pickle, {arrays.NO_PICKLES}"
    ),
    rb"\xff\xfe|\xfe\xff": "it is UTF-16 text; save it as UTF-8",
    rb"\xd0\xcf\x11\xe0": "it is an old Office file; save it as .xlsx",
}
# What libraries raise, and what following a file's own indices and shapes can lead to.
_DAMAGE = (
    *(ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RuntimeError, SyntaxError),
    *(EOFError, OSError, csv.Error, struct.error, TokenError, zipfile.BadZipFile, zlib.error),
)


def read_motion(path: Path | str, overrides: Overrides = NO_OVERRIDES) -> Imported:
    """Any motion file, whatever its name. Raises `InputError` if it cannot be used."""
    path = Path(path)
    check_readable(path)
    try:
        with np.errstate(all="ignore"):  # what is not finite is refused by name
            source = _read(path, overrides)
            choose("person", overrides.person, len(source.contents.people) or 1)
            if overrides.joint_map and source.contents.format not in ("BVH", "glTF"):
                raise InputError(
                    f"a joint map is for BVH and glTF rigs, and this is {source.contents.format}"
                )
            return (
                settle_take(source, overrides)
                if isinstance(source, Take)
                else settle_track(source, overrides)
            )
    except _DAMAGE as error:
        cause = error if isinstance(error, InputError) else f"it is damaged ({type(error).__name__}: {error})"
        raise InputError(" ".join(f"{path.name}: {cause}".split())[:500]) from error


def _read(path: Path, overrides: Overrides) -> Take | Track:
    with path.open("rb") as file:
        head = file.read(2**16)
    text = head.decode("utf-8-sig", "replace").lstrip().lower().replace("\r", "\n")
    if head.startswith(mvnx.GZIP) or mvnx.XML.match(head):
        return mvnx.read(path, overrides)
    for signature, refusal in _REFUSALS.items():
        if re.match(signature, head):
            raise InputError(refusal)
    if path.stat().st_size > MAX_MOTION_BYTES:
        raise InputError(f"it is larger than the limit of {MAX_MOTION_BYTES >> 30} GiB")
    if head.startswith(b"PK"):
        return _read_zip(path, overrides)
    if head.startswith(b"\x93NUMPY"):
        return _read_arrays(arrays.from_npy(path), overrides)
    if head.startswith(gltf_file.MAGIC):
        return gltf.read(gltf_file.Gltf.from_glb(path), overrides)
    if text.startswith(("{", "[")):
        tree = arrays.read_json(path)
        if isinstance(tree, dict) and "asset" in tree:
            return gltf.read(gltf_file.Gltf(tree, path.parent), overrides)
        return _read_arrays(arrays.from_tree(tree), overrides)
    if re.search(r"^[ \t]*(hierarchy\b|root[ \t].*\s*\{)", text, re.M):
        return bvh.read(path, overrides)
    if aria.TIME in text:
        return aria.read(path, overrides)
    if "\0" not in text and tum.ROW.search(text):
        return tum.read(path, overrides)
    raise InputError(
        "it is not a motion: not MVNX, MVN Excel, BVH, glTF, SMPL, joint positions or a camera path"
    )


def _read_zip(path: Path, overrides: Overrides) -> Take:
    with zipfile.ZipFile(path) as archive:
        arrays.check_archive(archive)
        names = archive.namelist()
        if "xl/workbook.xml" in names:
            return mvn_excel.read(path, overrides)
        is_torch = any(name.endswith("/data.pkl") for name in names)
        return _read_arrays(arrays.from_torch(path) if is_torch else arrays.from_npz(archive), overrides)


def _read_arrays(named: arrays.Arrays, overrides: Overrides) -> Take:
    if native.holds(named):
        return native.read(named, overrides)
    named = name_bare_poses(named)
    return smpl.read(named, overrides) if smpl.holds(named) else joints.read(named, overrides)
