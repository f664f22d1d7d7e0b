"""Arms that hang, or put their hands at given places in the camera's view."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from jaxtyping import Float

from egocontrol.geometry.transforms import normalize
from egocontrol.motion.limbs import SIDES, about, mirrored, solve_limb
from egocontrol.motion.skeleton import REST_POSITIONS, Segment
from egocontrol.motion.trunk import Trunk

_COLLAR, _SHOULDER, _ELBOW, _WRIST = REST_POSITIONS[Segment.LeftShoulder : Segment.LeftHand + 1]
_UPPER_ARM, _FOREARM = _ELBOW[1] - _SHOULDER[1], _WRIST[1] - _ELBOW[1]
_ARM = _UPPER_ARM + _FOREARM
_HAND = 0.19
_HANGING = mirrored(-0.02, 0.075, -0.525)
_BEHIND = np.radians(110)  # as far back as an arm swings
_STEEPEST_AIM = np.radians(80)  # any steeper, and the hand is inside the body
_NEAREST_WRIST = 0.28  # any nearer, and the hand fills the view


@dataclass(frozen=True, eq=False)
class Hands:
    """Angles are in radians, and mean the same on both sides."""

    raised: Float[np.ndarray, "time side"]
    """From 0, hanging, to 1, at the aim."""
    aim: Float[np.ndarray, "time side 2"]
    """The wrist's angles from the camera's axis: out to its own side, and down."""
    stretch: Float[np.ndarray, "time side"]
    """The wrist's distance from the shoulder, over the arm's length."""
    wrist: Float[np.ndarray, "time side 3"]
    """The palm turned down from a handshake, the hand bent back, and the hand bent towards its thumb."""

    @classmethod
    def hanging(cls, frames: int) -> Self:
        pair = (frames, 2)
        return cls(np.zeros(pair), np.zeros((*pair, 2)), np.ones(pair), np.zeros((*pair, 3)))

    def rays(self, T_world_camera: Float[np.ndarray, "time 4 4"]) -> Float[np.ndarray, "time side 3"]:
        """From the camera towards each aim."""
        pitch = np.arctan2(T_world_camera[:, 2, 2], -T_world_camera[:, 2, 1])
        out, down = (
            np.tan(self.aim[..., 0]),
            np.tan(np.minimum(self.aim[..., 1], pitch[:, None] + _STEEPEST_AIM)),
        )
        return normalize(np.stack([-SIDES * out, down, np.ones_like(out)], -1)) @ T_world_camera[:, :3, :3].mT


def arm_rotations(
    trunk: Trunk, hands: Hands, swing: Float[np.ndarray, "time side"], room: np.ndarray | float
) -> Float[np.ndarray, "time side 4 3 3"]:
    """Of the collarbone, upper arm, forearm and hand. A hanging hand is `swing` metres forward; an aimed
    one stops short of a surface that is `room` metres along its ray."""
    raised = hands.raised[..., None]
    chest = trunk.rotations[:, None, Segment.T8]
    forward_shrug = about("Z", -SIDES * 0.4 * hands.raised * hands.stretch)
    collar = chest @ forward_shrug @ about("X", SIDES * (0.15 * hands.raised - 0.08))
    shoulder = trunk.carried(Segment.T8, mirrored(*_COLLAR))
    shoulder += trunk.scale * np.matvec(collar, mirrored(*_SHOULDER - _COLLAR))

    rest, goal = _hanging(trunk, shoulder, swing), _aimed(trunk, shoulder, hands, room)
    # The wrist travels forwards and up round the shoulder, and the elbow folds on the way.
    facing = about("Z", trunk.heading[:, None])
    start, end = (_polar(np.matvec(facing.mT, wrist)) for wrist in (rest, goal))
    length, elevation, sideways = np.moveaxis(start + raised * (end - start), -1, 0)
    axes = facing @ about("Y", -elevation) @ about("X", sideways)
    reach = -axes[..., 2] * length[..., None] * (1 - 0.6 * raised * (1 - raised))
    pole = -axes[..., 0] + (0.15 + 0.3 * raised) * SIDES[:, None] * axes[..., 1]
    arm = solve_limb(reach, _UPPER_ARM, _FOREARM, pole)
    back = -SIDES[:, None] * arm.hinge  # of the hand, in a handshake
    upper, lower = (
        np.stack([np.cross(along, back), along, back], -1) for along in SIDES[:, None] * np.array(arm[:2])
    )
    turn, bend, sweep = np.moveaxis(raised * hands.wrist + (1 - raised) * [0.2, 0, 0], -1, 0)
    hand = lower @ about("Y", turn) @ about("X", SIDES * bend) @ about("Z", -SIDES * sweep)
    return np.stack([collar, upper, lower @ about("Y", 0.7 * turn), hand], 2)


def _hanging(trunk: Trunk, shoulder: np.ndarray, swing: np.ndarray) -> np.ndarray:
    """Shoulder to wrist, for the rest skeleton. Arms trail a leaning trunk, out of view."""
    trail = 0.5 * np.tanh(-2.6 * trunk.rotations[:, None, Segment.T8, 2, 0]).clip(0)
    swung = about("Z", trunk.heading[:, None]) @ about("Y", trail - swing / _ARM)
    reach = np.matvec(swung, _HANGING)
    reach[..., 2] = np.maximum(reach[..., 2], _HAND - shoulder[..., 2] / trunk.scale)
    return reach


def _aimed(trunk: Trunk, shoulder: np.ndarray, hands: Hands, room: np.ndarray | float) -> np.ndarray:
    """Shoulder to wrist, for the rest skeleton: where the aim's ray leaves the sphere of the stretch."""
    cameras = trunk.T_world_camera
    rays, eye = hands.rays(cameras), cameras[:, None, :3, 3]
    start = (eye - shoulder) / trunk.scale
    along = np.vecdot(start, rays)
    distance = (
        np.sqrt(np.maximum((hands.stretch * _ARM) ** 2 - np.vecdot(start, start) + along**2, 0)) - along
    )
    to_floor = eye[..., 2] / np.maximum(-rays[..., 2], 1e-6)
    distance = np.minimum(distance, np.minimum(room, to_floor) / trunk.scale - _HAND)
    return start + rays * np.maximum(distance, _NEAREST_WRIST)[..., None]


def _polar(reach: np.ndarray) -> np.ndarray:
    """Its length, its angle forwards from straight down, and its angle to the left."""
    x, y, z = np.moveaxis(reach, -1, 0)
    elevation = (np.arctan2(x, -z) + _BEHIND) % (2 * np.pi) - _BEHIND
    return np.stack([np.sqrt(x * x + y * y + z * z), elevation, np.arctan2(y, np.hypot(x, z))], -1)
