"""Textured triangles, and the solids that rooms are built from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from jaxtyping import Float, UInt8
from scipy.spatial.transform import Rotation

from egocontrol.geometry.transforms import normalize

type Triple = Sequence[float] | np.ndarray
type Texture = UInt8[np.ndarray, "size size 3"]


@dataclass(frozen=True, eq=False)
class Material:
    colour: Triple = (1.0, 1.0, 1.0)
    """sRGB in 0..1. It multiplies the texture."""
    texture: Texture | None = None
    tile: float | None = 1.0
    """Metres that one repeat of the texture covers; None stretches it over each face."""
    gloss: float = 0.0
    glow: float = 0.0


@dataclass(frozen=True, eq=False)
class Part:
    """Triangles of one material."""

    corners: Float[np.ndarray, "face 3 3"]
    normals: Float[np.ndarray, "face 3 3"]
    uv: Float[np.ndarray, "face 3 2"]
    material: Material


@dataclass(frozen=True, eq=False)
class Mesh:
    """Furniture stands on z = 0, centred, with its front towards -Y."""

    parts: tuple[Part, ...]

    @classmethod
    def join(cls, meshes: Iterable[Self]) -> Self:
        return cls(tuple(part for mesh in meshes for part in mesh.parts))

    @cached_property
    def size(self) -> Float[np.ndarray, " 3"]:
        return np.ptp(np.concatenate([part.corners.reshape(-1, 3) for part in self.parts]), axis=0)

    def moved(self, offset: Triple, yaw: float = 0.0, scale: float = 1.0) -> "Mesh":
        turn = Rotation.from_rotvec([0, 0, yaw]).as_matrix().T.astype(np.float32)

        def move(part: Part) -> Part:
            corners = part.corners.reshape(-1, 3) @ (turn * np.asarray(scale, np.float32)) + np.asarray(
                offset, np.float32
            )
            normals = part.normals.reshape(-1, 3) @ turn
            return replace(part, corners=corners.reshape(-1, 3, 3), normals=normals.reshape(-1, 3, 3))

        return Mesh(tuple(map(move, self.parts)))


def quads(corners: Float[np.ndarray, "quad 4 3"], material: Material) -> Mesh:
    """Rectangles, each from its lower left corner counter-clockwise."""
    across, up = corners[:, 1] - corners[:, 0], corners[:, 3] - corners[:, 0]
    uv = np.tile(np.array([[0.0, 0], [1, 0], [1, 1], [0, 1]]), (len(corners), 1, 1))
    if material.tile:
        uv *= np.linalg.vector_norm(np.stack([across, up], 1), axis=-1)[:, None] / material.tile
    halves = [0, 1, 2, 0, 2, 3]
    normals = np.repeat(normalize(np.cross(across, up)), 6, 0)
    arrays = corners[:, halves].reshape(-1, 3, 3), normals.reshape(-1, 3, 3), uv[:, halves].reshape(-1, 3, 2)
    corners, normals, uv = (array.astype(np.float32) for array in arrays)
    return Mesh((Part(corners, normals, uv, material),))


_CUBE = np.array([[x, y, z] for z in (0, 1) for y in (-0.5, 0.5) for x in (-0.5, 0.5)])
_SIDES = np.array([[0, 1, 5, 4], [1, 3, 7, 5], [3, 2, 6, 7], [2, 0, 4, 6], [4, 5, 7, 6], [2, 3, 1, 0]])


def boxes(size: Triple, bases: Sequence[Triple] | np.ndarray, material: Material) -> Mesh:
    """Equal boxes, each standing on the centre of its base."""
    return quads(((_CUBE * size)[_SIDES] + np.array(bases)[:, None, None]).reshape(-1, 4, 3), material)


def box(size: Triple, base: Triple, material: Material) -> Mesh:
    return boxes(size, [base], material)


def lathe(radii: Triple, heights: Triple, material: Material, sides: int = 20) -> Mesh:
    """A profile turned about the vertical: pots, bottles, columns."""
    profile = np.stack([radii, heights], -1)
    slope = normalize(np.gradient(profile, axis=0))
    around = np.linspace(0, 2 * np.pi, sides + 1)

    def turned(outward: np.ndarray, upward: np.ndarray) -> np.ndarray:
        columns = np.outer(outward, np.cos(around)), np.outer(outward, np.sin(around)), upward[:, None]
        return np.stack(np.broadcast_arrays(*columns), -1)

    def triangles(grid: np.ndarray) -> np.ndarray:
        a, b, c, d = grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]
        return np.stack([a, b, c, a, c, d], 2).reshape(-1, 3, grid.shape[-1]).astype(np.float32)

    uv = np.stack(np.meshgrid(np.linspace(0, 1, sides + 1), np.linspace(0, 1, len(profile))), -1)
    corners, normals = turned(*profile.T), turned(slope[:, 1], -slope[:, 0])
    return Mesh((Part(triangles(corners), triangles(normals), triangles(uv), material),))
