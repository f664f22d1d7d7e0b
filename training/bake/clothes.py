"""A top, trousers and shoes, cut from the figure and let out."""

import numpy as np
import trimesh
from scipy.spatial.distance import cdist

from egocontrol.body.mesh import HEMS, along_arm
from egocontrol.geometry.transforms import normalize
from egocontrol.motion.skeleton import Segment
from egocontrol.training.bake.noise import waves
from egocontrol.training.bake.piece import Piece


def above_collar(position: np.ndarray, joints: np.ndarray) -> np.ndarray:
    x, y, z = (position - joints[Segment.Neck]).T
    return z + 0.45 * x - 0.004 - np.maximum(np.abs(y) - 0.07, 0)


def top(figure: Piece, joints: np.ndarray) -> Piece:
    """With the arms and hands in one surface, so that skin cannot poke through a sleeve."""
    piece = _boxy(figure, joints)
    piece = piece.below(above_collar(piece["position"], joints))
    piece = piece.below(joints[Segment.LeftUpperLeg, 2] + 0.01 - piece["position"][:, 2])
    along = along_arm(piece["position"], joints)
    piece = piece.refined(np.interp(along, (0.1, 0.5, 1, 1.1), (0.05, 0.016, 0.012, 0.011)))

    position, along = piece["position"], along_arm(piece["position"], joints)
    ease = np.interp(along, (0, 0.3, 0.6, 0.88, 0.93, 1), (0.012, 0.011, 0.009, 0.01, 0.004, 0.0035))
    ease *= np.interp(above_collar(position, joints), (-0.06, 0), (1, 0.4))
    cloth = _draped(piece, ease, np.interp(along, (0, 0.3, 1, 1.05), (1, 0.3, 0.1, 0)))
    # Sleeves bunch at the elbow and behind the cuff; the trunk's folds hang.
    bunching = np.interp(along, (0, 0.3, 0.55, 0.72, 0.86, 0.93), (0, 0.0025, 0.0045, 0.003, 0.004, 0))
    hanging = np.interp(position[:, 2], joints[[Segment.L3, Segment.Neck], 2], (0.004, 0)) * (along == 0)
    folds = bunching * _folds(position, (0.15, 0.06, 0.15), 1) + hanging * _folds(
        position, (0.12, 0.12, 0.4), 2
    )
    cloth += piece.mesh(cloth).vertex_normals * folds[:, None]
    piece = piece.having(
        cloth=cloth,
        cloth_normal=piece.mesh(cloth).vertex_normals,
        normal=piece.mesh().vertex_normals,
        along_arm=along,
    )
    for hem in HEMS:
        piece, outer_loop = piece.seamed(piece["along_arm"] - hem)
        piece["along_arm"][outer_loop] += 1e-3
    return piece


def trousers(figure: Piece, joints: np.ndarray) -> Piece:
    hip, knee, ankle = joints[[Segment.LeftUpperLeg, Segment.LeftLowerLeg, Segment.LeftFoot]]
    piece = figure.below(figure["position"][:, 2] - hip[2] - 0.035)
    piece = piece.below(ankle[2] + 0.025 - piece["position"][:, 2])
    cloth = _draped(piece, np.interp(piece["position"][:, 2], (knee[2], hip[2]), (0.01, 0.003)), 1)

    # Below the thigh the cloth falls straight, whatever the leg does.
    outward = (cloth - ankle * np.where(cloth[:, 1:2] > 0, (1, 1, 0), (1, -1, 0))) * (1, 1, 0)
    least = np.interp(cloth[:, 2], (ankle[2], knee[2], knee[2] + 0.15), (0.055, 0.066, 0))
    cloth += normalize(outward) * np.maximum(least - np.linalg.norm(outward, axis=1), 0)[:, None]
    depth = np.interp(cloth[:, 2], (ankle[2], knee[2], hip[2]), (0.005, 0.003, 0.001))
    folds = depth * _folds(cloth, (0.14, 0.14, 0.12), 3)
    return piece.having(position=cloth + piece.mesh(cloth).vertex_normals * folds[:, None])


def shoe(figure: Piece, joints: np.ndarray, foot: Segment) -> Piece:
    """A sphere blown up to fill the foot's convex hull."""
    position = figure["position"]
    inside = position[(position[:, 2] < joints[foot, 2] + 0.035) & (position[:, 1] * joints[foot, 1] > 0)]
    hull = trimesh.convex.convex_hull(inside)
    sphere = trimesh.creation.uv_sphere(count=(14, 12))
    rays = normalize(sphere.vertices * hull.extents)
    reach = _reach(hull, hull.center_mass, rays, margin=0.007)
    piece = figure.remeshed(hull.center_mass + rays * reach[:, None], sphere.faces)
    averaging = piece.averaging()
    return piece.having(
        position=np.maximum(piece["position"], (-np.inf, -np.inf, inside[:, 2].min())),
        weights=averaging @ (averaging @ piece["weights"]),
    )


def _boxy(figure: Piece, joints: np.ndarray) -> Piece:
    """A loose top hangs from chest to hips, and shows nothing of the anatomy between."""
    position = figure["position"]
    hip, armpit = joints[Segment.LeftUpperLeg, 2], joints[Segment.LeftUpperArm, 2] - 0.05
    widest = np.where(position[:, 2] < armpit - 0.05, 0.22, 0.165)
    core = (np.abs(position[:, 1]) < widest) & (position[:, 2] < joints[Segment.Neck, 2])
    trunk = core & (position[:, 2] > hip - 0.05) & (position[:, 2] < armpit)
    points = position[trunk]
    axis = np.column_stack([np.full(len(points), points[:, 0].mean()), np.zeros(len(points)), points[:, 2]])
    outward, radii = normalize(points - axis), np.linalg.norm(points - axis, axis=1)
    taut = _reach(trimesh.convex.convex_hull(position[core & (position[:, 2] > hip - 0.15)]), axis, outward)
    areas = figure.mesh().faces_sparse @ figure.mesh().area_faces
    nearness = np.exp(-cdist(points, points, "sqeuclidean") / 0.04**2) * areas[trunk]
    loose = nearness @ (0.75 * taut + 0.25 * radii) / nearness.sum(1)
    share = np.interp(points[:, 2], (armpit - 0.05, armpit), (1, 0))
    share *= np.interp(
        np.abs(points[:, 1]) + points[:, 2] - armpit, (0.05, 0.11), (1, 0)
    )  # spares the armpits
    position = position.copy()
    position[trunk] += outward * (share * (loose - radii))[:, None]
    return figure.having(position=position)


def _reach(hull: trimesh.Trimesh, origins: np.ndarray, rays: np.ndarray, margin: float = 0.002) -> np.ndarray:
    """How far rays from inside travel, until they are `margin` outside a convex hull."""
    heights = np.vecdot(hull.triangles_center - origins[..., None, :], hull.face_normals) + margin
    return (heights / np.maximum(rays @ hull.face_normals.T, 1e-6)).min(1)


def _draped(piece: Piece, ease: np.ndarray, stiffness: np.ndarray | float) -> np.ndarray:
    """Cloth that spans the body's hollows and stays `ease` off the skin."""
    skin, averaging = piece["position"], piece.averaging()
    normals = piece.mesh().vertex_normals
    for _ in range(4):
        normals = normalize(averaging @ normals)
    lift = ease.copy()
    for _ in range(60):
        cloth = skin + normals * lift[:, None]
        lift = np.maximum(lift + 0.5 * stiffness * np.vecdot(averaging @ cloth - cloth, normals), ease)
    cloth = skin + normals * lift[:, None]
    for _ in range(10):
        cloth += normals * (0.5 * stiffness * np.vecdot(averaging @ cloth - cloth, normals))[:, None]
    return cloth


def _folds(position: np.ndarray, wavelengths: tuple[float, float, float], seed: int) -> np.ndarray:
    """Narrow ridges between wide troughs."""
    return 2 * np.exp(-2 * waves(position, wavelengths, seed) ** 2) - 0.7
