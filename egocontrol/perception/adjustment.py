"""Bundle adjustment of key frames whose range is roughly known.

Each frame has a pose and a coarse grid that bends its predicted log range. Parallax moves the grid;
where there is none, the prediction stands, and only the rotation is found.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

import cv2
import numpy as np
from jaxtyping import Float
from scipy.spatial.transform import Rotation

from egocontrol.geometry.lens import Lens, pixel_grid, to_image, to_pixels
from egocontrol.geometry.transforms import rigid
from egocontrol.perception.tracks import Corners

_GRID = 7
_EACH = 6 + _GRID**2  # a frame's unknowns: turn, shift, grid
_MOST_MATCHES = 120
# Standard deviations: of a corner in image units, of log range between frames, and of the priors.
_CORNER, _AGREEMENT = 0.006, 0.12
_TURN, _SHIFT, _SCALE, _BEND, _KINK, _ZOOM = 3.0, 1.5, 0.15, 0.12, 0.08, 0.02


@dataclass(frozen=True, eq=False)
class Adjusted:
    T_first_camera: Float[np.ndarray, "frame 4 4"]
    log_ranges: Float[np.ndarray, "frame rows columns"]
    zoom: float
    """The factor on the focal length."""


@dataclass(frozen=True, eq=False)
class _Sightings:
    """Matched corners, as one of two frames sees them."""

    frame: int
    points: np.ndarray
    log_range: np.ndarray
    grid_shares: np.ndarray


def adjust(
    corners: Sequence[Corners],
    log_ranges: np.ndarray,
    is_scenery: np.ndarray,
    lens: Lens,
    find_zoom: bool = False,
) -> Adjusted:
    count, shape = len(corners), log_ranges.shape[1:]
    pairs = _pairs(corners, log_ranges, is_scenery)
    rotations = _chained_rotations(pairs, count, lens)
    unknowns, prior = np.zeros(count * _EACH + 1), _prior(count, find_zoom)
    frames = unknowns[:-1].reshape(count, _EACH)
    for tolerance in np.geomspace(25, 1, 12) if pairs else ():
        hessian, gradient = prior.copy(), prior @ unknowns
        for source, target in pairs:
            residual, jacobian = _linearise(source, target, rotations, frames, lens, unknowns[-1], tolerance)
            spans = [side.frame * _EACH + np.arange(_EACH) for side in (source, target)]
            used = np.concatenate([*spans, [-1]])
            hessian[np.ix_(used, used)] += jacobian.T @ jacobian
            gradient[used] += jacobian.T @ residual
        unknowns -= np.linalg.solve(hessian, gradient)
        rotations = Rotation.from_rotvec(frames[:, :3]).as_matrix() @ rotations
        frames[:, :3] = 0

    everywhere = _grid_shares(to_image(pixel_grid(*shape), *shape).reshape(-1, 2), shape)
    bends = (frames[:, 6:] @ everywhere.T).reshape(log_ranges.shape).astype(np.float32)
    return Adjusted(rigid(rotations, frames[:, 3:6]), log_ranges + bends, float(np.exp(unknowns[-1])))


def look_up(image: Float[np.ndarray, "rows columns"], points: Float[np.ndarray, "point 2"]) -> np.ndarray:
    pixels = to_pixels(points, *image.shape).astype(np.float32)[None]
    return cv2.remap(
        image.astype(np.float32), pixels, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE
    )[0]


def _pairs(
    corners: Sequence[Corners], log_ranges: np.ndarray, is_scenery: np.ndarray
) -> list[tuple[_Sightings, _Sightings]]:
    def sightings(frame: int, points: np.ndarray) -> _Sightings:
        return _Sightings(
            frame, points, look_up(log_ranges[frame], points), _grid_shares(points, log_ranges.shape[1:])
        )

    pairs = []
    for i, j in permutations(range(len(corners)), 2):
        here, there = corners[i].shared_with(corners[j])
        if abs(i - j) > 2 or len(here) < 3:
            continue
        still = np.flatnonzero(look_up(is_scenery[i], here) * look_up(is_scenery[j], there) > 0.5)
        still = still if len(still) >= 3 else np.arange(len(here))
        chosen = np.random.default_rng(i).permutation(still)[:_MOST_MATCHES]
        pairs.append((sightings(i, here[chosen]), sightings(j, there[chosen])))
    return pairs


def _grid_shares(points: np.ndarray, shape: tuple[int, ...]) -> Float[np.ndarray, "point node"]:
    cells = (points / (np.array(shape[::-1]) / min(shape)) + 1) / 2 * (_GRID - 1)
    across, down = np.maximum(1 - np.abs(cells.T[..., None] - np.arange(_GRID)), 0)
    return (down[:, :, None] * across[:, None]).reshape(len(points), -1)


def _chained_rotations(pairs: list[tuple[_Sightings, _Sightings]], count: int, lens: Lens) -> np.ndarray:
    steps = {
        target.frame: Rotation.align_vectors(lens.unproject(source.points), lens.unproject(target.points))[0]
        for source, target in pairs
        if target.frame == source.frame + 1
    }
    rotations = [np.eye(3)]
    for frame in range(1, count):
        rotations.append(rotations[-1] @ steps.get(frame, Rotation.identity()).as_matrix())
    return np.stack(rotations)


def _prior(count: int, find_zoom: bool) -> np.ndarray:
    """The inverse covariance of the unknowns. The first frame's pose is held."""
    nodes = _GRID**2
    steps = np.diff(np.eye(_GRID), axis=0)
    kinks = np.concatenate([np.kron(steps, np.eye(_GRID)), np.kron(np.eye(_GRID), steps)])
    each = np.diag(np.repeat([_TURN**-2, _SHIFT**-2, 0], [3, 3, nodes]))
    each[6:, 6:] = np.linalg.inv(_BEND**2 * np.eye(nodes) + _SCALE**2) + kinks.T @ kinks / _KINK**2
    prior = np.pad(np.kron(np.eye(count), each), (0, 1))
    prior[range(6), range(6)] = 1e12
    prior[-1, -1] = _ZOOM**-2 if find_zoom else 1e12
    return prior


def _linearise(
    source: _Sightings,
    target: _Sightings,
    rotations: np.ndarray,
    frames: np.ndarray,
    lens: Lens,
    log_zoom: float,
    tolerance: float,
) -> tuple[np.ndarray, np.ndarray]:
    """How far the source's points miss the target's rays and ranges, and the Jacobian, both weighted."""

    def rays(side: _Sightings, nudge: float = 0) -> np.ndarray:
        return lens.unproject(side.points / np.exp(log_zoom + nudge)) @ rotations[side.frame].T

    def log_range(side: _Sightings) -> np.ndarray:
        return side.log_range + side.grid_shares @ frames[side.frame, 6:]

    reach = np.exp(log_range(source))[:, None]
    source_rays, target_rays = rays(source), rays(target)
    arm = source_rays * reach
    seen = arm + frames[source.frame, 3:6] - frames[target.frame, 3:6]
    distance = np.linalg.vector_norm(seen, axis=-1, keepdims=True)
    unit = seen / distance
    residual = np.column_stack([unit - target_rays, np.log(distance[:, 0]) - log_range(target)])

    by_point = (
        np.concatenate([np.eye(3) - unit[:, :, None] * unit[:, None], unit[:, None]], 1) / distance[..., None]
    )
    jacobian = np.zeros((len(arm), 4, 2 * _EACH + 1))
    jacobian[..., :3] = np.cross(arm[:, None], by_point)
    jacobian[..., 3:6] = by_point
    jacobian[..., 6:_EACH] = np.matvec(by_point, arm)[..., None] * source.grid_shares[:, None]
    jacobian[:, :3, _EACH : _EACH + 3] = np.cross(np.eye(3), target_rays[:, None])
    jacobian[..., _EACH + 3 : _EACH + 6] = -by_point
    jacobian[:, 3, _EACH + 6 : -1] = -target.grid_shares
    jacobian[..., -1] = np.matvec(by_point, (rays(source, 0.01) - source_rays) * reach) / 0.01
    jacobian[:, :3, -1] -= (rays(target, 0.01) - target_rays) / 0.01

    # Cauchy weights: corners on people, reflections and depth edges lose their say.
    sigmas = np.array([_CORNER / lens.focal] * 3 + [_AGREEMENT])
    misses = (residual / sigmas) ** 2
    trust = 1 / (1 + misses[:, :3].sum(1, keepdims=True) / tolerance**2)
    weights = np.sqrt(trust * np.column_stack([np.ones((len(arm), 3)), 1 / (1 + misses[:, 3])])) / sigmas
    return (weights * residual).ravel(), (weights[..., None] * jacobian).reshape(-1, 2 * _EACH + 1)
