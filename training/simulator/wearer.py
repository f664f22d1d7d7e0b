"""The body that the simulator's camera is worn by."""

import colorsys

import numpy as np
from jaxtyping import Float
from numpy.random import Generator

from egocontrol.body import Outfit, load_body
from egocontrol.training.simulator import materials
from egocontrol.training.simulator.tracer import Wearer


def random_outfit(rng: Generator) -> Outfit:
    skin = colorsys.hsv_to_rgb(
        rng.uniform(0.02, 0.08), rng.uniform(0.25, 0.55), rng.triangular(0.3, 0.78, 0.92)
    )
    top, trousers, shoes = (tuple(materials.colour(rng, 0.4) * rng.choice([0.25, 0.7, 1])) for _ in range(3))
    return Outfit(skin, top, trousers, shoes, float(rng.choice([0.25, 0.25, 0.45, 0.65, 0.82, 1, 1])))


def wearer(
    T_world_segment: Float[np.ndarray, "23 4 4"],
    outfit: Outfit,
    grip: tuple[float, float] = (0, 0),
) -> Wearer:
    body = load_body()
    vertices, normals = body.skin(T_world_segment, grip, outfit.sleeve)
    faces = body.headless_faces
    return Wearer(vertices[faces], normals[faces], body.colours(outfit)[faces])
