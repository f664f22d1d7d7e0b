"""A visitor's files, and the project file that holds them all."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import FileResponse

from egocontrol.app.workspace import Visit
from egocontrol.errors import InputError
from egocontrol.files import replacing
from egocontrol.limits import MAX_UPLOAD_BYTES
from egocontrol.project import ENDING, Project, read_project, write_project
from egocontrol.records import Stored, stored_in

router = APIRouter()


@router.post("/upload")
async def upload(file: Annotated[Stored, Query()], request: Request, work: Visit) -> Stored:
    with replacing(work.path_for(file)) as scratch, scratch.open("wb") as copy:
        async for piece in request.stream():
            copy.write(piece)
            if copy.tell() > MAX_UPLOAD_BYTES:
                raise InputError(f"an upload is at most {MAX_UPLOAD_BYTES >> 30} GiB")
    return file


@router.post("/download")
def download(file: Stored, work: Visit) -> FileResponse:
    return FileResponse(work.path(file), media_type="application/octet-stream")


@router.post("/save")
def save(project: Project, work: Visit) -> Stored:
    for file in stored_in(project):
        work.path(file)
    saved, path = work.new((project.name[:200] or "project") + ENDING)
    write_project(project, work.path, path)
    return saved


@router.post("/open")
def open_project(file: Stored, work: Visit) -> Project:
    return read_project(work.path(file), work.path_for)


@router.post("/upgrade")
def upgrade(project: Project) -> Project:
    """What a browser kept from an earlier release, with the fields that are new since."""
    return project
