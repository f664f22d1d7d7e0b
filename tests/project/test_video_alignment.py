import cv2
import numpy as np
import pytest

from egocontrol.errors import InputError
from egocontrol.geometry.lens import Lens
from egocontrol.geometry.transforms import camera_rotation, rigid
from egocontrol.project.alignment import align

RNG = np.random.default_rng(0)
PANORAMA = cv2.resize(RNG.integers(256, size=(60, 120, 3), dtype=np.uint8), (960, 480))
RATES, PHASES = RNG.uniform(0.5, 4, (2, 2, 5))


def cameras(times):
    angles = 0.12 * np.sin(RATES * times[:, None, None] + PHASES).sum(-1)
    return rigid(np.stack([camera_rotation(*pair) for pair in angles]), np.zeros(3))


def filmed(times):
    x, y, z = np.moveaxis(Lens("fisheye", 100).rays(128, 128) @ cameras(times)[:, None, :3, :3].mT, -1, 0)
    places = np.stack([480 - np.arctan2(y, x) * 480 / np.pi, 240 - np.arcsin(z) * 480 / np.pi], -1)
    return np.stack([cv2.remap(PANORAMA, place, None, cv2.INTER_LINEAR) for place in places.astype("f4")])


@pytest.mark.parametrize("start", [31.03, 0, -1.2])
def test_a_video_is_found_in_its_motion_to_within_a_frame(start):
    found = align(filmed(start + np.arange(96) / 16), cameras(np.arange(960) / 16))
    assert found.start == pytest.approx(start, abs=0.02)
    assert found.agreement > 0.9


def test_a_still_video_is_not_aligned_by_guessing():
    with pytest.raises(InputError, match="hardly turns"):
        align(filmed(np.zeros(32)), cameras(np.arange(64) / 16))
