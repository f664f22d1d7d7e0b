"""Cutting and refining a triangle mesh whose vertices carry named values."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import trimesh
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree


@dataclass(frozen=True, eq=False)
class Piece:
    faces: np.ndarray
    values: dict[str, np.ndarray]
    """One row a vertex. `position` is always there."""

    def __getitem__(self, name: str) -> np.ndarray:
        return self.values[name]

    def __len__(self) -> int:
        return len(self["position"])

    @classmethod
    def join(cls, *pieces: Self) -> Self:
        starts = np.cumsum([0, *map(len, pieces[:-1])])
        faces = np.concatenate([piece.faces + start for piece, start in zip(pieces, starts, strict=True)])
        return cls(faces, {name: np.concatenate([p[name] for p in pieces]) for name in pieces[0].values})

    def having(self, **values: np.ndarray) -> "Piece":
        return Piece(self.faces, self.values | values)

    def mesh(self, position: np.ndarray | None = None) -> trimesh.Trimesh:
        return trimesh.Trimesh(self["position"] if position is None else position, self.faces, process=False)

    def averaging(self) -> sparse.csr_array:
        """The matrix that replaces each vertex's value by the mean of its neighbours'."""
        return sparse.csr_array(trimesh.smoothing.laplacian_calculation(self.mesh()))

    def select(self, faces: np.ndarray) -> "Piece":
        used, renumbered = np.unique(self.faces[faces], return_inverse=True)
        return Piece(renumbered, {name: value[used] for name, value in self.values.items()})

    def remeshed(self, position: np.ndarray, faces: np.ndarray) -> "Piece":
        """Another mesh, with the values of the nearest vertices."""
        _, nearest = KDTree(self["position"]).query(position)
        return Piece(faces, {k: v[nearest] for k, v in self.values.items()}).having(position=position)

    def refined(self, longest: np.ndarray) -> "Piece":
        """Halve the edges longer than their ends allow, bowing them out as the normals suggest."""
        edges = self.mesh().edges_unique
        edges = edges[self.mesh().edges_unique_length > longest[edges].max(1)]
        piece = self._split(edges, np.full(len(edges), 0.5))
        ends, normals = self["position"][edges], self.mesh().vertex_normals[edges]
        heights = np.vecdot(ends - ends.mean(1, keepdims=True), normals)
        piece["position"][len(self) :] += (heights[..., None] * normals).sum(1) / 4
        return piece

    def cut(self, field: np.ndarray) -> tuple["Piece", np.ndarray]:
        """Add edges where the field is zero. Also tells which faces lie on its negative side."""
        edges = self.mesh().edges_unique
        edges = edges[(field[edges] < 0).sum(1) == 1]
        start, end = field[edges].T
        piece = self._split(edges, start / (start - end))
        return piece, np.append(field, np.zeros(len(edges)))[piece.faces].sum(1) < 0

    def below(self, field: np.ndarray) -> "Piece":
        piece, negative = self.cut(field)
        return piece.select(negative)

    def seamed(self, field: np.ndarray) -> tuple["Piece", np.ndarray]:
        """Cut, and join the sides by a strip of no width. Also gives the positive side's new vertices."""
        piece, negative = self.cut(field)
        loop = np.arange(len(self), len(piece))
        twin = np.arange(len(piece))
        twin[loop] += len(loop)
        edges = trimesh.geometry.faces_to_edges(piece.faces[negative])
        a, b = edges[(edges >= len(self)).all(1)].T
        strip = np.concatenate([np.stack([b, a, twin[a]], 1), np.stack([b, twin[a], twin[b]], 1)])
        faces = np.concatenate([piece.faces[negative], twin[piece.faces[~negative]], strip])
        return Piece(faces, {k: np.concatenate([v, v[loop]]) for k, v in piece.values.items()}), twin[loop]

    def capped(self) -> "Piece":
        """Close each opening with a fan that shares no vertex with the rest, so the rim stays sharp."""
        mesh = self.mesh()
        rim = mesh.edges[trimesh.grouping.group_rows(mesh.edges_sorted, require_count=1)]
        _, openings = connected_components(trimesh.graph.edges_to_coo(rim, len(self)), directed=False)
        caps = []
        for opening in np.unique(openings[rim]):
            loop, edges = np.unique(rim[openings[rim[:, 0]] == opening], return_inverse=True)
            values = {k: np.concatenate([v[loop], v[loop].mean(0)[None]]) for k, v in self.values.items()}
            caps.append(Piece(np.column_stack([edges[:, ::-1], np.full(len(edges), len(loop))]), values))
        return Piece.join(self, *caps)

    def _split(self, edges: np.ndarray, shares: np.ndarray) -> "Piece":
        """Put a vertex on each edge, that share of the way along. New vertices come last."""
        middles = {frozenset(edge): len(self) + i for i, edge in enumerate(edges.tolist())}
        values = {
            name: np.concatenate([v, (v[edges[:, 0]].T * (1 - shares) + v[edges[:, 1]].T * shares).T])
            for name, v in self.values.items()
        }
        position = values["position"]
        done, waiting = [], self.faces.tolist()
        while waiting:
            a, b, c = waiting.pop()
            turns = [turn for turn in ((a, b, c), (b, c, a), (c, a, b)) if frozenset(turn[:2]) in middles]
            if not turns:
                done.append((a, b, c))
                continue
            a, b, c = max(turns, key=lambda turn: np.linalg.norm(position[turn[0]] - position[turn[1]]))
            middle = middles[frozenset((a, b))]
            waiting += [(a, middle, c), (middle, b, c)]
        return Piece(np.array(done), values)
