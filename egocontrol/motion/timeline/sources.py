"""One clip's poses, before it is joined to any other."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Self

import numpy as np

from egocontrol.errors import InputError
from egocontrol.geometry.transforms import camera_angles, invert, rigid, transform_points
from egocontrol.limits import MAX_FUTURE_SECONDS
from egocontrol.motion.kinematics import rest_positions
from egocontrol.motion.limbs import about
from egocontrol.motion.local import mirror_image
from egocontrol.motion.motion import Motion
from egocontrol.motion.mount import Mount
from egocontrol.motion.placed import Stance
from egocontrol.motion.posture import SMALLEST
from egocontrol.motion.presets import DEFAULT_SECONDS, perform, preset
from egocontrol.motion.skeleton import REST_POSITIONS
from egocontrol.motion.surfaces import Points
from egocontrol.motion.timeline import walks
from egocontrol.motion.timeline.model import Clip, Drive, Preset, Recording, Route, Source
from egocontrol.timing import FPS

type Recordings = Mapping[Recording, Motion]

_MIRROR = np.array([1, -1, 1])
_STILL_UPRIGHT = 0.93  # of a body's height: a stride lowers the eyes, but not to a stoop


@dataclass(frozen=True, eq=False)
class Outset:
    """Where a clip begins. Its own world has its first camera over the origin, as a context's has."""

    stance: Stance
    obstacles: Points
    mount: Mount
    T_world_clip: np.ndarray
    smallest: float = SMALLEST
    """As `preset` takes it. After the first clip, the body's size is known."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Outset) and self._content == other._content

    def __hash__(self) -> int:
        return hash(self._content)

    @property
    def _content(self) -> tuple[object, ...]:
        return self.stance, self.mount, self.smallest, self.obstacles.tobytes(), self.T_world_clip.tobytes()

    def moved_to(self, pose: Motion) -> Self:
        camera = self.mount.cameras(pose)[0]
        yaw, pitch, roll = camera_angles(camera[:3, :3])
        T_world_clip = rigid(about("Z", yaw), camera[:3, 3] * [1, 1, 0])
        obstacles = transform_points(invert(T_world_clip) @ self.T_world_clip, self.obstacles)
        smallest = _STILL_UPRIGHT * rest_positions(pose)[0, 2] / REST_POSITIONS[0, 2]
        return type(self)(Stance(camera[2, 3], pitch, roll), obstacles, self.mount, T_world_clip, smallest)

    def mirrored(self) -> Self:
        forward, left, up = self.mount.offset
        return replace(
            self,
            stance=replace(self.stance, roll=-self.stance.roll),
            obstacles=self.obstacles * _MIRROR,
            mount=replace(self.mount, offset=(forward, -left, up)),
        )


def source_seconds(source: Source, recordings: Recordings) -> float | None:
    """None for what has no end of its own."""
    match source:
        case Recording() if recordings[source].seconds * FPS > 0.5:
            return recordings[source].seconds
        case Route():
            return walks.route_seconds(np.array(source.points), source.heading)
        case Drive():
            return (len(source.samples) - 1) / FPS
    return None


def clip_seconds(clip: Clip, recordings: Recordings) -> float:
    """On the timeline."""
    end = clip.end or source_seconds(clip.source, recordings) or clip.start + DEFAULT_SECONDS
    if end <= clip.start:
        raise InputError(f"a clip lasts {end:.2f} s, so it cannot start at {clip.start:g} s")
    return (end - clip.start) / clip.speed


def play(clip: Clip, times: np.ndarray, fps: float, outset: Outset, recordings: Recordings) -> Motion:
    """At these seconds after the clip's start, in its own world."""
    times = clip.start + clip.speed * times
    if isinstance(clip.source, Recording):
        whole = recordings[clip.source]
    else:
        # Whole seconds, so that trimming a clip seldom performs it again.
        seconds = float(np.clip(np.ceil(times[-1]), 1, MAX_FUTURE_SECONDS))
        whole = _performed(clip.source, seconds, outset.mirrored() if clip.mirror else outset)
    played = whole.sample(times, fps)
    return mirror_image(played) if clip.mirror else played


@lru_cache(maxsize=16)
def _performed(source: Preset | Route | Drive, seconds: float, outset: Outset) -> Motion:
    if isinstance(source, Preset):
        return preset(source.name, seconds, outset.stance, outset.obstacles, outset.mount, outset.smallest)
    if isinstance(source, Route):
        points = transform_points(invert(outset.T_world_clip), np.pad(source.points, [(0, 0), (0, 1)]))
        script = partial(walks.walk_through, points=points[:, :2])
    else:
        script = partial(walks.drive, samples=np.array(source.samples))
    return perform(script, seconds, outset.stance, None, outset.mount, outset.smallest)
