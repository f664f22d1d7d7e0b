"""Simulated views with exact labels, stored as DINOv2 features."""

import cv2
import numpy as np
import torch
from numpy.random import Generator
from scipy.spatial.transform import Rotation
from torch import Tensor

from egocontrol.geometry.transforms import rigid
from egocontrol.hardware import best_device, mixed_precision
from egocontrol.perception.backbone import PATCH, SIDE, features, shrink
from egocontrol.perception.head import CELLS_PER_PATCH, FARTHEST, LENS_KINDS
from egocontrol.training.simulator.camera import Sensor, random_lens, random_stand
from egocontrol.training.simulator.places import Place, random_place
from egocontrol.training.simulator.poses import random_pose
from egocontrol.training.simulator.tracer import Tracer
from egocontrol.training.simulator.wearer import random_outfit, wearer

VIEWS_PER_PLACE = 12
_CELLS = SIDE // PATCH * CELLS_PER_PATCH


def views_of_a_place(rng: Generator) -> dict[str, Tensor]:
    place = random_place(rng)
    tracer = Tracer(place, rng)
    frames, labels = zip(*(_view(rng, place, tracer) for _ in range(VIEWS_PER_PLACE)), strict=True)
    with mixed_precision(best_device()):
        tokens = features(shrink(np.stack(frames)).to(best_device()))
    stacked = {name: torch.from_numpy(np.stack([label[name] for label in labels])) for name in labels[0]}
    return stacked | {"features": tokens.to("cpu", torch.bfloat16)}


def _view(rng: Generator, place: Place, tracer: Tracer) -> tuple[np.ndarray, dict[str, np.ndarray]]:
    lens = random_lens(rng)
    T_world_context, stance = random_stand(rng, place)
    T_world_camera = T_world_context @ stance.T_world_camera
    body = None
    if rng.random() < 0.6:
        turn = Rotation.from_rotvec([0, 0, rng.normal(0, 0.3)]).as_matrix()
        mount = rigid(turn, rng.normal([0.02, 0, -0.04], [0.02, 0.04, 0.06]))
        T_world_segment = T_world_context @ mount @ random_pose(rng, stance).T_world_segment[0]
        body = wearer(T_world_segment, random_outfit(rng), (rng.random(), rng.random()))
    picture = tracer.trace(T_world_camera, lens, SIDE, rng, body)
    frame = Sensor.random(rng, picture.radiance, lens).record(picture.radiance, rng)

    ranges = picture.range.clip(0.15, FARTHEST)
    heights = stance.eye_height + ranges * (lens.rays(SIDE, SIDE) @ T_world_camera[2, :3])
    maps = {"log_range": np.log(ranges), "wearer": picture.wearer, "floor": np.abs(heights) < 0.03}
    return frame, {
        **{name: _cells(values.astype(np.float32)).astype(np.float16) for name, values in maps.items()},
        "image": _cells(frame).transpose(2, 0, 1),
        "rays": lens.rays(_CELLS, _CELLS).transpose(2, 0, 1).astype(np.float16),
        "lens_kind": np.array(LENS_KINDS.index(lens.kind)),
        "log_focal": np.array(np.log(lens.focal), np.float32),
        "up": T_world_camera[2, :3].astype(np.float32),
        "log_eye_height": np.array(np.log(stance.eye_height), np.float32),
    }


def _cells(image: np.ndarray) -> np.ndarray:
    return cv2.resize(image, (_CELLS, _CELLS), interpolation=cv2.INTER_AREA)
