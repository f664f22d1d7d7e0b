"""The project file: a zip of `project.json` and the files that it mentions."""

import json
import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, is_zipfile

from pydantic import ValidationError

from egocontrol.errors import InputError
from egocontrol.files import replacing
from egocontrol.limits import MAX_PROJECT_JSON_BYTES, MAX_UPLOAD_BYTES
from egocontrol.motion.timeline import Arrangement
from egocontrol.paths import check_readable
from egocontrol.project.excerpts import FOOTAGE_AFTER, with_excerpts
from egocontrol.project.model import VERSION, Project
from egocontrol.records import Stored, first_fault, stored_in

ENDING = ".egoproj"
_INDEX = "project.json"

type Locate = Callable[[Stored], Path]


def is_project(path: Path) -> bool:
    """By its content; or by its name, so that a damaged one is refused as what it is."""
    try:
        with ZipFile(path) as archive:
            return _INDEX in archive.namelist()
    except (BadZipFile, OSError):
        return path.suffix.lower() == ENDING


def write_project(project: Project, path_of: Locate, path: Path, after: float = FOOTAGE_AFTER) -> None:
    """Each video is cut to its context and `after` seconds more, and loses its metadata."""
    with TemporaryDirectory() as folder, replacing(path) as scratch:
        project, excerpts = with_excerpts(project, path_of, after, Path(folder))
        with ZipFile(scratch, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
            archive.writestr(
                _INDEX, project.model_copy(update={"version": VERSION}).model_dump_json(indent=1)
            )
            for member, file in {_member(file): file for file in stored_in(project)}.items():
                archive.write(excerpts.get(file) or path_of(file), member)


def read_project(path: Path, path_for: Locate) -> Project:
    """Its files are unpacked to where `path_for` says."""
    with _opened(path) as (archive, project):
        for file in stored_in(project):
            _unpack(archive, file, path_for(file))
    return project


def read_arrangement(path: Path) -> Arrangement:
    """A project's motion alone."""
    recordings = {}
    with _opened(path) as (archive, project), TemporaryDirectory() as folder:
        for recording in set(project.timeline.recordings):
            _unpack(archive, recording.file, unpacked := Path(folder, recording.file.safe_name))
            recordings[recording] = recording.read(unpacked).body()
    return Arrangement(project.timeline, recordings)


@contextmanager
def _opened(path: Path) -> Iterator[tuple[ZipFile, Project]]:
    check_readable(path)
    if not is_zipfile(path):
        raise InputError(f"{path.name} is not a project file, or is truncated")
    try:
        with ZipFile(path) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
            if unpacked > MAX_UPLOAD_BYTES or archive.getinfo(_INDEX).file_size > MAX_PROJECT_JSON_BYTES:
                raise InputError(f"{path.name} unpacks to more than a project may hold")
            yield archive, _parsed(archive.read(_INDEX), path.name)
    except (
        BadZipFile,
        KeyError,
        EOFError,
        RuntimeError,
        zlib.error,
        json.JSONDecodeError,
        UnicodeError,
    ) as error:
        raise InputError(f"{path.name} is damaged: {error}") from error


def _parsed(text: bytes, name: str) -> Project:
    tree = json.loads(text)
    version = tree.get("version") if isinstance(tree, dict) else None
    if not isinstance(version, int):
        raise InputError(f"{name} is damaged: it states no format version")
    if version > VERSION:
        raise InputError(
            f"{name} has version {version} of the project format, and this EgoControl reads up to "
            f"{VERSION}; update it to open the file"
        )
    try:
        return Project.model_validate(tree)
    except ValidationError as error:
        raise InputError(f"{name} is damaged: {first_fault(error.errors())}") from None


def _member(file: Stored) -> str:
    return f"files/{file.id}"


def _unpack(archive: ZipFile, file: Stored, path: Path) -> None:
    with archive.open(_member(file)) as packed, replacing(path) as scratch, scratch.open("wb") as copy:
        shutil.copyfileobj(packed, copy)
