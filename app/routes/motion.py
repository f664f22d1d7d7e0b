"""The motion: importing it, baking its timeline, dressing it and exporting it."""

from functools import lru_cache
from typing import Annotated

import numpy as np
from fastapi import APIRouter
from pydantic import Field

from egocontrol.app.jobs import model_lock
from egocontrol.app.packing import packed
from egocontrol.app.workspace import Visit, Workspace
from egocontrol.body.export import export_motion
from egocontrol.body.outfit import DEFAULT_OUTFIT
from egocontrol.body.skinning import strongest
from egocontrol.body.smplx import wearer_body
from egocontrol.geometry.transforms import rigid
from egocontrol.limits import MAX_FUTURE_SECONDS
from egocontrol.motion.camera_path import CameraPath
from egocontrol.motion.formats import format_for
from egocontrol.motion.kinematics import rest_positions
from egocontrol.motion.motion import Motion
from egocontrol.motion.place import enters_surface_at
from egocontrol.motion.placed import Stance
from egocontrol.motion.sampling import future_times
from egocontrol.motion.surfaces import Points
from egocontrol.motion.timeline import Recording, Timeline
from egocontrol.motion.timeline.keys import apply_keys
from egocontrol.motion.timeline.model import Vector
from egocontrol.motion.timeline.sources import source_seconds
from egocontrol.project import ContextChoice
from egocontrol.records import Name, Record, Stored
from egocontrol.scene.obstacles import obstacles
from egocontrol.timing import FPS

router = APIRouter()

_SPARE_SECONDS = 2  # past the end, where the next key can go


class ImportReport(Record):
    lines: list[str]
    seconds: float
    people: int
    animations: int
    joint_map: dict[str, str]


class Staging(Record):
    context: ContextChoice | None
    """None while the page is waiting for its scene."""
    timeline: Timeline
    seconds: float | None


class Baked(Record):
    seconds: float
    """The timeline's own length. The poses go on for longer."""
    source_seconds: list[float | None]
    """For each clip, and then each upper-body clip."""
    rest: list[Vector]
    poses: str
    """For each frame and segment, a position and an xyzw quaternion."""
    unkeyed_pelvis: str
    camera_segment: int
    T_segment_camera: list[float]
    enters_surface_at: float | None


class Fitting(Record):
    timeline: Timeline
    rest: Annotated[list[Vector], Field(min_length=23, max_length=23)]


class Figure(Record):
    """The body's mesh in the rest pose."""

    points: str
    normals: str
    colours: str
    joints: str
    weights: str
    faces: str
    headless_faces: str


class Export(Staging):
    name: Name
    """Its ending chooses the format."""


@router.post("/import")
def import_motion(recording: Recording, work: Visit) -> ImportReport:
    imported, body = work.imported(recording)
    report = imported.report
    return ImportReport(
        lines=report.lines(),
        seconds=body.seconds,
        people=len(report.people),
        animations=len(report.animations),
        joint_map=dict(report.joint_map),
    )


@router.post("/bake")
def bake(staging: Staging, work: Visit) -> Baked:
    timeline = staging.timeline
    arrangement = work.arrangement(timeline)
    shown = _SPARE_SECONDS * (np.ceil(max(arrangement.seconds, staging.seconds or 0) / _SPARE_SECONDS) + 1)
    unkeyed = _unkeyed(
        work, staging.context, timeline.model_copy(update={"keys": ()}), min(shown, MAX_FUTURE_SECONDS)
    )
    body = apply_keys(unkeyed, timeline.keys)
    return Baked(
        seconds=arrangement.seconds,
        source_seconds=[
            source_seconds(clip.source, arrangement.recordings) for clip in (*timeline.clips, *timeline.upper)
        ],
        rest=rest_positions(body[:1]).round(3).tolist(),
        poses=packed(_poses(body)),
        unkeyed_pelvis=packed(_poses(unkeyed)[:, 0]),
        camera_segment=timeline.mount.segment,
        T_segment_camera=timeline.mount.T_segment_camera.ravel().tolist(),
        enters_surface_at=enters_surface_at(timeline.mount.cameras(body), _ground(work, staging.context)[1]),
    )


@router.post("/figure")
def figure(fitting: Fitting, work: Visit) -> Figure:
    body = wearer_body(work.offer.smplx, work.shape(fitting.timeline))
    points, normals = body.skin(rigid(np.eye(3), np.array(fitting.rest)))
    joints, weights = strongest(body.weights)
    return Figure(
        points=packed(points),
        normals=packed(normals),
        colours=packed(body.colours(DEFAULT_OUTFIT)),
        joints=packed(joints, "u1"),
        weights=packed(weights),
        faces=packed(body.faces, "<u4"),
        headless_faces=packed(body.headless_faces, "<u4"),
    )


@router.post("/export")
def export(order: Export, work: Visit) -> Stored:
    """At the highest rate of the timeline's recordings; but P is as the model takes it."""
    arrangement = work.arrangement(order.timeline)
    file, path = work.new(order.name)
    rates = [motion.fps for motion in arrangement.recordings.values() if format_for(path) != "pose"]
    seconds = future_times(order.seconds)[-1] if order.seconds else arrangement.seconds
    body = arrangement.bake(*_ground(work, order.context), seconds, max(rates, default=FPS))
    cameras = CameraPath(order.timeline.mount.cameras(body), body.times)
    motion = cameras if format_for(path) == "tum" else body
    export_motion(motion, path, shape=work.shape(order.timeline), smplx=work.offer.smplx)
    return file


@lru_cache(maxsize=64)
def _ground(work: Workspace, choice: ContextChoice | None) -> tuple[Stance, Points | None]:
    """Kept apart from the context, which is large, so that an edit never waits for the model."""
    if choice is None:
        return Stance(), None
    with model_lock:
        context = work.context(choice)
        return context.stance, obstacles(context)


@lru_cache(maxsize=8)
def _unkeyed(work: Workspace, choice: ContextChoice | None, timeline: Timeline, seconds: float) -> Motion:
    return work.arrangement(timeline).bake(*_ground(work, choice), seconds)


def _poses(motion: Motion) -> np.ndarray:
    return np.concatenate([motion.positions, np.roll(motion.quaternions, -1, -1)], -1)
