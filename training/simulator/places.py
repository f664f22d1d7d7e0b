"""Random rooms, halls and open places. The floor is z = 0, and the place is centred on the origin."""

from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np
from numpy.random import Generator

from egocontrol.training.simulator import furniture, materials
from egocontrol.training.simulator.furniture import pick
from egocontrol.training.simulator.mesh import Material, Mesh, box, boxes, lathe

type Kind = Literal["room", "kitchen", "hall", "open"]
_KINDS: tuple[Kind, ...] = ("room", "kitchen", "hall", "open")


@dataclass
class Place:
    kind: Kind
    half_size: np.ndarray
    """Of the ground that a wearer may stand on."""
    meshes: list[Mesh] = field(default_factory=list)
    lights: list[tuple[float, ...]] = field(default_factory=list)
    """Position, radius, power in each colour."""
    footprints: list[np.ndarray] = field(default_factory=list)
    """Centre and half size of what stands on the floor."""
    hung: list[tuple[np.ndarray, float]] = field(default_factory=list)
    """Centre and half width of what is on the walls."""
    work_spots: list[np.ndarray] = field(default_factory=list)
    """Points on tables and counters that a wearer may look at."""

    def is_free(self, centre: np.ndarray, half_size: np.ndarray | float) -> bool:
        taken = np.reshape(self.footprints, (-1, 2, 2))
        overlaps = (np.abs(centre - taken[:, 0]) < half_size + taken[:, 1]).all(1)
        return bool((np.abs(centre) + half_size <= self.half_size + 0.01).all() and not overlaps.any())

    def random_point(self, rng: Generator) -> np.ndarray:
        return rng.uniform(-self.half_size, self.half_size)

    def stand(self, mesh: Mesh, centre: np.ndarray, yaw: float) -> bool:
        """Add a piece if the floor is free there."""
        cos, sin = abs(np.cos(yaw)), abs(np.sin(yaw))
        half_size = np.array([[cos, sin], [sin, cos]]) @ mesh.size[:2] / 2
        if is_free := self.is_free(centre, half_size):
            self.footprints.append(np.stack([centre, half_size]))
            self.meshes.append(mesh.moved([*centre, 0], yaw))
        return is_free

    def wall_length(self, wall: int) -> float:
        return 2 * self.half_size[wall % 2]

    def by_wall(self, rng: Generator, wall: int, size: np.ndarray) -> tuple[np.ndarray, float]:
        """A random centre and the yaw for a piece with its back to one of the four walls."""
        yaw = wall * np.pi / 2
        along = rng.uniform(-0.5, 0.5) * max(self.wall_length(wall) - size[0], 0)
        return _turn(np.array([along, self.half_size[1 - wall % 2] - size[1] / 2]), yaw), yaw

    def hang(self, rng: Generator, mesh: Mesh, wall: int, height: float) -> np.ndarray | None:
        """Add a piece to a wall if that stretch is bare, and say where."""
        centre, yaw = self.by_wall(rng, wall, mesh.size * [1, 0.5, 1])
        if any(np.hypot(*centre - other) < reach + mesh.size[0] / 2 for other, reach in self.hung):
            return None
        self.hung.append((centre, mesh.size[0] / 2))
        self.meshes.append(mesh.moved([*centre, height], yaw))
        return centre


def random_place(rng: Generator) -> Place:
    kind = _KINDS[rng.choice(len(_KINDS), p=[0.25, 0.42, 0.18, 0.15])]
    return _open_place(rng) if kind == "open" else _interior(rng, kind)


def _turn(offset: np.ndarray, yaw: float) -> np.ndarray:
    return np.array([[np.cos(yaw), -np.sin(yaw)], [np.sin(yaw), np.cos(yaw)]]) @ offset


def _interior(rng: Generator, kind: Kind) -> Place:
    is_hall = kind == "hall"
    place = Place(kind, rng.uniform(3, 13, 2) if is_hall else rng.uniform(1.4, 3.5, 2))
    height = rng.uniform(2.8, 6.5) if is_hall else rng.uniform(2.4, 3.1)
    _shell(rng, place, height)
    if kind == "kitchen" or (is_hall and rng.random() < 0.3):
        _kitchen(rng, place)
    _light(rng, place, height)
    fullness = rng.choice([0.15, 1, 1, 1.5]) * np.sqrt(place.half_size.prod()) / 2.5
    for _ in range(round(4 * fullness)):
        _table(rng, place)
    for _ in range(round(9 * fullness)):
        piece = pick(rng, "standing")
        place.stand(piece, *place.by_wall(rng, int(rng.integers(4)), piece.size))
    for _ in range(round(14 * fullness) + 4):
        place.hang(rng, pick(rng, "mounted"), int(rng.integers(4)), rng.uniform(1, 1.7))
    for role, count in (("standing", 2), ("chair", 1), ("clutter", 3), ("person", 0.4 + is_hall)):
        _scatter(rng, place, role, rng.poisson(count * fullness))
    return place


def _shell(rng: Generator, place: Place, height: float) -> None:
    m, size = materials, 2 * place.half_size
    floor = m.one_of(rng, m.planks, m.planks, m.tiles, m.tiles, m.cloth, m.stone)
    if place.kind == "hall" and rng.random() < 0.3:
        floor = m.one_of(rng, m.turf, m.paint, m.planks)
        _markings(rng, place)
    ceiling = Material((0.9, 0.9, 0.88)) if rng.random() < 0.7 else m.one_of(rng, m.tiles, m.paint, m.planks)
    place.meshes += [box([*size, 0.1], (0, 0, -0.1), floor), box([*size, 0.1], (0, 0, height), ceiling)]
    finish, skirting = m.paint(rng, 0.1), m.one_of(rng, m.wood, m.paint)
    for wall in range(4):
        own = finish if rng.random() < 0.8 else m.one_of(rng, m.paint, m.bricks, m.tiles, m.planks)
        length, back = place.wall_length(wall), place.half_size[1 - wall % 2]
        pieces = [
            box((length, 0.1, height), (0, back + 0.05, 0), own),
            box((length, 0.03, 0.09), (0, back, 0), skirting),
        ]
        place.meshes.append(Mesh.join(pieces).moved((0, 0, 0), wall * np.pi / 2))
        if rng.random() < 0.5:
            place.hang(rng, pick(rng, "door"), wall, 0)
    for _ in range(rng.poisson(size.prod() / 45)):
        pier = box((float(rng.choice([0.4, 0.4, 2.5])), 0.35, height), (0, 0, 0), finish)
        place.stand(pier, place.random_point(rng), rng.integers(2) * np.pi / 2)
    for _ in range(rng.poisson(0.6)):
        rug = m.cloth(rng) if rng.random() < 0.7 else m.picture(rng, 0)
        place.meshes.append(
            box(
                [*rng.uniform(0.6, 2.4, 2), rng.uniform(0.005, 0.015)], [*place.random_point(rng) / 2, 0], rug
            )
        )


def _markings(rng: Generator, place: Place) -> None:
    for _ in range(rng.integers(2, 7)):
        line = box((2 * place.half_size.min(), 0.08, 0.003), (0, 0, 0), Material((0.9, 0.9, 0.85)))
        place.meshes.append(line.moved([*place.random_point(rng) * 0.7, 0], rng.integers(2) * np.pi / 2))


def _light(rng: Generator, place: Place, height: float) -> None:
    counts = np.ceil(place.half_size / 2.2).astype(int)
    spots = [
        (np.array(cell) + 0.5) / counts * 2 * place.half_size - place.half_size
        for cell in np.ndindex(*counts)
    ]
    warmth = np.array([1, 0.95, 0.85]) ** rng.uniform(-0.5, 2) * rng.uniform(3, 8)
    lamp = Material((1, 0.97, 0.9), glow=6)
    place.meshes.append(
        boxes([*rng.uniform(0.15, (1.2, 0.5)), 0.04], [(*s, height - 0.04) for s in spots], lamp)
    )
    place.lights += [(*spot, height - 0.7, 0.3, *warmth) for spot in spots]
    for wall in rng.choice(4, rng.integers(0, 3), replace=False):
        width, sill = rng.uniform(0.9, 2.4), float(rng.choice([0.2, 1.0, 1.05]))
        window = furniture.window(rng, width, min(height - 0.35, 3.5) - sill)
        for _ in range(1 + int(place.wall_length(wall) / 2.5)):
            if (centre := place.hang(rng, window, wall, sill)) is None:
                continue
            inside = centre + _turn(np.array([0, -0.7]), wall * np.pi / 2)
            place.lights.append((*inside, 1.7, 0.35, *np.array([0.9, 0.97, 1.1]) * rng.uniform(2, 7)))


def _kitchen(rng: Generator, place: Place) -> None:
    m = materials
    front = replace(m.wood(rng) if rng.random() < 0.35 else m.paint(rng, 0.4), gloss=rng.random())
    top, splash = m.one_of(rng, m.stone, m.stone, m.wood, m.paint), m.tiles(rng, 0.6)
    first = rng.integers(4)
    for wall in range(first, first + rng.integers(1, 4)):
        width = min(place.wall_length(wall) - 0.7 * (wall > first), 7) * rng.choice([1, 1, 0.7])
        pieces = [furniture.counter(rng, width, front, top), box((width, 0.02, 0.65), (0, 0.28, 0.9), splash)]
        if rng.random() < 0.6:
            pieces.append(furniture.cabinets(rng, (width * 0.7, 0.33, 0.7), front).moved((0, 0.13, 1.52)))
        run = Mesh.join(pieces)
        for _ in range(12):
            centre, yaw = place.by_wall(rng, wall, run.size)
            if place.stand(run, centre, yaw):
                _lay(rng, place, centre, yaw, np.array([width, 0.6, 0.9]))
                break


def _table(rng: Generator, place: Place) -> None:
    table, chair = pick(rng, "table"), pick(rng, "chair")
    centre, yaw = place.random_point(rng), rng.integers(4) * np.pi / 2 + rng.normal(0, 0.05)
    if not place.stand(table, centre, yaw):
        return
    width, depth, _ = size = table.size
    _lay(rng, place, centre, yaw, size)
    for side in (1, -1):
        for x in np.arange(0.4, width - 0.2, 0.65) - width / 2:
            if rng.random() < 0.6:
                seat = centre + _turn(np.array([x, side * (depth / 2 + rng.uniform(0, 0.3))]), yaw)
                place.meshes.append(chair.moved([*seat, 0], yaw + np.pi * (side < 0) + rng.normal(0, 0.25)))
                place.footprints.append(np.stack([seat, np.full(2, 0.2)]))


def _lay(rng: Generator, place: Place, centre: np.ndarray, yaw: float, size: np.ndarray) -> None:
    """Put things on a top."""
    spots = [centre + _turn(rng.uniform(-0.5, 0.5, 2) * (size[:2] - 0.25), yaw) for _ in range(30)]
    place.work_spots += [np.array([*spot, size[2]]) for spot in spots[:3]]
    density = rng.uniform(0, 2 if place.kind == "hall" else 8)
    for spot in spots[: rng.poisson(density * size[0] * size[1])]:
        place.meshes.append(pick(rng, "clutter").moved([*spot, size[2]], yaw + rng.normal(0, 0.8)))


def _scatter(rng: Generator, place: Place, role: str, count: int) -> None:
    for _ in range(count):
        place.stand(pick(rng, role), place.random_point(rng), rng.uniform(0, 2 * np.pi))


def _open_place(rng: Generator) -> Place:
    m, place = materials, Place("open", np.full(2, rng.uniform(7, 18)))
    ground = m.one_of(rng, m.turf, m.turf, m.turf, m.stone, m.tiles, m.bricks)
    place.meshes.append(box((800, 800, 0.1), (0, 0, -0.1), ground))
    path = box(
        (120, rng.uniform(1.5, 7), 0.01),
        (0, rng.uniform(-5, 5), 0),
        m.one_of(rng, m.stone, m.bricks, m.tiles),
    )
    place.meshes.append(path)
    if rng.random() < 0.25:
        _markings(rng, place)
    elevation, azimuth = rng.uniform(0.3, 1.3), rng.uniform(0, 2 * np.pi)
    sun = 1000 * np.array([*_turn(np.array([np.cos(elevation), 0]), azimuth), np.sin(elevation)])
    place.lights.append((*sun, 15, *np.array([1, 0.93, 0.8]) * rng.choice([0.2, 1.5, 2.5]) * 1e6))
    for _ in range(rng.choice([0, 6, 18])):
        away = rng.uniform(1, 2) * place.half_size[0] + 8
        spot = _turn(np.array([away, 0]), rng.uniform(0, 2 * np.pi))
        place.meshes.append(_building(rng).moved([*spot, 0], rng.integers(4) * np.pi / 2))
    species = pick(rng, "tree"), furniture.tree(rng)
    for _ in range(rng.integers(4, 30)):
        spot = place.random_point(rng) * rng.choice([1, 2, 4])
        place.meshes.append(species[rng.integers(2)].moved([*spot, 0], rng.uniform(0, 2 * np.pi)))
        place.footprints.append(np.stack([spot, np.ones(2)]))
    for _ in range(rng.integers(0, 14)):
        radii = rng.uniform(30, 90) * np.linspace(1, 0, 8)
        hill = lathe(
            radii, rng.uniform(5, 40) * np.sin(np.linspace(0, 1.57, 8)) ** 2, m.one_of(rng, m.turf, m.stone)
        )
        place.meshes.append(
            hill.moved([*_turn(np.array([rng.uniform(160, 300), 0]), rng.uniform(0, 6.3)), 0])
        )
    _scatter(rng, place, "outdoor", int(rng.integers(2, 22)))
    _scatter(rng, place, "person", int(rng.integers(0, 6)))
    _table(rng, place)
    return place


def _building(rng: Generator) -> Mesh:
    width, depth, floors = rng.uniform(7, 16), rng.uniform(7, 14), rng.integers(1, 6)
    glass = Material((0.15, 0.2, 0.25), gloss=1)
    rows = 1 + 3 * np.arange(floors)
    xs, ys = (np.arange(1.5, side - 1, 2.4) - side / 2 for side in (width, depth))
    return Mesh.join(
        [
            box(
                (width, depth, 3 * floors + 0.5),
                (0, 0, 0),
                materials.one_of(rng, materials.bricks, materials.paint),
            ),
            boxes((1.2, depth + 0.05, 1.4), [(x, 0, float(z)) for x in xs for z in rows], glass),
            boxes((width + 0.05, 1.2, 1.4), [(0, y, float(z)) for y in ys for z in rows], glass),
        ]
    )
