"""Where pieces meet, and how their colours are levelled so that the joins vanish."""

from functools import cache

import numpy as np
from jaxtyping import Float, Int
from scipy import sparse
from scipy.sparse.linalg import splu

from egocontrol.render.raster import kernel

_SWEEPS = 12
_LEAST_GAP, _MOST_GAP = 0.03, 0.6


@kernel
def cut(
    costs: Float[np.ndarray, "size size piece"],
    looks: Float[np.ndarray, "size size piece channel"],
    seam_weight: Float[np.ndarray, "size size"],
) -> Int[np.ndarray, "size size"]:
    """A piece for each pixel. A seam costs what its two pieces differ by, so it runs around objects.

    This is Kolmogorov's sequential tree-reweighted message passing.
    """
    size, count = costs.shape[0], costs.shape[2]
    seams = _seam_costs(looks, seam_weight)
    beliefs, messages = costs.copy(), np.zeros((4, size, size, count), np.float32)
    outgoing, sent = np.empty(count, np.float32), np.empty(count, np.float32)
    for _, backwards, index, downwards in np.ndindex(_SWEEPS, 2, size * size, 2):
        row, column = divmod(size * size - 1 - index if backwards else index, size)
        step, way = 1 - 2 * backwards, 2 * downwards + backwards
        y, x = row + step * downwards, column + step * (1 - downwards)
        if not (0 <= y < size and 0 <= x < size):
            continue
        for a in range(count):
            outgoing[a] = beliefs[row, column, a] / 2 - messages[way ^ 1, row, column, a]
        least = np.float32(np.inf)
        for b in range(count):
            cheapest = np.float32(np.inf)
            for a in range(count):
                cheapest = min(cheapest, outgoing[a] + seams[row, column, b, a] + seams[y, x, b, a])
            sent[b], least = cheapest, min(least, cheapest)
        for b in range(count):
            beliefs[y, x, b] += sent[b] - least - messages[way, y, x, b]
            messages[way, y, x, b] = sent[b] - least

    # In order, each pixel given those already decided.
    labels = np.zeros((size, size), np.int64)
    for row, column in np.ndindex(size, size):
        for a in range(count):
            sent[a] = costs[row, column, a] + messages[1, row, column, a] + messages[3, row, column, a]
            for y, x in ((row, column - 1), (row - 1, column)):
                if min(y, x) >= 0:
                    sent[a] += seams[row, column, labels[y, x], a] + seams[y, x, labels[y, x], a]
        labels[row, column] = sent.argmin()
    return labels


@kernel
def _seam_costs(looks: np.ndarray, weight: np.ndarray) -> Float[np.ndarray, "size size piece piece"]:
    size, count = looks.shape[0], looks.shape[2]
    seams = np.zeros((size, size, count, count), np.float32)
    for row, column, a in np.ndindex(size, size, count):
        for b in range(a):
            gap = np.float32(_LEAST_GAP)
            for k in range(looks.shape[3]):
                gap += abs(looks[row, column, a, k] - looks[row, column, b, k])
            seams[row, column, a, b] = seams[row, column, b, a] = weight[row, column] * min(gap, _MOST_GAP)
    return seams


def level(
    pictures: Float[np.ndarray, "piece size size channel"],
    weights: Float[np.ndarray, "piece size size"],
    target: Float[np.ndarray, "size size channel"],
    pull: Float[np.ndarray, "size size"],
) -> Float[np.ndarray, "size size channel"]:
    """The picture that has each piece's slopes where that piece has weight, and is pulled to `target`."""
    slopes = []
    for axis in (1, 2):
        both = np.delete(weights, 0, axis) * np.delete(weights, -1, axis)
        sums = np.einsum("pyx,pyxc->yxc", both, np.diff(pictures, axis=axis))
        slopes.append((sums / (both.sum(0)[..., None] + 1e-6)).reshape(-1, target.shape[2]))
    differences = _differences(len(target))
    system = differences.T @ differences + sparse.diags_array(pull.ravel().astype(float))
    pulled = (pull[..., None] * target).reshape(pull.size, -1)
    solution = splu(system.tocsc(), "MMD_AT_PLUS_A").solve(differences.T @ np.concatenate(slopes) + pulled)
    return np.ascontiguousarray(solution.reshape(target.shape), np.float32)


@cache
def _differences(size: int) -> sparse.csr_array:
    """Between pixels that are neighbours down, and then across."""
    step, same = (
        sparse.eye_array(size - 1, size, k=1) - sparse.eye_array(size - 1, size),
        sparse.eye_array(size),
    )
    return sparse.vstack([sparse.kron(step, same), sparse.kron(same, step)], "csr")
