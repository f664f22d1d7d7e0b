"""The presets that bring hands into view. They aim within the view, so any pitch and lens shows them."""

import numpy as np

from egocontrol.motion.limbs import RIGHT, SIDES
from egocontrol.motion.performance import Performance
from egocontrol.motion.sampling import keyed


def reach(act: Performance, sides: list[int]) -> None:
    """Out, a pause at the target, and back; each time to a slightly different place."""
    out = keyed(act.times, [0, 0.05, 1.15, 2.5, 3.5, 3.8], [0, 0, 1, 1, 0, 0])
    look = keyed(act.times, [0, 0.9, 2.6, 3.8], [0, 1, 1, 0])
    towards = SIDES[sides].mean()
    act.gaze[:, 0] += look * np.radians(7 * towards + 4 * act.wobble(17, 9.7))
    act.pitch_to(_working_pitch(act, drop=8), look)
    act.postures[:, 2] += 0.1 * out
    act.twist -= 0.25 * towards * out
    apart = 10 if len(sides) == 1 else 13
    for side in sides:
        act.hands.raised[:, side] = out
        drift = np.column_stack([act.wobble(11, 3.3 + side), act.wobble(7, 2.6 + side)])
        act.hands.aim[:, side] = np.radians([apart, 6] + 2 * drift)
        act.hands.stretch[:, side] = 0.93
        act.hands.wrist[:, side] = np.radians([50, 18, -6]) + np.outer(act.wobble(2.9), np.radians([8, 4, 0]))


def wave(act: Performance) -> None:
    up = keyed(act.times, [0, 0.8, 4.1, 5.0, 5.3], [0, 1, 1, 0, 0])
    look = keyed(act.times, [0, 1.4, 4.1, 5.3], [0, 1, 1, 0])
    act.pitch_to(max(act.stance.pitch, act.stance.pitch / 3 - np.radians(8)), look)
    phase = 2 * np.pi * 1.7 * act.times
    act.hands.raised[:, RIGHT] = up
    act.hands.aim[:, RIGHT] = np.radians([10.5, 10.5]) + np.outer(up**4 * np.sin(phase), np.radians([6, 0]))
    act.hands.stretch[:, RIGHT] = 0.84
    # The hand trails the forearm.
    act.hands.wrist[:, RIGHT] = np.radians([70, 30, -8]) + np.outer(
        np.sin(phase - 0.7), np.radians([0, 0, -20])
    )


def pick_up(act: Performance) -> None:
    """Bend and take something, lift it for a look, then put it back."""
    times = [0, 1.0, 1.15, 2.0, 3.0, 3.9, 4.1, 5.1, 5.4]
    act.hands.raised[:, RIGHT] = keyed(act.times, times, [0, 1, 1, 1, 1, 1, 1, 0, 0])
    bent = keyed(act.times, times, [0, 1, 1, 0.2, 0.2, 1, 1, 0, 0])
    lifted = keyed(act.times, times, [0, 0, 0, 1, 1, 0, 0, 0, 0])
    act.pitch_to(_working_pitch(act, drop=25), keyed(act.times, times, [0, 1, 1, 0.6, 0.6, 1, 1, 0, 0]))
    act.gaze[:, 0] -= np.radians(5) * bent
    suppleness = max(1 - act.start.lean, 0)
    act.postures += np.outer(bent * suppleness, [-0.035 * act.start.height, 0.08, 0.3, 0])
    act.twist += 0.2 * bent
    act.hands.aim[:, RIGHT] = np.radians([8, 5]) + np.outer(lifted, np.radians([5, 6]))
    act.hands.stretch[:, RIGHT] = 0.95 - 0.2 * lifted
    act.hands.wrist[:, RIGHT] = np.radians([55, 8, -6]) + np.outer(lifted, np.radians([-105, -8, 0]))


def _working_pitch(act: Performance, drop: float) -> float:
    """A level gaze drops by this many degrees to follow the hand; a very steep one lifts instead."""
    return max(act.stance.pitch - np.radians(drop), min(act.stance.pitch, np.radians(-50)), np.radians(-65))
