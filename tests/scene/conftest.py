import numpy as np
import pytest

from egocontrol.geometry.camera import Camera
from egocontrol.geometry.lens import Lens
from egocontrol.geometry.transforms import camera_rotation, rigid
from egocontrol.scene.view import View, with_validity


@pytest.fixture(scope="session")
def camera_at():
    def camera(x=0.0, y=0.0, yaw=0.0, pitch=-0.3, lens="pinhole:80"):
        return Camera(rigid(camera_rotation(yaw, pitch), np.array([x, y, 1.5])), Lens.parse(lens))

    return camera


@pytest.fixture(scope="session")
def field(camera_at):
    """Speckled green ground under a blue sky."""
    camera = camera_at()
    is_ground = camera.floor(192, 192)[..., None] > 0
    speckles = np.random.default_rng(0).normal(0, 12, (192, 192, 1))
    colour = np.where(is_ground, np.add([60, 140, 50], speckles), [120, 160, 230])
    return View(camera, with_validity(colour, np.ones((192, 192))), camera.floor(48, 48).clip(0.01))
