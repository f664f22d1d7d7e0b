"""A mesh in Embree, and what its rays find. It shares nothing with the renderer, so it can check it."""

from dataclasses import dataclass

import cv2
import numpy as np
from embreex.mesh_construction import TriangleMesh
from embreex.rtcore_scene import EmbreeScene
from jaxtyping import Float
from numba import njit

from egocontrol.training.simulator.mesh import Mesh, Texture

GAMMA = 2.2


@dataclass
class Hits:
    """A ray that meets nothing has an infinite range and zeros elsewhere."""

    range: Float[np.ndarray, " ray"]
    normal: Float[np.ndarray, "ray 3"]
    albedo: Float[np.ndarray, "ray 3"]
    gloss: Float[np.ndarray, " ray"]
    glow: Float[np.ndarray, " ray"]


def embree_scene(corners: Float[np.ndarray, "face 3 3"]) -> EmbreeScene:
    scene = EmbreeScene()
    TriangleMesh(scene, np.ascontiguousarray(corners, np.float32))
    return scene


class Surfaces:
    def __init__(self, mesh: Mesh) -> None:
        parts = mesh.parts
        self._corners = np.concatenate([part.corners for part in parts])
        self._normals = np.concatenate([part.normals for part in parts])
        self._uv = np.concatenate([part.uv for part in parts])
        self._part = np.repeat(np.arange(len(parts)), [len(part.corners) for part in parts])
        self._scene = embree_scene(self._corners)

        used = [part.material for part in parts]
        self._finishes = np.array([(*material.colour, material.gloss, material.glow) for material in used])
        textures = {id(m.texture): m.texture for m in used if m.texture is not None}
        pyramids = [np.zeros((1, 3), np.uint8), *map(_pyramid, textures.values())]
        starts = dict(zip(textures, np.cumsum([len(texels) for texels in pyramids]), strict=False))
        self._texels = np.concatenate(pyramids)
        self._textures = np.array(
            [(0, 0) if m.texture is None else (starts[id(m.texture)], len(m.texture)) for m in used]
        )

    def ranges(self, origins: np.ndarray, directions: np.ndarray) -> Float[np.ndarray, " ray"]:
        return self._scene.run(*_as_rays(origins, directions), query="DISTANCE")

    def hit(self, origins: np.ndarray, directions: np.ndarray, spread: float) -> Hits:
        """`spread` is the angle between neighbouring rays, which sets how much a texture is blurred."""
        origins, directions = _as_rays(origins, directions)
        found = self._scene.run(origins, directions, output=1)
        ranges = np.where(found["primID"] < 0, np.inf, found["tfar"])
        geometry = self._corners, self._normals, self._uv, self._part
        looks = self._finishes, self._textures, self._texels
        values = _look_up(
            found["primID"], found["u"], found["v"], ranges * spread, directions, *geometry, *looks
        )
        return Hits(ranges, values[:, :3], values[:, 3:6] ** np.float32(GAMMA), values[:, 6], values[:, 7])


def _as_rays(origins: np.ndarray, directions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    origins = np.broadcast_to(origins, directions.shape)
    return np.array(origins, np.float32, order="C"), np.array(directions, np.float32, order="C")


def _pyramid(texture: Texture) -> np.ndarray:
    levels = [texture]
    while len(levels[-1]) > 1:
        levels.append(cv2.resize(levels[-1], None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
    return np.concatenate([level.reshape(-1, 3) for level in levels])


@njit(cache=True, error_model="numpy")
def _look_up(
    faces: np.ndarray,
    us: np.ndarray,
    vs: np.ndarray,
    footprints: np.ndarray,
    directions: np.ndarray,
    corners: np.ndarray,
    normals: np.ndarray,
    uv: np.ndarray,
    parts: np.ndarray,
    finishes: np.ndarray,
    textures: np.ndarray,
    texels: np.ndarray,
) -> np.ndarray:
    """Normal, sRGB colour, gloss and glow of each hit."""
    values = np.zeros((len(faces), 8), np.float32)
    for i, f in enumerate(faces):
        if f < 0:
            continue
        u, v, w = us[i], vs[i], 1 - us[i] - vs[i]
        length, facing, metres = 1e-12, 0.0, 1e-12
        for k in range(3):
            values[i, k] = w * normals[f, 0, k] + u * normals[f, 1, k] + v * normals[f, 2, k]
            length += values[i, k] ** 2
            facing += values[i, k] * directions[i, k]
            metres += (corners[f, 1, k] - corners[f, 0, k]) ** 2
        for k in range(3):
            values[i, k] *= (-1 if facing > 0 else 1) / np.sqrt(length)
        for k in range(5):
            values[i, 3 + k] = finishes[parts[f], k]
        start, size = textures[parts[f], 0], textures[parts[f], 1]
        if size == 0:
            continue
        repeats = np.hypot(uv[f, 1, 0] - uv[f, 0, 0], uv[f, 1, 1] - uv[f, 0, 1])
        covered = footprints[i] * repeats / np.sqrt(metres * max(abs(facing), 0.03))
        while size > 1 and covered * size > 1.3:
            start, size = start + size * size, size // 2
        x = (w * uv[f, 0, 0] + u * uv[f, 1, 0] + v * uv[f, 2, 0]) % 1 * size - 0.5
        y = -(w * uv[f, 0, 1] + u * uv[f, 1, 1] + v * uv[f, 2, 1]) % 1 * size - 0.5
        left, top = int(np.floor(x)), int(np.floor(y))
        for k in range(3):
            texel = 0.0
            for row in (top, top + 1):
                for column in (left, left + 1):
                    share = (1 - abs(y - row)) * (1 - abs(x - column))
                    texel += share * texels[start + (row & size - 1) * size + (column & size - 1), k]
            values[i, 3 + k] *= texel / 255
    return values
