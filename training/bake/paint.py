"""Colour and shade at the vertices. A tint is a factor on the outfit's sRGB colour."""

import numpy as np
import trimesh

from egocontrol.geometry.transforms import normalize
from egocontrol.motion.skeleton import Segment
from egocontrol.training.bake.noise import waves
from egocontrol.training.bake.piece import Piece

SHADE_REACH = 0.06
"""Metres. Farther parts of the body move with the pose, so their shade cannot be baked."""


def openness(mesh: trimesh.Trimesh, normals: np.ndarray) -> np.ndarray:
    """The share of the ambient light that reaches each vertex."""
    sphere = trimesh.creation.icosphere(2).vertices
    rays = normalize(normals[:, None] + 0.98 * sphere).reshape(-1, 3)  # cosine-weighted
    origins = np.repeat(mesh.vertices + 5e-4 * normals, len(sphere), axis=0)
    hits = mesh.ray.intersects_first(origins, rays)
    distances = np.linalg.norm(mesh.triangles_center[hits] - origins, axis=1)
    blocked = (hits >= 0) * np.exp(-((distances / SHADE_REACH) ** 2))
    return 1 - blocked.reshape(len(normals), -1).mean(1)


def skin_tint(piece: Piece, normals: np.ndarray, joints: np.ndarray) -> np.ndarray:
    position, weights = piece["position"], piece["weights"]
    hand = weights[:, [Segment.LeftHand, Segment.RightHand]].sum(1)
    forearm = weights[:, [Segment.LeftForeArm, Segment.RightForeArm]].sum(1)
    underside = np.interp(normals[:, 2], (-0.5, 0.1), (1, 0))
    x, y, z = (position - joints[Segment.Head]).T
    hairline = np.interp(x, (-0.06, -0.01, 0.035, 0.075), (-0.04, 0.035, 0.05, 0.1))
    brow = np.exp(-(((z - 0.052) / 0.006) ** 2) - ((np.abs(y) - 0.032) / 0.022) ** 4) * (x > 0.05)
    hair = np.maximum(np.interp(z - hairline, (-0.008, 0.008), (0, 1)), 0.7 * brow) * weights[:, Segment.Head]
    layers = [
        (forearm * underside, (1.04, 1.06, 1.08)),
        (hand, (0.99, 0.97, 0.965)),
        (hand * underside, (1.09, 1.06, 1.09)),
        (piece["knuckle"] * (1 - underside), (0.93, 0.86, 0.855)),
        (piece["fingertip"], (1, 0.93, 0.94)),
        (piece["nail"], (1.13, 1.2, 1.34)),
        (piece["vein"], (0.91, 0.945, 0.98)),
        (0.5 * waves(position, (0.03, 0.04, 0.03), 5), (0.99, 0.965, 0.96)),
        (_creases(piece, normals) * hand, (0.89, 0.85, 0.84)),
        (piece["lip"], (0.92, 0.76, 0.8)),
        (hair, (0.3, 0.28, 0.27)),
    ]
    return np.prod([1 + np.outer(amount, np.subtract(tint, 1)) for amount, tint in layers], axis=0)


def _creases(piece: Piece, normals: np.ndarray) -> np.ndarray:
    """1 where a vertex lies half a millimetre below its neighbours: palm lines, and the rims of nails."""
    depth = np.vecdot(piece.averaging() @ piece["position"] - piece["position"], normals)
    return np.clip(depth / 5e-4, 0, 1)


def cloth_tint(position: np.ndarray, along_arm: np.ndarray, is_shoe: np.ndarray) -> np.ndarray:
    wear = 1 + 0.015 * waves(position, (0.09, 0.09, 0.09), 6)
    cuff = np.interp(along_arm, (0.91, 0.93), (1, 0.9))
    sole = np.interp(position[:, 2] - position[:, 2].min(), (0.014, 0.022), (1.7, 1))
    return np.repeat((wear * cuff * np.where(is_shoe, sole, 1))[:, None], 3, axis=1)
