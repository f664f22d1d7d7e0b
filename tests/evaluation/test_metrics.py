import numpy as np
import pytest
from scipy.ndimage import gaussian_filter

from egocontrol.evaluation import SIDE
from egocontrol.evaluation.dino import dino_distance, patches
from egocontrol.evaluation.psnr import psnr
from egocontrol.evaluation.ssim import ssim
from egocontrol.examples import examples
from egocontrol.video import centre_square, read_clip


def grey(*levels):
    return np.array(levels, np.uint8)[:, None, None, None] * np.ones((24, 24, 3), np.uint8)


def test_psnr_follows_its_formula_and_does_not_wrap():
    assert psnr(grey(0, 255, 100, 90), grey(255, 0, 100, 100)) == pytest.approx([0, 0, 100, 28.13], abs=0.01)


def test_ssim_of_flat_pictures_is_its_luminance_term():
    expected = 100 * (2 * 100 * 50 + 6.5025) / (100**2 + 50**2 + 6.5025)
    assert ssim(grey(100, 50), grey(50)) == pytest.approx([expected, 100])


def test_ssim_sees_structure_and_is_symmetric():
    noise, other = np.random.default_rng(0).integers(256, size=(2, 1, 64, 64, 3), dtype=np.uint8)
    assert abs(ssim(noise, other)) < 3
    assert ssim(noise, other) == pytest.approx(ssim(other, noise))
    assert ssim(noise, 255 - noise) < -90


def test_dino_distance_forgives_a_small_shift_and_not_blur_or_another_place():
    first, second, *_ = examples().values()
    picture, elsewhere = (centre_square(read_clip(each.path, seconds=0), SIDE)[0] for each in (first, second))
    blurred = gaussian_filter(picture, (8, 8, 0))
    features = patches(np.stack([picture, np.roll(picture, 2, 1), blurred, elsewhere]))
    same, shifted, *far = dino_distance(features, features[:1])
    assert same == pytest.approx(0, abs=0.01)
    assert same < shifted < min(far) / 2
