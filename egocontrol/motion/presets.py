"""Procedural motions that start from any stance and last any time."""

from collections.abc import Callable
from functools import partial

import numpy as np

from egocontrol.errors import InputError
from egocontrol.motion import gestures, movements
from egocontrol.motion.limbs import LEFT, RIGHT
from egocontrol.motion.motion import Motion
from egocontrol.motion.mount import AT_EYES, Mount
from egocontrol.motion.performance import Performance
from egocontrol.motion.placed import Stance
from egocontrol.motion.posture import SMALLEST
from egocontrol.motion.sampling import future_times
from egocontrol.motion.surfaces import Points, known_points
from egocontrol.timing import FPS

_SCRIPTS: dict[str, Callable[[Performance], None]] = {
    "idle": lambda _: None,
    "walk": movements.walk,
    "turn-left": partial(movements.turn, direction=1),
    "turn-right": partial(movements.turn, direction=-1),
    "look-around": movements.look_around,
    "look-down": movements.look_down,
    "reach-left": partial(gestures.reach, sides=[LEFT]),
    "reach-right": partial(gestures.reach, sides=[RIGHT]),
    "reach-both": partial(gestures.reach, sides=[RIGHT, LEFT]),
    "wave": gestures.wave,
    "pick-up": gestures.pick_up,
    "sit-down": movements.sit_down,
    "crouch": movements.crouch,
}
PRESETS = tuple(_SCRIPTS)
DEFAULT_SECONDS = 2.0
_FORESIGHT = 2 * FPS  # steps aim at where the body will be, so a short clip is the start of a long one


def preset(
    name: str,
    seconds: float = DEFAULT_SECONDS,
    stance: Stance = Stance(),  # noqa: B008 (frozen)
    obstacles: Points | None = None,
    mount: Mount = AT_EYES,
    smallest: float = SMALLEST,
) -> Motion:
    """At `FPS`, with frame 0's camera at the stance. `obstacles` are world points on known surfaces.

    A stance too low for a body of the `smallest` scale is taken as a lower posture.
    """

    def script(act: Performance) -> None:
        _SCRIPTS[name](act)
        if name != "walk":  # which steers instead
            act.keep_face_clear()

    check_preset(name)
    return perform(script, seconds, stance, obstacles, mount, smallest)


def perform(
    script: Callable[[Performance], None],
    seconds: float,
    stance: Stance,
    obstacles: Points | None,
    mount: Mount,
    smallest: float,
) -> Motion:
    frames = len(future_times(seconds))
    points = known_points(obstacles, stance.T_world_camera[:3, 3])
    act = Performance.still(np.arange(frames + _FORESIGHT) / FPS, stance, points, mount, smallest)
    movements.idle(act)
    script(act)
    return act.motion()[:frames]


def check_preset(name: str) -> str:
    if name not in _SCRIPTS:
        raise InputError(f"{name!r} is not a preset; the presets are {', '.join(PRESETS)}")
    return name
