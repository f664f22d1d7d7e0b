"""Key views with holes and their true contents, from the simulator and from photographs.

The holes are those that the product's own memory and key views leave on the way.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

import cv2
import numpy as np
from jaxtyping import Float
from numpy.random import Generator

from egocontrol.backends.fill import cues
from egocontrol.backends.shots import shots
from egocontrol.geometry.camera import Camera
from egocontrol.geometry.lens import Lens
from egocontrol.geometry.transforms import rigid, rotation_about
from egocontrol.motion.place import place
from egocontrol.motion.placed import Placed, Stance
from egocontrol.perception.head import FARTHEST
from egocontrol.render.images import blur, resize, spread
from egocontrol.scene.canvas import Canvas
from egocontrol.scene.collage import Collage
from egocontrol.scene.draw import draw
from egocontrol.scene.free_space import route_of
from egocontrol.scene.key_views import next_key_view
from egocontrol.scene.layout import Layout, layout_of
from egocontrol.scene.memory import Memory
from egocontrol.scene.refine import remember
from egocontrol.scene.view import View, with_validity
from egocontrol.training.photographs import photographs
from egocontrol.training.simulator.camera import Sensor, random_lens, random_stand
from egocontrol.training.simulator.clips import surroundings
from egocontrol.training.simulator.places import random_place
from egocontrol.training.simulator.tracer import Tracer

type Example = dict[str, np.ndarray]
type Film = Callable[[Camera], tuple[Layout, Float[np.ndarray, "size size 4"]]]
"""What a camera truly sees, and the weight of each value in the loss."""

EXAMPLES_PER_PLACE = 16
_PHOTOGRAPHED = 2
_SIDE = 128
_MOST_PER_MOTION = 4
_LEAST_UNKNOWN = 0.05
_MOTIONS = {
    "turn-left": 5,
    "turn-right": 5,
    "walk": 4,
    "look-around": 3,
    "look-down": 2,
    "pick-up": 1,
    "sit-down": 1,
}


def examples_of_a_place(rng: Generator, size: int) -> list[Example]:
    photographed = list(islice(_photographed(rng, size), _PHOTOGRAPHED)) if photographs() else []
    return [*islice(_simulated(rng, size), EXAMPLES_PER_PLACE - len(photographed)), *photographed]


def _simulated(rng: Generator, size: int) -> Iterator[Example]:
    where = random_place(rng)
    tracer = Tracer(where, rng)
    while True:
        T_world_context, stance = random_stand(rng, where)
        motion = rng.choice(list(_MOTIONS), p=np.divide(list(_MOTIONS.values()), sum(_MOTIONS.values())))
        obstacles = surroundings(tracer, T_world_context, stance, rng)
        placed = place(str(motion), stance, seconds=6 if motion == "walk" else 2, obstacles=obstacles)
        film = _simulator_film(tracer, T_world_context, stance, rng)
        yield from islice(_along(placed, random_lens(rng), film, size, rng), _MOST_PER_MOTION)


def _simulator_film(tracer: Tracer, T_world_context: np.ndarray, stance: Stance, rng: Generator) -> Film:
    glance = tracer.trace(T_world_context @ stance.T_world_camera, Lens("fisheye", 100), 16, rng)
    sensor = replace(Sensor.random(rng, glance.radiance), streak=(0, 0), jpeg_quality=None)

    def film(camera: Camera) -> tuple[Layout, np.ndarray]:
        picture = tracer.trace(T_world_context @ camera.T_world_camera, camera.lens, _SIDE, rng)
        # Blurred, as perception's ranges are.
        log_range = blur(np.log(picture.range.clip(0.2, FARTHEST)), 1.5)
        layout = np.dstack([sensor.record(picture.radiance, rng) / np.float32(255), log_range])
        return layout, np.ones_like(layout)

    return film


def _photographed(rng: Generator, size: int) -> Iterator[Example]:
    """A photograph stands for a wide view, in which a narrower camera turns. Its range is not learned."""
    while True:
        photograph = photographs()[rng.integers(len(photographs()))]
        stance = Stance(pitch=rng.uniform(-0.5, 0.1))
        turn = str(rng.choice(["turn-left", "turn-right"]))
        yaw = np.radians(40 if turn == "turn-left" else -40)
        T_world_camera = rigid(rotation_about(np.eye(3)[2], yaw), np.zeros(3)) @ stance.T_world_camera
        wide = Camera(T_world_camera, Lens("fisheye", rng.uniform(110, 170)))
        texture = with_validity(photograph, np.ones(photograph.shape[:2]))
        inverse_range = wide.floor(*(side // 24 for side in photograph.shape[:2])).clip(
            rng.uniform(0.05, 0.3)
        )
        film = _photograph_film(View(wide, texture, inverse_range))
        lens = Lens("pinhole", rng.uniform(45, 80))
        yield from islice(_along(place(turn, stance), lens, film, size, rng), 2)


def _photograph_film(view: View) -> Film:
    def film(camera: Camera) -> tuple[Layout, np.ndarray]:
        drawing = draw([view.seen_at(camera, _SIDE)], camera, _SIDE, _SIDE)
        inside = (drawing.coverage > 0.5).astype(np.float32)
        return spread(layout_of(drawing), inside), inside[..., None] * np.array([1, 1, 1, 0], np.float32)

    return film


def _along(placed: Placed, lens: Lens, film: Film, size: int, rng: Generator) -> Iterator[Example]:
    memory = _context(Camera(placed.T_world_camera[0], lens), film, rng)
    for shot in shots(placed, "body" if rng.random() < 0.6 else "head"):
        path = [Camera(T, lens) for T in shot.T_world_camera]
        for _ in range(_MOST_PER_MOTION):
            if (camera := next_key_view(memory, path, (1, 1))) is None:
                break
            canvas = Canvas.of(memory, camera, route_of(path, shot.times), size)
            truth, weight = film(camera)
            target = resize(truth, size, size)
            if np.quantile(target[..., 3], 0.1) < np.log(0.3):
                return  # the motion has put the head into the furniture
            memory = remember(canvas, 255 * truth[..., :3], target)
            if _LEAST_UNKNOWN < 1 - canvas.known.mean() < 1:
                # The truth replaces the guide, so that the model never learns to ignore a misplaced one.
                canvas = replace(canvas, guide=spread(target, canvas.known.astype(np.float32)))
                yield {
                    "cues": cues(canvas, Collage.proposed(canvas, rng).layout).astype(np.float16),
                    "target": target.transpose(2, 0, 1).astype(np.float16),
                    "weight": resize(weight, size, size).transpose(2, 0, 1) > 0.9,
                    "pose": shot.pose.astype(np.float16),
                }


def _context(last: Camera, film: Film, rng: Generator) -> Memory:
    """The last view and perhaps an earlier one, less a vignette and the wearer's arms."""
    glance = rigid(rotation_about(np.eye(3)[2], rng.normal(0, 0.5 / last.lens.focal)), rng.normal(0, 0.05, 3))
    views = []
    for camera in [last, Camera(glance @ last.T_world_camera, last.lens)][: rng.integers(1, 3)]:
        layout, _ = film(camera)
        validity = np.ones((_SIDE, _SIDE), np.float32)
        if camera.lens.kind == "aria":
            validity[:] = cv2.circle(0 * validity, (_SIDE // 2, _SIDE // 2), round(0.55 * _SIDE), 1, -1)
        for _ in range(rng.choice(3, p=[0.6, 0.2, 0.2])):
            shoulder, hand = (_SIDE * rng.uniform([[0.1, 1], [0.3, 0.45]], [[0.9, 1], [0.7, 0.85]])).astype(
                int
            )
            cv2.line(validity, shoulder.tolist(), hand.tolist(), 0, int(rng.integers(12, 28)))
        inverse_range = np.exp(-resize(layout[..., 3], 40, 40))
        views.append(View(camera, with_validity(255 * layout[..., :3], validity), inverse_range))
    return Memory(tuple(views))
