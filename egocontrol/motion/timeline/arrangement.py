"""A timeline whose files have been read."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from egocontrol.errors import InputError
from egocontrol.limits import MAX_FUTURE_SECONDS
from egocontrol.motion.blend_in import start_from
from egocontrol.motion.motion import Motion
from egocontrol.motion.placed import Stance
from egocontrol.motion.sampling import clip_range
from egocontrol.motion.surfaces import Points
from egocontrol.motion.timeline.chain import chain, overlay
from egocontrol.motion.timeline.keys import apply_keys
from egocontrol.motion.timeline.model import Timeline
from egocontrol.motion.timeline.sources import Outset, Recordings, clip_seconds
from egocontrol.timing import FPS

_IDLE = Timeline.of_preset("idle").clips


@dataclass(frozen=True, eq=False)
class Arrangement:
    timeline: Timeline
    recordings: Recordings
    start: float = 0.0
    """The second of the timeline at which the motion starts."""

    @cached_property
    def seconds(self) -> float:
        """To the end of the last clip or key."""
        ends = [
            sum(clip_seconds(clip, self.recordings) for clip in self.timeline.clips or _IDLE),
            *(clip.at + clip_seconds(clip, self.recordings) for clip in self.timeline.upper),
            *(key.time for key in self.timeline.keys),
        ]
        return max(max(ends) - self.start, 1 / FPS)

    def between(self, start: float) -> Self:
        return replace(self, start=self.start + clip_range(start, None, self.seconds)[0])

    def bake(self, stance: Stance, obstacles: Points | None, seconds: float, fps: float = FPS) -> Motion:
        """In the context's world, with frame 0's camera at the stance."""
        timeline, whole = self.timeline, max(self.seconds, seconds) + self.start
        if whole > MAX_FUTURE_SECONDS + 1 / FPS:
            raise InputError(
                f"a timeline lasts at most {MAX_FUTURE_SECONDS} s, not {whole:.0f} s; trim its clips"
            )
        # The next key shapes what comes before it.
        later = [key.time for key in timeline.keys if key.time >= self.start + seconds]
        points = np.empty((0, 3)) if obstacles is None else obstacles
        outset = Outset(stance, points, timeline.mount, np.eye(4))
        frames = round(min(later, default=self.start + seconds) * fps) + 1
        body = chain(timeline.clips or _IDLE, frames, fps, outset, self.recordings)
        for clip in timeline.upper:
            body = overlay(body, clip, outset, self.recordings)
        body = apply_keys(body, timeline.keys)
        times = np.arange(round(seconds * fps) + 1) / fps
        if self.start:
            return start_from(stance, body.sample(self.start + times, fps), timeline.mount)
        return body[: len(times)]
