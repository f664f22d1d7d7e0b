"""The presets that move the head and the whole body."""

import numpy as np
from scipy.integrate import cumulative_trapezoid

from egocontrol.motion.performance import Performance
from egocontrol.motion.posture import CROUCHED, DOUBLED_UP, ON_FLOOR, SEATED, SQUATTING, STANDING, STOOPED
from egocontrol.motion.sampling import ease, keyed, lagged
from egocontrol.motion.steering import walk_route

_TURN_RATE = np.radians(47.5)  # 85 degrees after 2 s, and 180 after 4
_TURN_START = 0.42  # seconds to reach that rate


def idle(act: Performance) -> None:
    """Breathing, and the sway of keeping one's balance. Every preset adds to this."""
    act.gaze += np.radians([0.7, 0.5, 0.3]) * np.column_stack(
        [act.wobble(5.3, 2.3), act.wobble(3.9, 1.7), act.wobble(6.1, 2.9)]
    )
    act.travel += 0.005 * np.column_stack([act.wobble(6.7, 3.1), act.wobble(7.9, 4.3)])
    act.postures[:, 2] -= 0.008 * act.wobble(3.9)


def walk(act: Performance) -> None:
    stand_up_to_walk(act)
    easy_pitch = np.clip(act.stance.pitch, np.radians(-20), np.radians(5))
    act.pitch_to(easy_pitch, 0.55 * ease(act.times / 4))

    route, facing = walk_route(len(act.times), act.obstacles, act.stance.T_world_camera[:3, 3])
    # A wearer who is low down is on the way up before setting off.
    walked = act.times - max(STOOPED.height - act.start.height, 0)
    take_eyes_along(act, *(np.interp(walked, act.times, values) for values in (*route.T, facing)))


def stand_up_to_walk(act: Performance) -> None:
    rise = STANDING.height - act.start.height
    act.posture_to(STANDING._replace(height=0.915, lean=0.05), ease(act.times / (0.7 + 1.8 * rise)))


def take_eyes_along(act: Performance, x: np.ndarray, y: np.ndarray, yaw: np.ndarray) -> None:
    """The head leads each turn, and the body follows."""
    act.gaze[:, 0] += yaw
    act.heading += lagged(yaw, 0.4)
    act.travel += np.column_stack([x, y]) - act.eyes[:, :2]


def turn(act: Performance, direction: float) -> None:
    yaw = direction * _TURN_RATE * cumulative_trapezoid(ease(act.times / _TURN_START), act.times, initial=0)
    act.gaze[:, 0] += yaw
    act.heading += lagged(yaw, 0.8)


def look_around(act: Performance) -> None:
    times = [0, 0.8, 0.9, 2.0, 2.3, 3.3, 3.6, 4.6, 4.9, 6.0]
    yaw = keyed(act.times, times, np.radians([0, 32, 32, -30, -30, 15, 15, -48, -48, 0]))
    act.gaze[:, 0] += yaw
    act.gaze[:, 1] += keyed(act.times, times, np.radians([0, 4, 4, 1, 1, 12, 12, -3, -3, 0]))
    act.twist += 0.15 * lagged(yaw, 0.5)


def look_down(act: Performance) -> None:
    share = keyed(act.times, [0, 1.6, 4.2, 5.6, 6.0], [0, 1, 1, 0, 0])
    lowest = np.clip(act.stance.pitch - np.radians(45), np.radians(-90), np.radians(-62))
    act.pitch_to(min(lowest, act.stance.pitch - np.radians(8)), share)
    act.postures[:, 2] += 0.08 * share


def sit_down(act: Performance) -> None:
    """On a chair behind; a wearer who is already that low sits on the floor."""
    share = ease(act.times / 1.8)
    act.posture_to(SEATED if act.start.height > SEATED.height else ON_FLOOR, share)
    # The trunk bows to keep its weight over the feet until the seat takes it.
    bow = 4 * share * (1 - share)
    act.postures[:, 2] += 0.5 * bow * max(1 - act.start.lean, 0)
    act.gaze[:, 1] -= np.radians(8) * bow
    _look_at_the_same_things(act, share)


def crouch(act: Performance) -> None:
    share = ease(act.times / 1.6)
    lower = next(
        (goal for goal in (CROUCHED, SQUATTING) if goal.height < act.start.height - 0.11), DOUBLED_UP
    )
    act.posture_to(lower, share)
    act.postures[:, 1] += 0.2 * share * (1 - share)
    _look_at_the_same_things(act, share)


def _look_at_the_same_things(act: Performance, share: np.ndarray) -> None:
    """What was seen from above is seen less steeply from lower down."""
    act.pitch_to(max(act.stance.pitch, 0.6 * act.stance.pitch), share)
