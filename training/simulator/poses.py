"""Single poses of a wearer at work, from which perception learns to find the wearer's body."""

import numpy as np

from egocontrol.motion.arms import Hands
from egocontrol.motion.legs import Feet, prints_under
from egocontrol.motion.motion import Motion
from egocontrol.motion.mount import AT_EYES
from egocontrol.motion.placed import Stance
from egocontrol.motion.posture import STANDING, fit_posture
from egocontrol.motion.rig import assemble
from egocontrol.motion.trunk import Trunk

WORKING_SHARE = 0.6


def random_pose(rng: np.random.Generator, stance: Stance) -> Motion:
    """One frame of a body whose eyes are at the stance's camera."""
    posture, scale = fit_posture(stance, AT_EYES)
    heading = rng.normal(0, 0.2, 1)
    gaze = np.array([[0, stance.pitch, stance.roll]])
    lean = posture.lean + rng.uniform(-0.05, 0.2, 1)
    striding = posture is STANDING and rng.random() < 0.4
    # A slightly larger body has its knees bent, and so can stride.
    scale *= rng.uniform(1.03, 1.05) if striding else rng.uniform(1, 1.02)
    trunk = Trunk.aimed(gaze, heading, lean, scale, AT_EYES, twist=rng.normal(0, 0.1))
    trunk = trunk.moved(stance.T_world_camera[:3, 3] - trunk.T_world_camera[:, :3, 3])

    forward = np.concatenate([np.cos(heading), np.sin(heading)])
    prints = prints_under(trunk.pelvis[:, :2] + scale * posture.setback * forward, heading, scale)
    stride = rng.uniform(-0.3, 0.3) if striding else rng.uniform(-0.05, 0.05)
    prints[..., :2] += np.outer([stride, -stride], scale * forward)
    prints += rng.normal(0, [0.015, 0.015, 0.12], prints.shape)
    heels = posture.heels + 1.5 * np.maximum([[-stride, stride]], 0) * striding
    return assemble(trunk, Feet(prints, np.zeros((1, 2)), heels), _random_hands(rng))


def _random_hands(rng: np.random.Generator) -> Hands:
    pair = (1, 2)
    return Hands(
        raised=(rng.random(pair) < WORKING_SHARE).astype(float),
        aim=np.radians(rng.triangular([-5, -10], [20, 24], [48, 48], (*pair, 2))),
        stretch=rng.uniform(0.55, 0.98, pair),
        wrist=np.radians(rng.triangular([-80, -35, -25], [40, 10, 0], [85, 50, 15], (*pair, 3))),
    )
