"""Telling people from animals, whose rigs use human names too."""

import numpy as np

from egocontrol.motion.retarget.axes import degrees_between
from egocontrol.motion.retarget.topology import distance, not_a_biped
from egocontrol.motion.retarget.world import ANKLES, HIPS, SHOULDERS, Positions, leg_length
from egocontrol.motion.skeleton import Segment


def check_biped(positions: Positions, rests: list[Positions], stands: bool) -> None:
    """People crawl, but a person's rest pose `stands`. With one that does, the legs may be a cartoon's."""
    if not stands and any(map(_is_on_all_fours, [positions, *rests])):
        raise not_a_biped("it stands on four legs")
    torso = distance(positions[:, HIPS].mean(1), positions[:, SHOULDERS].mean(1))
    if not (0.6 if stands else 1.1) * torso < leg_length(positions) < 5 * torso:
        raise not_a_biped("its legs and trunk do not have a person's proportions")


def _is_on_all_fours(positions: Positions) -> bool:
    hips, shoulders = positions[:, HIPS].mean(1), positions[:, SHOULDERS].mean(1)
    legs = positions[:, ANKLES].mean(1) - hips
    arms = positions[:, [Segment.RightHand, Segment.LeftHand]].mean(1) - shoulders
    across_the_trunk = np.abs(degrees_between(legs, hips - shoulders) - 90) < 35
    leg, arm = np.linalg.vector_norm([legs, arms], axis=-1)
    like_pillars = (
        (degrees_between(legs, arms) < 45) & (leg > 0.7 * leg_length(positions)) & (arm > 0.8 * leg)
    )
    return bool(np.mean(across_the_trunk & like_pillars) > 0.5)
