"""Checks on the paths that users give, made before any work."""

import os
from collections.abc import Collection
from pathlib import Path
from tempfile import TemporaryDirectory

from egocontrol.errors import InputError


def name_or_path(given: str | Path, names: Collection[str], kind: str) -> str | Path:
    """A string is one of `names` if it can be, and else a path. A `Path` is a path."""
    if isinstance(given, str) and given in names:
        return given
    if isinstance(given, str) and Path(given).stem == given and not Path(given).exists():
        raise InputError(f"{given!r} is neither a file nor one of the {kind}, which are {', '.join(names)}")
    check_readable(Path(given))
    return Path(given)


def check_readable(path: Path) -> None:
    if not path.is_file():
        state = (
            "is a folder" if path.is_dir() else "is not a regular file" if path.exists() else "does not exist"
        )
        raise InputError(f"{path} {state}")
    try:
        with path.open("rb") as file:
            empty = not file.read(1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    if empty:
        raise InputError(f"{path.name} is empty")


def check_writable(path: Path, *inputs: Path) -> None:
    """`path` can be written, and doing so would destroy none of `inputs`."""
    if path.exists():
        if not path.is_file():
            raise InputError(
                f"cannot write {path}: it is {'a folder' if path.is_dir() else 'not a regular file'}"
            )
        if any(source.exists() and path.samefile(source) for source in inputs):
            raise InputError(f"cannot write {path}: it is also an input")
        if not os.access(path, os.W_OK):
            raise InputError(f"cannot write {path}: it is read-only")
    if not path.parent.is_dir():
        raise InputError(f"cannot write {path}: there is no folder {path.parent}")
    try:
        with TemporaryDirectory(dir=path.parent, prefix=".partial-") as folder:
            Path(folder, path.name).touch()
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error
