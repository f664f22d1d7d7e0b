"""Which of a rig's joints each XSens segment starts at: by name, then by place in the skeleton."""

from collections.abc import Mapping

import numpy as np

from egocontrol.errors import InputError
from egocontrol.geometry.transforms import normalize
from egocontrol.motion.retarget.names import Name, map_by_name
from egocontrol.motion.retarget.rig import Poses, Rig
from egocontrol.motion.retarget.topology import (
    Limb,
    Points,
    distance,
    find_head,
    find_limbs,
    longest_chain,
    not_a_biped,
    reaches,
)
from egocontrol.motion.retarget.world import ANKLES, HIPS, SHOULDERS, SPINE
from egocontrol.motion.skeleton import Segment

type JointMap = dict[Segment, int]
"""Spine, neck, collar and toe segments are left out where the rig has no joint for them."""

_LIMBS = [[Segment(start + step) for step in range(3)] for start in HIPS + SHOULDERS]


def has_xsens_names(rig: Rig) -> bool:
    return {segment.name.lower() for segment in Segment} <= {name.lower() for name in rig.names}


def map_joints(rig: Rig, sample: Poses, given: Mapping[str, str]) -> JointMap:
    chosen = {_segment(segment): _joint(rig, joint) for segment, joint in given.items()}
    if has_xsens_names(rig):
        return {segment: _joint(rig, segment.name) for segment in Segment} | chosen
    points = sample.positions
    named = map_by_name(rig)
    limbs = _limbs(rig, points, named | chosen, chosen)
    found = {
        segment: joint
        for triple, limb in zip(_LIMBS, limbs, strict=True)
        for segment, joint in zip(triple, limb, strict=True)
    }
    head = (named | chosen).get(Segment.Head)
    found[Segment.Head] = find_head(rig, points, limbs[:2], limbs[2:]) if head is None else head
    found[Segment.Pelvis] = _pelvis(rig, sample, found, named.get(Segment.Pelvis))
    found |= _trunk(rig, points, found | chosen, named.get(Segment.Neck))
    found |= _collars_and_toes(rig, points, found, named)
    return dict(sorted((found | chosen).items()))


def spine_joints(rig: Rig, joints: JointMap) -> list[int]:
    """From above the pelvis to below the neck, or below the head if there is no neck."""
    below = set(rig.lineage(joints[Segment.Pelvis]))
    top = joints.get(Segment.Neck, joints[Segment.Head])
    return [joint for joint in rig.lineage(top)[:-1] if joint not in below]


def _limbs(rig: Rig, points: Points, named: JointMap, chosen: JointMap) -> list[Limb]:
    """Right leg, left leg, right arm, left arm."""

    def by_name(triple: list[Segment]) -> Limb | None:
        if not all(segment in named for segment in triple):
            return None
        a, b, c = (named[segment] for segment in triple)
        upper, lower = distance(points[:, a], points[:, b]), distance(points[:, b], points[:, c])
        in_order = b not in rig.lineage(a) and c not in rig.lineage(b)  # Leg1 and Leg2 are both `Leg`
        return (
            (a, b, c) if (in_order and 0.4 * lower < upper < 2.5 * lower) or chosen.keys() & triple else None
        )

    limbs = [by_name(triple) for triple in _LIMBS]
    if all(limbs):
        return list(filter(None, limbs))
    legs, arms = find_limbs(rig, points)
    across = [points[:, pair[1][0]] - points[:, pair[0][0]] for pair in (legs, arms)]
    if np.vecdot(*across).mean() < 0:
        arms.reverse()
    if _is_left_first(rig, points, legs, arms, named):
        legs, arms = legs[::-1], arms[::-1]
    return [limb or shaped for limb, shaped in zip(limbs, legs + arms, strict=True)]


def _is_left_first(rig: Rig, points: Points, legs: list[Limb], arms: list[Limb], named: JointMap) -> bool:
    """By any name that has a side. Failing that, knees and toes point forward."""
    sides = {joint: segment.name for segment, joint in named.items()}
    for joint in legs[0] + arms[0]:
        side = sides.get(joint) or Name.parse(rig.names[joint]).side or ""
        if side.startswith(("Left", "Right")):
            return side.startswith("Left")
    reach = reaches(rig, points)
    hips, knees, ankles = (points[:, joints] for joints in map(list, zip(*legs, strict=True)))
    toes = points[:, [longest_chain(rig, leg[2], reach)[-1] for leg in legs]]
    to_left = np.cross(knees - hips, ankles - knees) + np.cross(toes - ankles, ankles - knees)
    return bool(np.vecdot(to_left.sum(1), hips[:, 0] - hips[:, 1]).mean() > 0)


def _pelvis(rig: Rig, sample: Poses, found: JointMap, named: int | None) -> int:
    """The joint that carries the hips. It is not always their parent: 3ds Max hangs legs from the spine."""
    hips = sample.positions[:, [found[hip] for hip in HIPS]]
    width = max(distance(hips[:, 0], hips[:, 1]), 1e-9)
    right, left = (set(rig.lineage(found[hip])[:-1]) for hip in HIPS)
    candidates = (right & left) | set(rig.lineage(found[Segment.Head])[:-1])
    if not candidates:
        raise not_a_biped("nothing joins its legs to its head")

    def badness(joint: int) -> tuple[int, bool, float, int]:
        place = sample.positions[:, joint]
        held = np.vecmat(hips - place[:, None], normalize(sample.axes[:, joint, None].mT).mT)
        wobble = int(held.std(0).max() / (0.02 * width))
        return wobble, joint != named, round(distance(place, hips.mean(1)) / width, 2), joint

    return min(candidates, key=badness)


def _trunk(rig: Rig, points: Points, found: JointMap, named_neck: int | None) -> JointMap:
    """The neck starts just above the shoulders. The spine is mapped only if it has our four joints."""
    hips, shoulders = (points[:, [found[each] for each in pair]].mean(1) for pair in (HIPS, SHOULDERS))
    torso = max(distance(hips, shoulders), 1e-9)
    rise = {joint: distance(points[:, joint], hips) / torso for joint in spine_joints(rig, found)}
    necks = [joint for joint in rise if rise[joint] > 0.92]
    trunk: JointMap = {}
    if necks:
        nearest = min(necks, key=lambda joint: abs(rise[joint] - 1.12))
        trunk[Segment.Neck] = named_neck if named_neck in necks else nearest
    spine = spine_joints(rig, trunk | found)
    is_spaced = min(np.diff([0, *(rise[joint] for joint in spine)]), default=0) > 0.03
    if len(spine) == len(SPINE) and is_spaced and spine[-1] in rig.lineage(found[Segment.LeftUpperArm]):
        trunk |= dict(zip(SPINE, spine, strict=True))
    return trunk


def _collars_and_toes(rig: Rig, points: Points, found: JointMap, named: JointMap) -> JointMap:
    ends: JointMap = {}
    width = distance(*(points[:, found[shoulder]] for shoulder in SHOULDERS))
    for shoulder, other in (SHOULDERS, SHOULDERS[::-1]):
        shared = rig.lineage(found[other])
        for joint in reversed([joint for joint in rig.lineage(found[shoulder])[:-1] if joint not in shared]):
            if 0.1 * width < distance(points[:, joint], points[:, found[shoulder]]) < 0.7 * width:
                ends[Segment(shoulder - 1)] = joint
    reach = reaches(rig, points)
    for ankle in ANKLES:
        toe, place = Segment(ankle + 1), points[:, found[ankle]]
        shin = distance(place, points[:, found[Segment(ankle - 1)]])
        for candidate in (named.get(toe), *longest_chain(rig, found[ankle], reach)):
            if candidate is not None and 0.15 * shin < distance(points[:, candidate], place) < shin:
                ends.setdefault(toe, candidate)
    return ends


def _segment(name: str) -> Segment:
    for segment in Segment:
        if segment.name.lower() == name.lower():
            return segment
    raise InputError(f"the joint map names {name!r}, but the segments are {', '.join(Segment.__members__)}")


def _joint(rig: Rig, name: str) -> int:
    for names in (list(rig.names), [each.rpartition(":")[2].lower() for each in rig.names]):
        for spelling in filter(None, (name, name.lower())):
            if spelling in names:
                return names.index(spelling)
    raise InputError(f"the joint map names {name!r}, but the rig has no such joint")
