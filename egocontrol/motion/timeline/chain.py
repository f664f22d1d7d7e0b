"""Clips joined one after another, and laid over the upper body."""

from collections.abc import Sequence

import numpy as np
from scipy.spatial.transform import Rotation

from egocontrol.geometry.transforms import invert, rigid
from egocontrol.motion.blend_in import start_from
from egocontrol.motion.kinematics import rest_positions
from egocontrol.motion.local import facing, local_rotations, with_local_rotations
from egocontrol.motion.motion import Motion, joined
from egocontrol.motion.sampling import ease, slerp
from egocontrol.motion.skeleton import Segment
from egocontrol.motion.timeline.model import Clip, Overlay, Recording
from egocontrol.motion.timeline.sources import Outset, Recordings, clip_seconds, play

_IS_UPPER = np.array([Segment.L5 <= segment <= Segment.LeftHand for segment in Segment])


def chain(clips: Sequence[Clip], frames: int, fps: float, outset: Outset, recordings: Recordings) -> Motion:
    """Each clip starts where the last one ended, which plays on while it fades out. The last one holds."""
    edges = np.cumsum([0, *(clip_seconds(clip, recordings) for clip in clips)])
    starts = [start for start in np.round(edges[:-1] * fps).astype(int) if start < frames]
    done: list[Motion] = []
    fading = None
    for index, (start, end) in enumerate(zip(starts, [*starts[1:], frames], strict=True)):
        clip, is_last = clips[index], index == len(clips) - 1
        overlap = 1 if is_last else 1 + round(clips[index + 1].blend * fps)
        times = np.arange(end - start + overlap) / fps
        if is_last and clip.end:
            times = np.minimum(times, clip_seconds(clip, recordings))
        if fading is None:
            piece = play(clip, times, fps, outset, recordings)
            piece = piece if _starts_in_place(clip) else start_from(outset.stance, piece, outset.mount)
        else:
            outset = outset.moved_to(fading[:1])
            piece = _sized_as(fading, play(clip, times, fps, outset, recordings))
            T_world_clip = (
                outset.T_world_clip if _starts_in_place(clip) else _ground(fading) @ invert(_ground(piece))
            )
            piece = _cross_fade(fading, piece.transformed(T_world_clip))
        if end > start:
            done.append(piece[: end - start])
        fading = piece[end - start :]
    return joined(done)


def overlay(base: Motion, clip: Overlay, outset: Outset, recordings: Recordings) -> Motion:
    """The clip's upper body on the base's legs. It fades in from its start, and out after its end."""
    seconds, blend, since = clip_seconds(clip, recordings), max(clip.blend, 1e-6), base.times - clip.at
    share = ease(since / blend) * ease(1 - (since - seconds) / blend)
    upper = play(clip, since.clip(0, seconds), base.fps, outset, recordings)
    own = local_rotations(base)
    mixed = Rotation.from_quat(np.where(_IS_UPPER[:, None], local_rotations(upper).as_quat(), own.as_quat()))
    return with_local_rotations(base, slerp(own, mixed, share))


def _starts_in_place(clip: Clip) -> bool:
    """Procedural clips are made for their outset."""
    return not isinstance(clip.source, Recording) and clip.start == 0


def _ground(motion: Motion) -> np.ndarray:
    """The floor under the first pose, facing its way."""
    return rigid(facing(motion[:1])[0], motion.positions[0, 0] * [1, 1, 0])


def _sized_as(model: Motion, motion: Motion) -> Motion:
    """A timeline has one body: the first clip's."""
    scale = rest_positions(model[:1])[0, 2] / rest_positions(motion[:1])[0, 2]
    pelvis = motion.positions[0, 0] * [1 - scale, 1 - scale, 0] + scale * motion.positions[:, 0]
    return Motion.from_bones(pelvis, motion.rotations, model[:1].bone_offsets, motion.fps)


def _cross_fade(old: Motion, new: Motion) -> Motion:
    count = min(len(old), len(new)) - 1
    if count == 0:
        return new
    return joined([old[:count].blend(new[:count], ease(np.arange(count) / count)), new[count:]])
