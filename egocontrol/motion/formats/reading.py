"""Telling a file's format from its content, and reading it."""

import zipfile
import zlib
from pathlib import Path

from egocontrol.errors import InputError
from egocontrol.limits import MAX_MOTION_BYTES
from egocontrol.motion.formats import arrays, mvnx, native, tum
from egocontrol.motion.formats.imported import Imported, import_take, import_track
from egocontrol.motion.formats.overrides import NO_OVERRIDES, Overrides
from egocontrol.motion.formats.take import Take, Track


def read_motion(path: Path | str, overrides: Overrides = NO_OVERRIDES) -> Imported:
    """Any motion file, whatever its name."""
    path = Path(path)
    try:
        source = _read(path, overrides)
        return import_take(source, overrides) if isinstance(source, Take) else import_track(source, overrides)
    except (OSError, ValueError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"{path.name}: {error}") from None


def _read(path: Path, overrides: Overrides) -> Take | Track:
    with path.open("rb") as file:
        head = file.read(2**16)
    if head.startswith(mvnx.GZIP) or b"<mvnx" in head:
        return mvnx.read(path, overrides)
    if path.stat().st_size > MAX_MOTION_BYTES:
        raise InputError(f"it is larger than the limit of {MAX_MOTION_BYTES >> 30} GiB")
    if head.startswith(b"PK"):
        with zipfile.ZipFile(path) as archive:
            arrays.check_archive(archive)
            return native.read(arrays.from_npz(archive), overrides)
    return tum.read(path, overrides)
