"""Films the simulator's example contexts: `python -m egocontrol.training.bake_examples`."""

from dataclasses import replace

import numpy as np

from egocontrol.examples import examples
from egocontrol.geometry.lens import Lens
from egocontrol.geometry.transforms import rigid, rotation_about
from egocontrol.motion.placed import Placed
from egocontrol.render.images import resize
from egocontrol.training.simulator.camera import Sensor
from egocontrol.training.simulator.clips import Clip
from egocontrol.video import write_video

GLANCES = {"dining-room": (132, -55, 0), "kitchen": (187, 0, 50), "cafe": (133, 60, 0)}
"""A seed, and the head's first and last degrees to the left."""
_SIZE, _TRACED = 540, 810
_FRAMES = 16


def glance(seed: int, start: float, end: float, lens: Lens) -> Clip:
    """The head turns and comes to rest, so the context shows more than its last frame."""
    clip = Clip.random(seed, 2, "idle", lens)
    last = clip.placed.T_world_camera[0]
    yaws = np.radians(end + (start - end) * (1 + np.cos(np.linspace(0, np.pi, _FRAMES))) / 2)
    cameras = np.stack([rigid(rotation_about(np.eye(3)[2], yaw), np.zeros(3)) @ last for yaw in yaws])
    radiance = clip.tracer.trace(clip.T_world_context @ last, lens, 64, np.random.default_rng(0)).radiance
    return replace(clip, placed=Placed(cameras, None), sensor=Sensor.metered(radiance))


if __name__ == "__main__":
    for name, (seed, start, end) in GLANCES.items():
        clip = glance(seed, start, end, Lens.parse(examples()[name].lens or ""))
        frames = clip.film(_TRACED, samples=2).frames
        write_video((resize(frame, _SIZE, _SIZE) for frame in frames), examples()[name].path)
