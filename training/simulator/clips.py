"""A wearer moving through a place, filmed from the head."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from jaxtyping import Bool, Float, UInt8
from numpy.random import Generator

from egocontrol.body import Outfit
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


class Footage(NamedTuple):
    frames: UInt8[np.ndarray, "time size size 3"]
    ranges: Float[np.ndarray, "time size size"]
    wearer: Bool[np.ndarray, "time size size"]


@dataclass(frozen=True, eq=False)
class Clip:
    """Nothing is traced until it is filmed."""

    tracer: Tracer
    T_world_context: Float[np.ndarray, "4 4"]
    placed: Placed
    """A camera and a pose for each frame. Without a body, no wearer is seen."""
    lens: Lens
    outfit: Outfit
    sensor: Sensor

    @classmethod
    def random(cls, seed: int, frames: int = 45, preset: str | None = None, lens: Lens | None = None) -> Self:
        rng = np.random.default_rng([1, seed])
        where = random_place(rng)
        tracer, lens = Tracer(where, rng), lens or random_lens(rng)
        T_world_context, stance = random_stand(rng, where)
        obstacles = surroundings(tracer, T_world_context, stance, rng)
        preset = preset or str(rng.choice(list(PRESETS)))
        placed = place(preset, stance, seconds=(frames - 1) / FPS, obstacles=obstacles)
        glance = tracer.trace(T_world_context @ stance.T_world_camera, lens, 16, rng)
        return cls(
            tracer,
            T_world_context,
            placed,
            lens,
            random_outfit(rng),
            Sensor.random(rng, glance.radiance, lens),
        )

    def film(self, size: int, frames: Iterable[int] | None = None, samples: int = 1) -> Footage:
        cameras, body = self.T_world_context @ self.placed.T_world_camera, self.placed.body
        poses = None if body is None else self.T_world_context @ body.T_world_segment
        recorded = []
        for frame in range(len(cameras)) if frames is None else frames:
            rng = np.random.default_rng(frame)
            worn = None if poses is None else wearer(poses[frame], self.outfit)
            picture = self.tracer.trace(cameras[frame], self.lens, size, rng, worn, samples)
            recorded.append((self.sensor.record(picture.radiance, rng), picture.range, picture.wearer))
        return Footage(*map(np.stack, zip(*recorded, strict=True)))


def surroundings(tracer: Tracer, T_world_context: np.ndarray, stance: Stance, rng: Generator) -> np.ndarray:
    """Points on the surfaces all round the wearer, in the context's frame."""
    eye, rays = (T_world_context @ stance.T_world_camera)[:3, 3], normalize(rng.standard_normal((3000, 3)))
    points = eye + rays * np.minimum(tracer.surfaces.ranges(eye, rays), 100)[:, None]
    return transform_points(invert(T_world_context), points)
