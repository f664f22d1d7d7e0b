"""A wearer moving through a place, filmed from the head."""

from dataclasses import dataclass

import numpy as np
from jaxtyping import Bool, Float, UInt8
from numpy.random import Generator

from egocontrol.geometry.lens import Lens
from egocontrol.geometry.transforms import invert, normalize, transform_points
from egocontrol.motion.place import place
from egocontrol.motion.placed import Placed, Stance
from egocontrol.motion.presets import PRESETS
from egocontrol.timing import FPS
from egocontrol.training.simulator.camera import Sensor, random_lens, random_stand
from egocontrol.training.simulator.places import random_place
from egocontrol.training.simulator.tracer import Tracer
from egocontrol.training.simulator.wearer import random_outfit, wearer


@dataclass(frozen=True, eq=False)
class Clip:
    frames: UInt8[np.ndarray, "time size size 3"]
    ranges: Float[np.ndarray, "time size size"]
    wearer: Bool[np.ndarray, "time size size"]
    placed: Placed
    """A camera and a pose for each frame."""
    lens: Lens


def simulate_clip(seed: int, size: int, frames: int = 45, preset: str | None = None) -> Clip:
    rng = np.random.default_rng([1, seed])
    where = random_place(rng)
    tracer, lens, outfit = Tracer(where, rng), random_lens(rng), random_outfit(rng)
    T_world_context, stance = random_stand(rng, where)
    obstacles = surroundings(tracer, T_world_context, stance, rng)
    placed = place(
        preset or str(rng.choice(list(PRESETS))), stance, seconds=(frames - 1) / FPS, obstacles=obstacles
    )
    assert placed.body is not None
    pictures = [
        tracer.trace(T_world_context @ camera, lens, size, rng, wearer(T_world_context @ pose, outfit))
        for camera, pose in zip(placed.T_world_camera, placed.body.T_world_segment, strict=True)
    ]
    sensor = Sensor.random(rng, pictures[0].radiance, lens)
    recorded = [(sensor.record(picture.radiance, rng), picture.range, picture.wearer) for picture in pictures]
    images, ranges, masks = map(np.stack, zip(*recorded, strict=True))
    return Clip(images, ranges, masks, placed, lens)


def surroundings(tracer: Tracer, T_world_context: np.ndarray, stance: Stance, rng: Generator) -> np.ndarray:
    """Points on the surfaces all round the wearer, in the context's frame."""
    eye, rays = (T_world_context @ stance.T_world_camera)[:3, 3], normalize(rng.standard_normal((3000, 3)))
    points = eye + rays * np.minimum(tracer.surfaces.ranges(eye, rays), 100)[:, None]
    return transform_points(invert(T_world_context), points)
