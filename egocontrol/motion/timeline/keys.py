"""Keys on top of the clips. A key holds the segments that it poses; the others follow the clips."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.spatial.transform import Rotation

from egocontrol.motion.foot_lock import FEET, THIGHS, lock_feet
from egocontrol.motion.local import facing, local_rotations, with_local_rotations
from egocontrol.motion.motion import Motion
from egocontrol.motion.sampling import ease, lerp, neighbours, slerp
from egocontrol.motion.skeleton import Segment
from egocontrol.motion.timeline.model import Easing, Key, Pose

_EASINGS: dict[Easing, Callable[[np.ndarray], np.ndarray]] = {
    "smooth": ease,
    "linear": lambda share: share,
    "in": lambda share: share**2,
    "out": lambda share: share * (2 - share),
    "hold": np.floor,
}


def apply_keys(base: Motion, keys: Sequence[Key]) -> Motion:
    """Frame 0 stays as it is, and the last key holds."""
    if not keys:
        return base
    keys = sorted({key.time: key for key in keys}.values(), key=lambda key: key.time)
    poses, times = [Pose(), *keys], np.array([0, *(key.time for key in keys)])
    before, after, share = neighbours(times, base.times)
    easings = np.array([key.easing for key in keys])[after - 1]
    share = np.select([easings == name for name in _EASINGS], [curve(share) for curve in _EASINGS.values()])
    posed = _between(base, poses, before, after, share)
    if not any(map(_moves_legs, keys)):
        return posed

    # Legs that only turned from key to key would drag their feet, so the feet's own moves are blended.
    every = np.arange(len(poses))
    under = base.sample(times)
    over = _between(under, poses, every, every, np.zeros(len(every)))
    steps = (over.positions - under.positions)[:, FEET] @ facing(under)
    turns = _feet(under).inv() * _feet(over)
    ankles = base.positions[:, FEET] + lerp(steps[before], steps[after], share) @ facing(base).mT
    return lock_feet(posed, ankles, (_feet(base) * slerp(turns[before], turns[after], share)).as_matrix())


def _between(
    base: Motion, poses: list[Pose], before: np.ndarray, after: np.ndarray, share: np.ndarray
) -> Motion:
    held = np.array(
        [[pose.rotations.get(segment.name, [0] * 4) for segment in Segment] for pose in poses], float
    )
    free = local_rotations(base).as_quat(scalar_first=True)
    start, end = (
        Rotation.from_quat(np.where(held[index].any(-1, keepdims=True), held[index], free), scalar_first=True)
        for index in (before, after)
    )
    shifts = np.array([pose.shift for pose in poses], float)
    shift = np.matvec(facing(base), lerp(shifts[before], shifts[after], share))
    return with_local_rotations(base, slerp(start, end, share), shift)


def _moves_legs(key: Key) -> bool:
    return any(key.shift) or any(not 0 < Segment[name] < THIGHS[0] for name in key.rotations)


def _feet(motion: Motion) -> Rotation:
    return Rotation.from_quat(motion.quaternions[:, FEET], scalar_first=True)
