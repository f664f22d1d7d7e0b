"""Pictures of a place: soft shadows, one bounce of light, and exact range."""

from dataclasses import dataclass

import numpy as np
from jaxtyping import Bool, Float
from numba import njit
from numpy.random import Generator

from egocontrol.geometry.lens import Lens
from egocontrol.geometry.transforms import normalize
from egocontrol.training.simulator.mesh import Mesh
from egocontrol.training.simulator.places import Place
from egocontrol.training.simulator.surfaces import GAMMA, Hits, Surfaces, embree_scene

_WINDOW = 6
_LIFT = 0.004  # metres; keeps a ray from hitting the surface that it leaves


@dataclass(frozen=True, eq=False)
class Wearer:
    """A posed body, as the corners of its triangles."""

    corners: Float[np.ndarray, "face 3 3"]
    normals: Float[np.ndarray, "face 3 3"]
    colours: Float[np.ndarray, "face 3 3"]


@dataclass(frozen=True, eq=False)
class Picture:
    radiance: Float[np.ndarray, "size size 3"]
    range: Float[np.ndarray, "size size"]
    """Of the place alone, also behind the wearer; infinite in the sky."""
    wearer: Bool[np.ndarray, "size size"]


class Tracer:
    def __init__(self, place: Place, rng: Generator) -> None:
        self.surfaces = Surfaces(Mesh.join(place.meshes))
        self._lights = np.array(place.lights, np.float32)
        self._zenith = np.array([0.25, 0.45, 0.95]) ** rng.uniform(0, 1.3) * rng.uniform(0.7, 1.2)

    def trace(
        self,
        T_world_camera: np.ndarray,
        lens: Lens,
        size: int,
        rng: Generator,
        wearer: Wearer | None = None,
        samples: int = 1,
    ) -> Picture:
        """`size` is even. Light is gathered at every second pixel, `samples` times, and then smoothed."""
        eye = T_world_camera[:3, 3].astype(np.float32)
        rays = lens.rays(size, size).reshape(-1, 3) @ T_world_camera[:3, :3].T.astype(np.float32)
        hits = self.surfaces.hit(eye, rays, 2 / size / lens.focal)
        place_range = hits.range.copy()
        if wearer is not None:
            _cover(hits, wearer, eye, rays)
        is_sky = np.isinf(hits.range)
        points = eye + rays * np.where(is_sky, 2000, hits.range)[:, None]

        sparse = np.arange(size**2).reshape(size, size)[::2, ::2].ravel()
        gathered = np.mean(
            [
                self._gather(points[sparse], hits.normal[sparse], rays[sparse], _pattern(size // 2, rng))
                for _ in range(samples)
            ],
            0,
        )
        light = _smooth(gathered, points, hits.normal, hits.range, size)
        sheen = 0.04 + 0.5 * (1 + np.vecdot(hits.normal, rays)) ** 5
        radiance = (
            hits.albedo * (light[:, :3] + hits.glow[:, None]) + light[:, 3:] * (hits.gloss * sheen)[:, None]
        )
        radiance[is_sky] = self._sky(rays[is_sky])
        shape = size, size
        return Picture(
            radiance.reshape(*shape, 3), place_range.reshape(shape), (hits.range < place_range).reshape(shape)
        )

    def _sky(self, directions: np.ndarray) -> np.ndarray:
        haze = np.exp(-4 * np.abs(directions[:, 2:]))
        return self._zenith * (1 - haze) + haze * np.array([0.95, 1.0, 1.05])

    def _gather(
        self, points: np.ndarray, normals: np.ndarray, rays: np.ndarray, pattern: np.ndarray
    ) -> np.ndarray:
        """One sample of the diffuse and of the mirrored light at each point."""
        origins = points + _LIFT * normals
        jitter, draws = pattern[:, :3], pattern[:, 3]
        unshadowed, chosen = _lamp_light(origins, normals, self._lights, draws)
        to_lamp = self._lights[chosen, :3] + self._lights[chosen, 3:4] * jitter - origins
        distance = np.linalg.vector_norm(to_lamp, axis=-1)
        is_lit = self.surfaces.ranges(origins, to_lamp / distance[:, None]) > distance - 0.3

        bounce = normalize(normals + 0.999 * jitter)
        mirror = normalize(rays - 2 * np.vecdot(rays, normals)[:, None] * normals + 0.1 * jitter)
        diffuse = unshadowed * is_lit[:, None] + self._seen(origins, bounce, glows=False)
        return np.concatenate([diffuse, self._seen(origins, mirror, glows=True)], -1)

    def _seen(self, origins: np.ndarray, directions: np.ndarray, glows: bool) -> np.ndarray:
        """Light from where these rays land, unshadowed there; near hits are dimmed to darken creases."""
        hits = self.surfaces.hit(origins, directions, 0.1)
        is_sky = np.isinf(hits.range)
        reach = np.where(is_sky, 0, hits.range)[:, None]
        light, _ = _lamp_light(origins + directions * reach, hits.normal, self._lights, np.zeros(len(reach)))
        seen = hits.albedo * ((0.7 * light + 0.45) * reach / (reach + 0.3) + glows * hits.glow[:, None])
        seen[is_sky] = self._sky(directions[is_sky])
        return seen


def _pattern(size: int, rng: Generator) -> np.ndarray:
    """A direction and a fraction for each sample. Both are spread evenly over any window that
    `_smooth` averages, which leaves flat surfaces free of noise."""
    fractions = (np.arange(_WINDOW**2) + rng.random()) / _WINDOW**2
    heights, turns = (
        1 - 2 * fractions,
        np.arange(_WINDOW**2) * np.pi * (3 - np.sqrt(5)) + 2 * np.pi * rng.random(),
    )
    rings = np.sqrt(1 - heights**2)
    tile = np.stack([rings * np.cos(turns), rings * np.sin(turns), heights, rng.permutation(fractions)], -1)
    cells = np.arange(size) % _WINDOW
    return rng.permutation(tile).astype(np.float32)[(cells[:, None] * _WINDOW + cells).ravel()]


def _cover(hits: Hits, wearer: Wearer, eye: np.ndarray, rays: np.ndarray) -> None:
    found = embree_scene(wearer.corners).run(np.tile(eye, (len(rays), 1)), rays, output=1)
    front = (found["primID"] >= 0) & (found["tfar"] < hits.range)
    faces, u, v = (found[key][front] for key in ("primID", "u", "v"))
    shares = np.stack([1 - u - v, u, v], -1)
    hits.range[front] = found["tfar"][front]
    hits.normal[front] = normalize(np.vecmat(shares, wearer.normals[faces]))
    hits.albedo[front] = np.vecmat(shares, wearer.colours[faces]).clip(0) ** GAMMA
    hits.gloss[front], hits.glow[front] = 0.2, 0


@njit(cache=True, error_model="numpy")
def _lamp_light(
    points: np.ndarray, normals: np.ndarray, lights: np.ndarray, draws: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The light of all lamps with no shadows, and one lamp drawn in proportion to its share."""
    total, chosen = np.zeros((len(points), 3), np.float32), np.zeros(len(points), np.int64)
    running = np.zeros(len(lights))
    for i in range(len(points)):
        for j in range(len(lights)):
            x, y, z = lights[j, 0] - points[i, 0], lights[j, 1] - points[i, 1], lights[j, 2] - points[i, 2]
            squared = x * x + y * y + z * z
            facing = max(x * normals[i, 0] + y * normals[i, 1] + z * normals[i, 2], 0) / np.sqrt(squared)
            for k in range(3):
                total[i, k] += lights[j, 4 + k] * facing / (squared + 2.5)
            running[j] = total[i, 1]
        chosen[i] = min(np.searchsorted(running, draws[i] * total[i, 1]), len(lights) - 1)
    return total, chosen


@njit(cache=True, fastmath={"contract", "arcp", "reassoc"}, error_model="numpy")
def _smooth(
    light: np.ndarray, points: np.ndarray, normals: np.ndarray, ranges: np.ndarray, size: int
) -> np.ndarray:
    """Spread half-resolution samples over the pixels that lie on the same surface."""
    smooth, half = np.zeros((size * size, 6), np.float32), size // 2
    for i in range(size * size):
        row, column, total = i // size // 2, i % size // 2, 0.0
        tolerance = 0.01 + 0.01 * min(ranges[i], 1000)
        for y in range(max(row - 2, 0), min(row - 2 + _WINDOW, half)):
            for x in range(max(column - 2, 0), min(column - 2 + _WINDOW, half)):
                j, aligned, apart = 2 * (y * size + x), 0.0, 0.0
                for k in range(3):
                    aligned += normals[i, k] * normals[j, k]
                    apart += normals[i, k] * (points[j, k] - points[i, k])
                weight = max(aligned, 0) ** 8 / (1 + (apart / tolerance) ** 4) + 1e-4
                total += weight
                for k in range(6):
                    smooth[i, k] += weight * light[y * half + x, k]
        for k in range(6):
            smooth[i, k] /= total
    return smooth
