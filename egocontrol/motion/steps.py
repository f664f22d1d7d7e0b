"""Steps under a moving body. A foot moves only while it is in the air."""

from dataclasses import dataclass

import numpy as np
from jaxtyping import Float
from scipy.interpolate import make_interp_spline

from egocontrol.motion.legs import Feet, prints_under
from egocontrol.motion.limbs import LEFT, RIGHT, SIDES
from egocontrol.motion.sampling import ease

_PERIOD, _SHORTEST_PERIOD = 0.56, 0.28  # seconds from one step to the next
_LONGEST_STEP, _LONGEST_SIDESTEP = 0.6, 0.22
_SWING = 0.78  # the share of a period that the foot spends in the air
_MID_STANCE = 1.28  # periods from lifting a foot until the body is over it again
_MOMENT = 1 / 16
_FOOT_GAP = 0.12
_TOLERATED = 0.08  # metres that a foot may be out of place before it steps
_METRES_PER_RADIAN = 0.3
# Pitch through a full stride's swing, which lasts from 0 to 1: heel off, toe off, heel strike, foot flat.
_ROLL = make_interp_spline([-0.5, 0.1, 0.92, 1.25], [0, 0.8, -0.22, 0], k=3, bc_type="clamped")


@dataclass(frozen=True, eq=False)
class Gait:
    feet: Feet
    dip: Float[np.ndarray, " time"]
    """How far the body sinks while both feet are down."""
    sway: Float[np.ndarray, " time"]
    """How far it moves left, over the foot that bears it."""


def step_along(
    times: Float[np.ndarray, " time"],
    ground: Float[np.ndarray, "time 2"],
    heading: Float[np.ndarray, " time"],
    scale: float,
) -> Gait:
    """The gait that keeps the feet under a point that moves and turns. `heading` must not wrap."""
    prints, lift, pitch, dip, sway = [], [], [], np.zeros_like(times), np.zeros_like(times)
    for side, steps in enumerate(_plan_steps(times, prints_under(ground, heading, scale), scale)):
        starts, periods, targets = steps[:, 0], steps[:, 1], steps[:, 2:]
        current = np.searchsorted(starts - _SWING * periods / 2, times, side="right").clip(1) - 1
        origin, target = targets[np.maximum(current - 1, 0)], targets[current]
        swung = (times - starts[current]) / (_SWING * periods[current])
        stride = np.minimum(np.hypot(*(target - origin)[:, :2].T) / (2 * _LONGEST_STEP * scale), 1)
        airborne = np.sin(np.pi * swung.clip(0, 1)) ** 1.5

        prints.append(origin + (1 - np.cos(np.pi * swung.clip(0, 1)))[:, None] / 2 * (target - origin))
        lift.append(scale * (0.025 + 0.03 * stride) * airborne)
        pitch.append(np.sqrt(stride) * _ROLL(swung.clip(-0.5, 1.25)) * ease(times / 0.3))
        # One smooth swell a step, highest as the feet pass each other.
        phase = (swung - 0.5) * _SWING
        sway -= SIDES[side] * 0.012 * scale * np.cos(np.pi * phase.clip(-0.5, 0.5))
        dip += 0.034 * scale * stride * np.sin(np.pi * phase.clip(0, 1)) ** 2
    feet = Feet(np.stack(prints, 1), np.stack(lift, 1), np.stack(pitch, 1))
    return Gait(feet, dip, sway * ease(times / 0.3))


def _plan_steps(times: np.ndarray, ideal: Float[np.ndarray, "time side 3"], scale: float) -> list[np.ndarray]:
    """For each foot, a row a step: its start, its period and its print. Row 0 is where it first stands."""

    def ideal_at(time: float) -> np.ndarray:
        after = min(int(np.searchsorted(times, time)), len(times) - 1)
        before = max(after - 1, 0)
        share = np.interp(time, times[[before, after]], [0, 1])
        return ideal[before] + share * (ideal[after] - ideal[before])

    def travel(start: float, end: float) -> tuple[float, float, float]:
        """Forward, left and turn."""
        x, y, turn = (ideal_at(end) - ideal_at(start)).mean(0)
        heading = ideal_at(start)[0, 2] + turn / 2
        return x * np.cos(heading) + y * np.sin(heading), y * np.cos(heading) - x * np.sin(heading), turn

    # A body that is already under way has its left foot ahead, about to bear it.
    standing = ideal[0].copy()
    standing[LEFT] += (ideal_at(_MOMENT) - ideal[0])[LEFT] * (_MID_STANCE - 1) * _PERIOD / _MOMENT
    steps = [[(-10.0, _PERIOD, *print_)] for print_ in standing]
    time, last_side = 0.0, None
    while time < times[-1]:
        forward, left, turn = travel(time + _PERIOD / 2, time + 1.5 * _PERIOD)
        haste = max(abs(forward) / _LONGEST_STEP, abs(left) / _LONGEST_SIDESTEP, scale) / scale
        period = max(_PERIOD / haste, _SHORTEST_PERIOD)
        gaps = ideal_at(time + period) - standing
        errors = np.hypot(gaps[:, 0], gaps[:, 1]) / scale + _METRES_PER_RADIAN * abs(gaps[:, 2])
        if last_side is not None and errors[1 - last_side] > _TOLERATED / 2:
            side = 1 - last_side
        elif errors.max() > _TOLERATED:
            side = int(np.argmax(errors + SIDES * (left + _METRES_PER_RADIAN * turn) / 2))
        else:
            time, last_side = time + _MOMENT, None
            continue
        target = ideal_at(time + _MID_STANCE * period)[side]
        outward = SIDES[side] * np.array([-np.sin(target[2]), np.cos(target[2]), 0])
        standing[side] = target + outward * max(
            _FOOT_GAP * scale - (target - standing[1 - side]) @ outward, 0
        )
        steps[side].append((time, period, *standing[side]))
        time, last_side = time + period, side
    return [np.array(steps[RIGHT]), np.array(steps[LEFT])]
