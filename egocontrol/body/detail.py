"""Detail finer than the mesh: creases in cloth, and the grain of cloth and skin.

Both are tiles of noise, looked up by position in the rest pose, so they move with the body.
"""

from functools import cache, lru_cache

import numpy as np
from jaxtyping import Float
from scipy.ndimage import gaussian_filter

from egocontrol.body.light import Light
from egocontrol.body.mesh import Body, Part
from egocontrol.body.skinning import Pose
from egocontrol.render.raster import kernel

_CREASE_SIDE, _CREASES_PER_METRE = 256, 512
_GRAIN_SIDE, _GRAINS_PER_METRE = 32, 400


@cache
def tiles() -> tuple[Float[np.ndarray, "along across 2"], Float[np.ndarray, "x y z"]]:
    """The creases' height and their slope along the limb, and the grain."""
    rng = np.random.default_rng(0)

    def noise(side: int, *sigmas: float) -> np.ndarray:
        field = gaussian_filter(rng.normal(size=[side] * len(sigmas)), sigmas, mode="wrap")
        return field / field.std()

    ridges = np.exp(-2 * noise(_CREASE_SIDE, 7, 24) ** 2) * np.logaddexp(0, 2 * noise(_CREASE_SIDE, 14, 14))
    height = gaussian_filter(ridges, 1.2, mode="wrap")
    slope = np.roll(height, -1, 0) - np.roll(height, 1, 0)
    creases = np.tanh(np.dstack([(height - height.mean()) / height.std(), slope / slope.std()]) / 2)
    grain = noise(_GRAIN_SIDE, 0.4, 0.4, 0.4) + 0.6 * noise(_GRAIN_SIDE, 1.3, 1.3, 1.3)
    return creases.astype(np.float32), grain.astype(np.float32)


def detail_attributes(
    body: Body, sleeve: float, light: Light, T_world_segment: Pose
) -> Float[np.ndarray, "vertex 5"]:
    """For `detail`: the rest position, how creased the cloth is, and how much a slope changes its light."""
    attributes, along_limb = _fixed_attributes(body, sleeve)
    attributes = attributes.copy()
    in_segments = np.vecmat(light.direction, T_world_segment[:, :3, :3]).astype(np.float32)
    attributes[:, 4] = -np.einsum("vk,vk->v", body.weights @ in_segments, along_limb)
    return attributes


@lru_cache(maxsize=16)
def _fixed_attributes(body: Body, sleeve: float) -> tuple[np.ndarray, np.ndarray]:
    position, normals = body.surface[:, :3], body.surface[:, 3:6]
    creased = np.interp(body.along_arm, (0, 0.4, 0.88, 0.93), (0.35, 1, 1, 0.1))
    creased *= ~body.shows_skin(sleeve) & (body.parts != Part.shoes)
    along = np.column_stack([np.zeros(len(position)), np.sign(position[:, 1]), -np.ones(len(position))])
    along -= normals * np.vecdot(along, normals)[:, None]
    return np.column_stack([position, creased, creased]).astype(np.float32), along.astype(np.float32)


@kernel
def detail(
    creases: np.ndarray, grain: np.ndarray, x: float, y: float, z: float, creased: float, raking: float
) -> float:
    """A factor on the colour of one point."""
    i, di = _cell(x * _GRAINS_PER_METRE)
    j, dj = _cell(y * _GRAINS_PER_METRE)
    k, dk = _cell(z * _GRAINS_PER_METRE)
    wrap, speck = _GRAIN_SIDE - 1, 0.0
    for a, share_a in ((i & wrap, 1 - di), ((i + 1) & wrap, di)):
        for b, share_b in ((j & wrap, 1 - dj), ((j + 1) & wrap, dj)):
            speck += share_a * share_b * (grain[a, b, k & wrap] * (1 - dk) + grain[a, b, (k + 1) & wrap] * dk)
    if creased <= 0:
        return 1 + 0.02 * speck

    # The arms run along y and the legs along z, so creases that follow |y| - z ring them all.
    i, di = _cell((abs(y) - z + 0.35 * x) * _CREASES_PER_METRE)
    j, dj = _cell((x + 0.6 * (y + z)) * _CREASES_PER_METRE)
    wrap, relief = _CREASE_SIDE - 1, 0.0
    for a, share_a in ((i & wrap, 1 - di), ((i + 1) & wrap, di)):
        for b, share_b in ((j & wrap, 1 - dj), ((j + 1) & wrap, dj)):
            relief += share_a * share_b * (0.13 * creases[a, b, 0] + 0.3 * raking * creases[a, b, 1])
    return 1 + 0.03 * speck + creased * relief


@kernel
def _cell(coordinate: float) -> tuple[int, float]:
    below = np.floor(coordinate)
    return int(below), coordinate - below
