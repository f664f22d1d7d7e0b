"""What the figure's hands lack at arm's length: tendons, veins and knuckles."""

import numpy as np
from scipy.spatial import KDTree

from egocontrol.motion.skeleton import Segment
from egocontrol.training.bake.noise import waves
from egocontrol.training.bake.piece import Piece


def sculpted(figure: Piece, joints: np.ndarray, knuckles: np.ndarray) -> Piece:
    """Also adds the values `knuckle` and `vein`. `knuckles` are the left hand's, three to a finger."""
    wrist = joints[Segment.LeftHand]

    def mirrored(piece: Piece) -> np.ndarray:
        return np.where((0, 1, 0), np.abs(piece["position"]), piece["position"])

    def back_of_hand(piece: Piece) -> np.ndarray:
        reach = np.interp(mirrored(piece)[:, 1] - wrist[1], (-0.02, 0.02, 0.1, 0.115), (0, 1, 1, 0))
        return reach * np.interp(piece.mesh().vertex_normals[:, 2], (0, 0.5), (0, 1))

    for longest in (0.008, 0.0065):
        figure = figure.refined(np.where(back_of_hand(figure) > 0.3, longest, np.inf))

    position, normals, back = mirrored(figure), figure.mesh().vertex_normals, back_of_hand(figure)
    roots = knuckles[:12:3]
    shares = (position[:, 1:2] - wrist[1]) / (roots[:, 1] - wrist[1])
    tendon_x = wrist[0] + (roots[:, 0] - wrist[0]) * (0.3 + 0.7 * shares)
    tendons = np.exp(-(((position[:, :1] - tendon_x) / 0.0045) ** 2)) * np.interp(
        shares, (0.2, 0.85, 1.1), (0, 1, 0)
    )
    bones = np.exp(-((KDTree(roots[:, :2]).query(position[:, :2])[0] / 0.008) ** 2))
    vein = (
        np.exp(-7 * waves(position, (0.04, 0.13, 1), 4) ** 2)
        * np.interp(shares[:, 1], (0.6, 0.9), (1, 0))
        * back
    )
    relief = back * (0.0009 * tendons.max(1) + 0.0014 * bones) + 0.0005 * vein
    knuckle = np.exp(-((KDTree(knuckles).query(position)[0] / 0.014) ** 2))
    return figure.having(position=figure["position"] + normals * relief[:, None], knuckle=knuckle, vein=vein)
