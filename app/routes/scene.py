"""The context: its frames, its scene in 3D, and the footage and motion that go with it."""

import numpy as np
from fastapi import APIRouter

from egocontrol.app.jobs import model_lock
from egocontrol.app.packing import packed, picture_url
from egocontrol.app.scene_mesh import Patch, scene_patches
from egocontrol.app.workspace import Visit
from egocontrol.errors import InputError
from egocontrol.limits import MAX_PAGE_SECONDS
from egocontrol.motion.mount import Mount
from egocontrol.motion.placed import Stance
from egocontrol.motion.timeline import Recording
from egocontrol.project import ContextChoice, alignment
from egocontrol.records import Record, Stored
from egocontrol.timing import FPS
from egocontrol.video import centre_square, check_clip, read_after, read_clip, write_video

router = APIRouter()

_RAY_CELLS = 32
_ALIGNED_SECONDS = 10  # on each side of the moment


class Frame(Record):
    picture: str
    seconds: float
    """The whole clip's: 0 for a photo."""


class Scene(Record):
    lens: str
    stance: Stance
    rays: str
    """A square grid from corner to corner of the centre square, in the camera's axes."""
    patches: list[Patch]


class Pairing(Record):
    context: ContextChoice
    recording: Recording
    mount: Mount


class Match(Record):
    offset: float
    agreement: float


class Excerpt(Record):
    context: ContextChoice
    seconds: float


@router.post("/frame")
def frame(choice: ContextChoice, work: Visit) -> Frame:
    """Decoded here, so that any codec works."""
    path = work.context_path(choice)
    (picture,) = read_clip(path, choice.at, seconds=0, short_side=270)
    return Frame(picture=picture_url(picture), seconds=check_clip(path))


@router.post("/scene")
def scene(choice: ContextChoice, work: Visit) -> Scene:
    context, side = work.context(choice), np.linspace(-1, 1, _RAY_CELLS + 1)
    with model_lock:
        patches = scene_patches(context)
    rays = context.lens.unproject(np.stack(np.meshgrid(side, side), -1))
    return Scene(lens=str(context.lens), stance=context.stance, rays=packed(rays), patches=patches)


@router.post("/align")
def align(pairing: Pairing, work: Visit) -> Match:
    path, motion = work.context_path(pairing.context), work.imported(pairing.recording)[1]
    length = check_clip(path)
    at = length if pairing.context.at is None else pairing.context.at
    # A whole number of frames after the moment, so that the moment's own frame is among those aligned.
    end = at + int(min(length - at, _ALIGNED_SECONDS) * FPS) / FPS
    frames = read_clip(path, end, 2 * _ALIGNED_SECONDS, alignment.SIDE)
    start, agreement = alignment.align(frames, pairing.mount.cameras(motion.resample(FPS)))
    return Match(offset=start + (len(frames) - 1) / FPS - end, agreement=agreement)


@router.post("/truth")
def truth(excerpt: Excerpt, work: Visit) -> Stored:
    """What really followed."""
    count = round(min(excerpt.seconds, MAX_PAGE_SECONDS) * FPS)
    frames = read_after(work.context_path(excerpt.context), excerpt.context.at, count, short_side=360)
    if not len(frames):
        raise InputError("no footage follows this moment")
    file, path = work.new("truth.mp4")
    write_video(centre_square(frames, 360), path)
    return file
