"""Legs that join the hips to given feet."""

from dataclasses import dataclass

import numpy as np
from jaxtyping import Float

from egocontrol.motion.limbs import SIDES, about, mirrored, solve_limb
from egocontrol.motion.skeleton import REST_POSITIONS, Segment
from egocontrol.motion.trunk import Trunk

_HIP, _KNEE, _ANKLE, _BALL = REST_POSITIONS[Segment.LeftUpperLeg :]
_THIGH, _SHIN = _HIP[2] - _KNEE[2], _KNEE[2] - _ANKLE[2]
_HEEL = 0.06  # metres behind the ankle
_TOE_OUT = 0.1


@dataclass(frozen=True, eq=False)
class Feet:
    prints: Float[np.ndarray, "time side 3"]
    """Where each foot would rest flat: its ankle's x and y, and its heading."""
    lift: Float[np.ndarray, "time side"]
    pitch: Float[np.ndarray, "time side"]
    """Positive raises the heel about the ball of the foot; negative raises the toes about the heel."""

    @property
    def rotations(self) -> Float[np.ndarray, "time side 3 3"]:
        return self._flat @ about("Y", self.pitch)

    @property
    def toe_rotations(self) -> Float[np.ndarray, "time side 3 3"]:
        """Toes stay flat on the floor until the foot leaves it."""
        return self._flat @ about("Y", np.minimum(self.pitch, 10 * self.lift))

    @property
    def _flat(self) -> np.ndarray:
        return about("Z", self.prints[..., 2] + _TOE_OUT * SIDES)

    def ankles(self, scale: float) -> Float[np.ndarray, "time side 3"]:
        resting = np.concatenate([self.prints[..., :2], self.lift[..., None] + scale * _ANKLE[2]], -1)
        pivot = np.where(self.pitch[..., None] > 0, _BALL - _ANKLE, [-_HEEL, 0, -_ANKLE[2]])
        return resting + scale * np.matvec(self._flat - self.rotations, pivot)


def prints_under(
    ground: Float[np.ndarray, "time 2"], heading: Float[np.ndarray, " time"], scale: float
) -> Float[np.ndarray, "time side 3"]:
    """The prints of feet side by side on either side of a point."""
    prints = scale * mirrored(0, 0.1, 0) @ about("Z", heading).mT
    return prints + np.column_stack([ground, heading])[:, None]


def overreach(trunk: Trunk, feet: Feet) -> Float[np.ndarray, " time"]:
    """How far the hips must sink for both legs to reach their feet."""
    reach = feet.ankles(trunk.scale) - _hips(trunk)
    drop = np.sqrt(np.maximum((trunk.scale * (_THIGH + _SHIN)) ** 2 - (reach[..., :2] ** 2).sum(-1), 0))
    return np.maximum(-reach[..., 2] - drop, 0).max(1)


def leg_rotations(trunk: Trunk, feet: Feet) -> Float[np.ndarray, "time side 4 3 3"]:
    """Of the thigh, shin, foot and toes. Knees point where the feet do."""
    reach = (feet.ankles(trunk.scale) - _hips(trunk)) / trunk.scale
    foot = feet.rotations
    leg = solve_limb(reach, _THIGH, _SHIN, pole=np.cross(reach, foot[..., 1]))
    thigh, shin = (np.stack([np.cross(bone, leg.hinge), leg.hinge, -bone], -1) for bone in leg[:2])
    return np.stack([thigh, shin, foot, feet.toe_rotations], 2)


def _hips(trunk: Trunk) -> Float[np.ndarray, "time side 3"]:
    return trunk.carried(Segment.Pelvis, mirrored(*_HIP))
