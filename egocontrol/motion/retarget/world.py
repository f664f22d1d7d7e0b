"""A source's units, up axis and floor, found from how the body stands in it."""

import numpy as np
from jaxtyping import Float
from scipy.spatial.transform import Rotation

from egocontrol.geometry.transforms import normalize
from egocontrol.motion.retarget.axes import AXES, Axis, nearest_axis
from egocontrol.motion.skeleton import ANCESTRY, BONE_STARTS, REST_HEIGHT, REST_POSITIONS, Segment

type Positions = Float[np.ndarray, "time 23 3"]

HIPS = [Segment.RightUpperLeg, Segment.LeftUpperLeg]
KNEES = [Segment.RightLowerLeg, Segment.LeftLowerLeg]
ANKLES = [Segment.RightFoot, Segment.LeftFoot]
TOES = [Segment.RightToe, Segment.LeftToe]
SHOULDERS = [Segment.RightUpperArm, Segment.LeftUpperArm]
SPINE = [Segment.L5, Segment.L3, Segment.T12, Segment.T8]

UNITS = {"m": 1.0, "cm": 0.01, "mm": 0.001, "in": 0.0254}
# An arbitrary unit can pass for inches by chance, so inches must give an adult's height.
_BELIEVABLE_HEIGHTS = {"m": (1.0, 2.3), "cm": (1.0, 2.3), "mm": (1.0, 2.3), "in": (1.45, 2.1)}

CLEARANCE = np.full(len(Segment), 0.05)
"""How near to the floor each joint can come."""
CLEARANCE[ANKLES + TOES] = REST_POSITIONS[ANKLES + TOES, 2]
_FLOOR_TOLERANCE = 0.02


def spread(count: int, at_most: int = 256) -> np.ndarray:
    """Frame numbers from all over a motion: enough to judge it by."""
    return np.linspace(0, count - 1, min(count, at_most)).round().astype(int)


def leg_length(positions: Positions) -> float:
    bones = positions[:, KNEES + ANKLES] - positions[:, HIPS + KNEES]
    return 2 * float(np.median(np.linalg.vector_norm(bones, axis=-1), axis=0).mean())


def stature(positions: Positions, quaternions: Float[np.ndarray, "time 23 4"]) -> float:
    """The standing height of a body with these bones, in their units."""
    frames = spread(len(positions), 16)
    rotations = Rotation.from_quat(quaternions[frames], scalar_first=True).as_matrix()
    bones = positions[frames] - positions[frames][:, BONE_STARTS]
    rest = ANCESTRY @ np.median(np.matvec(rotations[:, BONE_STARTS].mT, bones), axis=0)
    return REST_HEIGHT * _ankles_to_head(rest) / _ankles_to_head(REST_POSITIONS)


def find_units(height: float) -> float | None:
    """Metres in one unit, if a usual unit makes a person of a body so many units tall."""
    fitting = (
        name for name, (low, high) in _BELIEVABLE_HEIGHTS.items() if low <= height * UNITS[name] <= high
    )
    return next((UNITS[name] for name in fitting), None)


def body_up(positions: Positions) -> Float[np.ndarray, "3"]:
    """From the feet to the body's middle, on average. Whoever keeps their balance has it along gravity."""
    middle = positions[:, HIPS + KNEES + SHOULDERS + [Segment.L3, Segment.T8]].mean(1)
    return normalize(middle - positions[:, ANKLES + TOES].mean(1)).mean(0)


def find_up(positions: Positions, usual: Axis) -> Axis:
    """The axis that the body stands along, unless it lies or crawls on the floor of the `usual` one."""
    positions = positions[spread(len(positions))]
    positions = positions * leg_length(REST_POSITIONS[None]) / leg_length(positions)
    standing = body_up(positions)
    upright = nearest_axis(standing)
    if standing @ AXES[upright] > 0.8 and _rests_on_zero(positions @ AXES[upright]):
        return upright
    return usual if _rests_on_zero(positions @ AXES[usual]) else upright


def find_floor(heights: Float[np.ndarray, "time 23"]) -> float:
    """The floor's height in metres, given the joints'. Zero stays the floor if the body is seen to use it."""
    lowest = (heights[spread(len(heights), 4096)] - CLEARANCE).min(1)
    floor = float(np.quantile(lowest, 0.25))
    starts_on_zero_and_descends = abs(lowest[0]) < 2 * _FLOOR_TOLERANCE and floor < -0.15
    return 0.0 if abs(floor) < _FLOOR_TOLERANCE or starts_on_zero_and_descends else floor


def _ankles_to_head(rest: Float[np.ndarray, "23 3"]) -> float:
    return leg_length(rest[None]) + float(np.linalg.norm(rest[Segment.Head] - rest[HIPS].mean(0)))


def _rests_on_zero(heights: Float[np.ndarray, "time 23"]) -> bool:
    lowest = heights.min(1)
    touches = np.mean((lowest > -0.08) & (lowest < 0.15)) > 0.6
    return bool(touches and np.median(heights[:, HIPS].min(1)) > 0.05)
