"""Finding a biped's limbs and head from the shape of its skeleton alone."""

from itertools import combinations
from typing import NamedTuple

import numpy as np
from jaxtyping import Float

from egocontrol.errors import InputError
from egocontrol.motion.retarget.axes import degrees_between
from egocontrol.motion.retarget.rig import Rig

type Points = Float[np.ndarray, "time joint 3"]
type Limb = tuple[int, int, int]
"""Hip, knee and ankle, or shoulder, elbow and wrist."""

_MAX_BRANCHES = 32
_MAX_LIMB_JOINTS = 12


class _Fork(NamedTuple):
    reach: float
    joint: int
    branches: tuple[int, int]


def not_a_biped(reason: str) -> InputError:
    return InputError(f"the rig is not a biped: {reason}. If it is one, name its joints with --joint-map")


def distance(a: np.ndarray, b: np.ndarray) -> float:
    """The usual distance between two moving points."""
    return float(np.median(np.linalg.vector_norm(a - b, axis=-1)))


def find_limbs(rig: Rig, points: Points) -> tuple[list[Limb], list[Limb]]:
    """Two legs and two arms, in no order of sides: the two longest pairs of branches that match."""
    reach = reaches(rig, points)
    forks = sorted(filter(None, (_fork(rig, joint, reach) for joint in range(len(reach)))), reverse=True)
    if not forks:
        raise not_a_biped("it has no pair of limbs")
    first = forks[0]
    taken = {joint for branch in first.branches for joint in rig.subtree(branch)}
    second = next((fork for fork in forks[1:] if fork.joint not in taken), None)
    if second is None or second.reach < 0.3 * first.reach:
        raise not_a_biped("it has only one pair of limbs")
    legs, arms = (second, first) if second.joint in rig.lineage(first.joint) else (first, second)
    limbs = [_limb(longest_chain(rig, branch, reach), points) for branch in legs.branches + arms.branches]
    return limbs[:2], limbs[2:]


def find_head(rig: Rig, points: Points, legs: list[Limb], arms: list[Limb]) -> int:
    """The last joint of the chain that rises between the shoulders, before it ends or fans out."""
    hips, shoulders = (points[:, [limb[0] for limb in pair]].mean(1) for pair in (legs, arms))
    torso = distance(hips, shoulders)
    right, left = (set(rig.lineage(arm[0]) + rig.subtree(arm[0])) for arm in arms)
    in_arms = right ^ left
    near = np.median(np.linalg.vector_norm(points - shoulders[:, None], axis=-1), axis=0) < 0.58 * torso
    above = np.median(np.linalg.vector_norm(points - hips[:, None], axis=-1), axis=0) > 0.98 * torso
    necks = [
        joint for joint in map(int, np.flatnonzero(near & above)) if rig.names[joint] and joint not in in_arms
    ]
    if not necks:
        raise not_a_biped("it has no head")
    head = max(necks, key=lambda joint: len(rig.subtree(joint)))
    while (
        len(onward := [child for child in rig.children[head] if child not in in_arms]) == 1
        and onward[0] in necks
    ):
        head = onward[0]
    return head


def reaches(rig: Rig, points: Points) -> list[float]:
    """For each joint, the length of its own bone and of the longest chain below it."""
    bones = np.median(np.linalg.vector_norm(points - points[:, rig.parents], axis=-1), axis=0)
    reach = [0.0] * len(bones)
    for joint in reversed(range(len(bones))):
        reach[joint] = bones[joint] + max((reach[child] for child in rig.children[joint]), default=0)
    return reach


def longest_chain(rig: Rig, joint: int, reach: list[float]) -> list[int]:
    joints = [joint]
    while children := rig.children[joints[-1]]:
        joints.append(max(children, key=reach.__getitem__))
    return joints


def _fork(rig: Rig, joint: int, reach: list[float]) -> _Fork | None:
    """The longest two branches at a joint that are alike in length and in number of joints."""
    long = [child for child in rig.children[joint] if len(longest_chain(rig, child, reach)) >= 3]
    sizes = {child: len(rig.subtree(child)) for child in long[:_MAX_BRANCHES]}
    forks = [
        _Fork(min(reach[a], reach[b]), joint, (a, b))
        for a, b in combinations(sizes, 2)
        if abs(reach[a] - reach[b]) < 0.12 * reach[a] and abs(sizes[a] - sizes[b]) <= 1 + 0.2 * sizes[a]
    ]
    return max(forks, default=None)


def _limb(joints: list[int], points: Points) -> Limb:
    """Two long bones of about one length. A bone may pass through twist joints, which never bend."""
    joints = joints[:_MAX_LIMB_JOINTS]
    path = points[:, joints]
    along = np.append(0, np.median(np.linalg.vector_norm(np.diff(path, axis=1), axis=-1), axis=0).cumsum())

    def is_straight(start: int, end: int) -> bool:
        span = np.linalg.vector_norm(path[:, end] - path[:, start], axis=-1)
        return bool(span.min() > 0.99 * (along[end] - along[start]) and np.ptp(span) < 1e-3 * span.min())

    def merit(triple: tuple[int, ...]) -> float:
        a, b, c = triple
        bends = degrees_between(path[:, b] - path[:, a], path[:, c] - path[:, b]).max() > 10
        if c - a > 2 and not (bends and is_straight(a, b) and is_straight(b, c)):
            return -np.inf
        upper, lower = along[b] - along[a], along[c] - along[b]
        return float(upper + lower - 2 * abs(upper - 1.08 * lower))

    a, b, c = max(combinations(range(len(joints)), 3), key=merit)
    return joints[a], joints[b], joints[c]
