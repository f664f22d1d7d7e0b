"""What is on offer, and what the page must know of the body."""

from functools import cache

from fastapi import APIRouter

from egocontrol.app.packing import picture_url
from egocontrol.app.workspace import Visit
from egocontrol.assets import ASSETS
from egocontrol.examples import examples
from egocontrol.limits import MAX_FUTURE_SECONDS, MAX_TAKES, MAX_UPLOAD_BYTES
from egocontrol.motion.joint_limits import BONE_AXES, LIMITS
from egocontrol.motion.presets import PRESETS
from egocontrol.motion.skeleton import MIRRORED, PARENTS, REST_POSITIONS, Segment
from egocontrol.motion.timeline.model import Pose
from egocontrol.motion.timeline.poses import pose_library
from egocontrol.project import ContextChoice, Project
from egocontrol.records import Record
from egocontrol.timing import FPS, FUTURE_FRAMES
from egocontrol.video import centre_square, read_clip

SAMPLE_MOTIONS = ASSETS / "motions"
OPENING_TAKE = "00000000"
"""The id of the finished example's result."""
router = APIRouter()


class Joint(Record):
    name: str
    parent: int
    twin: int
    axis: int
    """Along which its bone runs."""
    limits: list[tuple[float, float]]


class ExampleCard(Record):
    name: str
    title: str
    thumbnail: str


class Catalog(Record):
    examples: list[ExampleCard]
    presets: list[str]
    models: list[str]
    samples: list[str]
    """Motion files to try."""
    blank: Project
    joints: list[Joint]
    poses: dict[str, Pose]
    pelvis_height: float = float(REST_POSITIONS[Segment.Pelvis, 2])
    """Of the body that the poses were made for."""
    opening_take: str = OPENING_TAKE
    fps: int = FPS
    chunk_seconds: float = FUTURE_FRAMES / FPS
    max_seconds: int = MAX_FUTURE_SECONDS
    max_takes: int = MAX_TAKES
    max_upload_bytes: int = MAX_UPLOAD_BYTES


@router.post("/catalog")
def catalog(work: Visit) -> Catalog:
    return Catalog(
        examples=_cards(),
        presets=list(PRESETS),
        models=list(work.models),
        samples=sorted(path.name for path in SAMPLE_MOTIONS.iterdir()),
        blank=Project(context=ContextChoice(source=next(iter(examples())))),
        joints=joints(),
        poses=pose_library(),
    )


def joints() -> list[Joint]:
    return [
        Joint(name=s.name, parent=PARENTS[s], twin=MIRRORED[s], axis=BONE_AXES[s], limits=LIMITS[s].tolist())
        for s in Segment
    ]


@cache
def _cards() -> list[ExampleCard]:
    return [
        ExampleCard(
            name=name,
            title=example.title,
            thumbnail=picture_url(centre_square(read_clip(example.path, seconds=0, short_side=160), 160)[0]),
        )
        for name, example in examples().items()
    ]
