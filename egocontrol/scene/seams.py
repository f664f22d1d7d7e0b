"""Where pieces meet, and how their colours are levelled so that the joins vanish."""

from functools import cache

import numpy as np
from jaxtyping import Float, Int
from scipy import sparse
from scipy.sparse.linalg import splu

from egocontrol.render.raster import kernel

_SWEEPS = 3


@kernel
def cut(
    costs: Float[np.ndarray, "size size piece"],
    looks: Float[np.ndarray, "size size piece channel"],
    seam_weight: Float[np.ndarray, "size size"],
) -> Int[np.ndarray, "size size"]:
    """A piece for each pixel. A seam costs what its two pieces differ by, so it runs around objects.

    This is min-sum belief propagation, in sweeps right, left, down and up.
    """
    size, count = costs.shape[0], costs.shape[2]
    seams = np.zeros((size, size, count, count), np.float32)
    for row, column, a in np.ndindex(size, size, count):
        for b in range(a):
            gap = np.float32(0.03)
            for k in range(looks.shape[3]):
                gap += abs(looks[row, column, a, k] - looks[row, column, b, k])
            seams[row, column, a, b] = seams[row, column, b, a] = seam_weight[row, column] * min(gap, 0.6)

    beliefs, messages = costs.copy(), np.zeros((4, size, size, count), np.float32)
    outgoing, sent = np.empty(count, np.float32), np.empty(count, np.float32)
    for _, way, line, step in np.ndindex(_SWEEPS, 4, size, size - 1):
        here, there = (step, step + 1) if way % 2 == 0 else (size - 1 - step, size - 2 - step)
        row, column, y, x = (line, here, line, there) if way < 2 else (here, line, there, line)
        for a in range(count):
            outgoing[a] = 0.55 * beliefs[row, column, a] - messages[way ^ 1, row, column, a]
        least = np.float32(np.inf)
        for b in range(count):
            cheapest = np.float32(np.inf)
            for a in range(count):
                cheapest = min(cheapest, outgoing[a] + seams[row, column, b, a] + seams[y, x, b, a])
            sent[b], least = cheapest, min(least, cheapest)
        for b in range(count):
            beliefs[y, x, b] += sent[b] - least - messages[way, y, x, b]
            messages[way, y, x, b] = sent[b] - least
    return beliefs.argmin(2)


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
