import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from egocontrol.errors import InputError
from egocontrol.geometry.camera import Camera
from egocontrol.geometry.lens import Lens, pixel_grid, to_image, to_pixels
from egocontrol.geometry.transforms import camera_angles, camera_rotation, invert, rigid, rotation_about

LENSES = ["pinhole:30", "pinhole:140", "fisheye:90", "fisheye:200", "aria"]


@pytest.mark.parametrize("text", LENSES)
def test_projection_undoes_unprojection_at_any_range(text):
    lens, rng = Lens.parse(text), np.random.default_rng(0)
    points = rng.uniform(-1, 1, (200, 2))
    seen = lens.project(lens.unproject(points) * rng.uniform(0.1, 50, (200, 1)))
    np.testing.assert_allclose(seen, points, atol=1e-4)


@pytest.mark.parametrize("text", LENSES)
def test_degrees_span_the_centre_square(text):
    lens = Lens.parse(text)
    left, right = lens.unproject(np.array([[-1.0, 0], [1, 0]]))
    assert np.degrees(np.arccos(left[2]) + np.arccos(right[2])) == pytest.approx(lens.degrees, abs=1)
    assert Lens.with_focal(lens.kind, lens.focal).degrees == pytest.approx(lens.degrees, abs=0.01)
    assert Lens.parse(str(lens)) == lens


def test_a_wide_picture_holds_the_square_one():
    lens = Lens.parse("fisheye:100")
    np.testing.assert_allclose(lens.rays(20, 36)[:, 8:-8], lens.rays(20, 20), atol=1e-6)
    np.testing.assert_allclose(to_pixels(to_image(pixel_grid(4, 7), 4, 7), 4, 7), pixel_grid(4, 7), atol=1e-6)


@pytest.mark.parametrize("text", ["pinhole", "pinhole:0", "pinhole:nan", "fisheye:900", "aria:90", "zoom:3"])
def test_an_impossible_lens_is_named(text):
    with pytest.raises(InputError, match=text):
        Lens.parse(text)


def test_angles_and_inverses_round_trip():
    rotation = camera_rotation(0.7, -0.4, 0.2)
    assert camera_angles(rotation) == pytest.approx((0.7, -0.4, 0.2))
    T = rigid(rotation, np.array([1.0, 2, 3]))
    np.testing.assert_allclose(invert(T) @ T, np.eye(4), atol=1e-12)
    axis = np.array([2, -1, 2]) / 3
    np.testing.assert_allclose(rotation_about(axis, 1.1), Rotation.from_rotvec(1.1 * axis).as_matrix())


def test_the_floor_s_points_lie_on_the_floor():
    camera = Camera(rigid(camera_rotation(1, -1.2, 0.1), np.array([3, 1, 1.4])), Lens("pinhole", 60))
    np.testing.assert_allclose(camera.points(camera.floor(8, 8))[..., 2], 0, atol=1e-5)
