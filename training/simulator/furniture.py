"""Procedural furniture. It mixes with the library's, and stands in for it where that is not installed."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from egocontrol.training.simulator import library, materials
from egocontrol.training.simulator.mesh import Material, Mesh, box, boxes, lathe

METAL = Material((0.6, 0.6, 0.62), gloss=1.0)


def pick(rng: Generator, role: str) -> Mesh:
    """A piece for one of the library's roles."""
    make, share = _PROCEDURAL[role]
    models = library.catalogue().get(role)
    return library.load(models[rng.integers(len(models))]) if models and rng.random() > share else make(rng)


def _on_legs(width: float, depth: float, height: float, top: Material, legs: Material) -> Mesh:
    feet = [(x * (width - 0.1), y * (depth - 0.1), 0) for x in (-0.5, 0.5) for y in (-0.5, 0.5)]
    slab = box((width, depth, 0.04), (0, 0, height - 0.04), top)
    return Mesh.join([slab, boxes((0.05, 0.05, height - 0.04), feet, legs)])


def table(rng: Generator) -> Mesh:
    top = materials.one_of(
        rng, materials.wood, materials.wood, materials.planks, materials.paint, materials.stone
    )
    height = rng.normal(0.75, 0.02)
    return _on_legs(
        rng.uniform(1, 2.8), rng.uniform(0.7, 1.2), height, top, top if rng.random() < 0.6 else METAL
    )


def chair(rng: Generator) -> Mesh:
    frame = materials.one_of(rng, materials.wood, materials.paint)
    posts = boxes((0.04, 0.04, 0.48), [(x, 0.19, 0.45) for x in (-0.19, 0.19)], frame)
    slats = boxes(
        (0.36, 0.02, 0.05), [(0, 0.19, z) for z in np.linspace(0.6, 0.88, rng.integers(2, 6))], frame
    )
    return Mesh.join([_on_legs(0.44, 0.44, 0.46, materials.cloth(rng), frame), posts, slats])


def cabinets(rng: Generator, size: tuple[float, float, float], front: Material) -> Mesh:
    """A run of cupboards or drawers with handles."""
    width, depth, height = size
    count, rows = max(round(width / rng.uniform(0.45, 0.65)), 1), rng.choice([1, 1, 2, 3])
    xs, zs = (np.arange(count) + 0.5) * width / count - width / 2, np.arange(rows) * height / rows
    doors = np.array([(x, -depth / 2, z) for x in xs for z in zs])
    return Mesh.join(
        [
            box(size, (0, 0, 0), front),
            boxes((width / count - 0.012, 0.04, height / rows - 0.012), doors, front),
            boxes((0.16, 0.02, 0.014), doors + np.array([0, -0.04, 0.85 * height / rows]), METAL),
        ]
    )


def counter(rng: Generator, width: float, front: Material, top: Material) -> Mesh:
    """A kitchen worktop, 0.9 m high, often with a hob or a sink."""
    plinth = box((width, 0.5, 0.1), (0, 0.03, 0), materials.paint(rng, 0))
    pieces = [plinth, cabinets(rng, (width, 0.56, 0.76), front).moved((0, 0, 0.1))]
    pieces.append(box((width, 0.64, 0.04), (0, -0.02, 0.86), top))
    if width > 1.2:
        x = rng.uniform(-0.5, 0.5) * (width - 0.8)
        pieces.append(
            box((0.6, 0.5, 0.008), (x, 0, 0.9), Material([float(rng.choice([0.08, 0.5]))] * 3, gloss=1))
        )
        ring = lathe([0.09, 0.09, 0.07, 0.07], [0, 0.015, 0.015, 0], Material((0.2, 0.2, 0.2), gloss=0.5))
        pieces += [ring.moved((x + dx, dy, 0.908)) for dx in (-0.15, 0.15) for dy in (-0.12, 0.12)]
    return Mesh.join(pieces)


def shelves(rng: Generator) -> Mesh:
    width, count, wood = rng.uniform(0.7, 1.6), rng.integers(3, 7), materials.wood(rng)
    levels = 0.05 + 0.35 * np.arange(count)
    pieces = [
        boxes((width, 0.3, 0.025), [(0, 0, z) for z in levels], wood),
        boxes((0.025, 0.3, levels[-1] + 0.025), [(x * width, 0, 0) for x in (-0.5, 0.5)], wood),
    ]
    books = np.array([(x, 0, z + 0.025) for z in levels[:-1] for x in np.arange(0.06, width - 0.06, 0.04)])
    for batch in np.array_split(rng.permutation(books), 8)[:6]:
        cover = Material(materials.colour(rng, 0.7))
        pieces.append(boxes((0.037, 0.2, rng.uniform(0.17, 0.29)), batch - [width / 2, 0, 0], cover))
    return Mesh.join(pieces)


def clutter(rng: Generator) -> Mesh:
    """A paper, a carton, a plate, a pan or a bottle."""
    kind, glaze = rng.integers(5), Material(materials.colour(rng, 0.5), gloss=0.8)
    if kind == 0:
        return box((0.21, 0.3, rng.uniform(0.002, 0.03)), (0, 0, 0), materials.picture(rng, 0.7))
    if kind == 1:
        return box(rng.uniform(0.05, 0.28, 3), (0, 0, 0), materials.picture(rng, 0.7))
    if kind == 2:
        radii = rng.uniform(0.025, 0.05) * np.array([1, 1, 1, 0.4, 0.4, 0])
        heights = rng.uniform(0.12, 0.32) * np.array([0, 0.3, 0.65, 0.8, 1, 1])
        return lathe(radii, heights, materials.picture(rng) if rng.random() < 0.5 else glaze)
    radii = rng.uniform(0.04, 0.15) * np.array([rng.uniform(0.5, 1), 1, 0.94, 0.6, 0])
    return lathe(radii, rng.uniform(0.02, 0.14) * np.array([0, 1, 1, 0.1, 0.1]), glaze)


def framed_picture(rng: Generator) -> Mesh:
    width, height = rng.uniform(0.22, 1.0, 2)
    frame = box((width + 0.04, 0.015, height + 0.04), (0, 0, 0), materials.paint(rng))
    return Mesh.join([frame, box((width, 0.02, height), (0, 0, 0.02), materials.picture(rng))])


def door(rng: Generator) -> Mesh:
    leaf = materials.one_of(rng, materials.wood, materials.paint)
    frame = box((1.0, 0.04, 2.1), (0, 0, 0), materials.paint(rng, 0))
    return Mesh.join(
        [frame, box((0.84, 0.06, 2.02), (0, 0, 0), leaf), box((0.13, 0.14, 0.02), (0.3, 0, 1), METAL)]
    )


def window(rng: Generator, width: float, height: float) -> Mesh:
    view = materials.picture(rng, 0).texture if rng.random() < 0.5 else None
    frame = materials.paint(rng, 0)
    xs = np.linspace(-width / 2, width / 2, rng.integers(2, 6))
    zs = np.linspace(0, height, rng.integers(2, 6))
    pieces = [
        box((width, 0.02, height), (0, 0, 0), Material((0.9, 0.95, 1), view, None, glow=rng.uniform(2, 6))),
        boxes((0.05, 0.08, height + 0.05), [(x, 0, 0) for x in xs], frame),
        boxes((width, 0.07, 0.05), [(0, 0, z) for z in zs], frame),
    ]
    if rng.random() < 0.4:
        fold = lathe([0.045, 0.04], [-0.3, height + 0.15], materials.cloth(rng), 8)
        pieces += [
            fold.moved((side * (width / 2 + 0.07 * i), -0.08, 0)) for side in (-1, 1) for i in range(-2, 3)
        ]
    return Mesh.join(pieces)


def tree(rng: Generator) -> Mesh:
    """A trunk under a cloud of small leaves."""
    height, leaves = rng.uniform(3, 9), materials.turf(rng)
    boughs = rng.normal((0, 0, 0.7), (0.13, 0.13, 0.12), (12, 3)) * height
    spots = (boughs + rng.normal(0, 0.05 * height, (50, 12, 3))).reshape(-1, 3)
    trunk = lathe([0.03 * height, 0.015 * height], [0, 0.7 * height], materials.wood(rng), 8)
    return Mesh.join([trunk, boxes(np.array([0.05, 0.05, 0.02]) * height, spots, leaves)])


def _standing(rng: Generator) -> Mesh:
    size = rng.uniform(0.5, 1.8), rng.uniform(0.35, 0.6), rng.uniform(0.5, 2.1)
    front = materials.one_of(rng, materials.wood, materials.paint)
    return shelves(rng) if rng.random() < 0.5 else cabinets(rng, size, front)


def _post(rng: Generator) -> Mesh:
    radius, height = rng.uniform(0.05, 0.25), rng.uniform(0.6, 1.8)
    return lathe([radius, radius, 0], [0, height, height], materials.paint(rng, 0.5))


# How each role is built, and the share built that way even when the library is there.
_PROCEDURAL: dict[str, tuple[Callable[[Generator], Mesh], float]] = {
    "table": (table, 0.6),
    "chair": (chair, 0.15),
    "clutter": (clutter, 0.5),
    "standing": (_standing, 0.2),
    "mounted": (framed_picture, 0.7),
    "door": (door, 0.5),
    "tree": (tree, 0.0),
    "outdoor": (_post, 0.1),
    "person": (_post, 0.0),
}
