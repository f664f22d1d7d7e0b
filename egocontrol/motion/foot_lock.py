"""Bending legs so that the feet are where they should be."""

import numpy as np
from jaxtyping import Float
from scipy.spatial.transform import Rotation

from egocontrol.geometry.transforms import normalize
from egocontrol.motion.limbs import solve_limb
from egocontrol.motion.motion import Motion
from egocontrol.motion.skeleton import Segment

THIGHS = np.array([Segment.RightUpperLeg, Segment.LeftUpperLeg])
FEET, TOES = THIGHS + 2, THIGHS + 3


def lock_feet(
    motion: Motion, ankles: Float[np.ndarray, "time side 3"], feet: Float[np.ndarray, "time side 3 3"]
) -> Motion:
    """With its ankles at these places, or as near as the legs reach, and its feet at these rotations."""
    hip, knee, ankle = (motion.positions[:, THIGHS + joint] for joint in range(3))
    thigh, shin = knee - hip, ankle - knee
    rotations = motion.rotations.as_matrix()
    # A straight leg has no plane of its own, so the kneecap's direction settles it.
    bend = normalize(thigh) - normalize(shin)
    pole = (
        bend
        + (0.1 - np.linalg.vector_norm(bend, axis=-1, keepdims=True)).clip(0) * rotations[..., 0][:, THIGHS]
    )
    lengths = (np.linalg.vector_norm(bone, axis=-1, keepdims=True).clip(1e-6) for bone in (thigh, shin))
    leg = solve_limb(ankles - hip, next(lengths), next(lengths), pole)
    rotations[:, THIGHS] = _swing(thigh, leg.upper) @ rotations[:, THIGHS]
    rotations[:, THIGHS + 1] = _swing(shin, leg.lower) @ rotations[:, THIGHS + 1]
    rotations[:, TOES] = feet @ rotations[:, FEET].mT @ rotations[:, TOES]
    rotations[:, FEET] = feet
    turned = Rotation.from_matrix(rotations, assume_valid=True)
    return Motion.from_bones(motion.positions[:, 0], turned, motion.bone_offsets, motion.fps)


def _swing(start: np.ndarray, end: np.ndarray) -> np.ndarray:
    """The least rotation that turns one direction into the other."""
    axis = np.cross(start, end)
    angle = np.arctan2(np.linalg.vector_norm(axis, axis=-1), np.vecdot(start, end))
    return Rotation.from_rotvec(normalize(axis) * angle[..., None]).as_matrix()
