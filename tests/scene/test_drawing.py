from dataclasses import replace

import numpy as np
import pytest

from egocontrol.geometry.camera import Camera
from egocontrol.geometry.lens import Lens
from egocontrol.geometry.transforms import rigid, rotation_about
from egocontrol.render.images import blur, centre_crop, resize, spread
from egocontrol.scene.draw import dissolve, draw
from egocontrol.scene.view import View, with_validity
from egocontrol.training.simulator.camera import Sensor
from egocontrol.training.simulator.clips import Clip

SIZE = 192


@pytest.mark.parametrize(("seed", "lens"), [(0, "pinhole:70"), (1, "fisheye:140"), (2, "aria")])
def test_the_renderer_matches_the_simulator_s_exact_views(seed, lens):
    clip, lens, rng = Clip.random(seed, 2, "idle"), Lens.parse(lens), np.random.default_rng(0)
    start = clip.T_world_context @ clip.placed.T_world_camera[0]
    end = start @ rigid(rotation_about(np.array([0, 0.8, 0.6]), 0.25), np.array([0.08, -0.03, 0.1]))
    before, after = (clip.tracer.trace(T, lens, SIZE, rng, samples=2) for T in (start, end))
    sensor = Sensor.metered(before.radiance)
    seen, truth = (sensor.record(picture.radiance, rng).astype(np.float32) for picture in (before, after))

    inverse_range = resize(1 / before.range.clip(max=100), 96, 96)
    view = View(Camera(start, lens), with_validity(seen, np.ones((SIZE, SIZE))), inverse_range)
    drawing = draw([view], Camera(end, lens), SIZE, SIZE)
    known = drawing.coverage > 0.99
    assert 0.5 < known.mean() < 0.99
    assert np.median(np.abs(drawing.inverse_range * after.range.clip(max=100) - 1)[known]) < 0.003
    drawn, held = (np.abs(blur(picture - truth, 1))[known].mean() for picture in (drawing.colour, seen))
    assert drawn < 0.25 * held


def test_a_view_seen_from_its_own_camera_is_itself(field):
    drawing = draw([field], field.camera, 192, 192)
    assert drawing.coverage.min() > 0.99
    assert np.abs(drawing.colour - field.texture[..., :3]).mean() < 0.5


def test_what_lies_behind_the_viewer_is_a_hole(field, camera_at):
    assert draw([field], camera_at(yaw=np.pi), 32, 32).coverage.max() == 0


def test_a_surface_seen_from_too_near_gives_way(field, camera_at):
    ground_underfoot = draw([field], camera_at(x=8), 32, 32).coverage[-4:]
    assert 0 < ground_underfoot.max() < 0.1


def test_earlier_views_cover_later_ones(field):
    black = replace(
        field, texture=field.texture * np.uint8([0, 0, 0, 1]), inverse_range=2 * field.inverse_range
    )
    alone, both = (draw(views, field.camera, 48, 48) for views in ([field], [field, black]))
    np.testing.assert_allclose(both.colour, alone.colour, atol=1)


def test_a_dissolve_starts_from_the_old_picture_but_never_shows_its_holes(field, camera_at):
    old = draw([field], camera_at(yaw=0.7), 32, 32)
    new = old._replace(colour=np.full_like(old.colour, 9), coverage=np.ones_like(old.coverage))
    start = dissolve(old, new, 0).colour
    np.testing.assert_allclose(start[old.coverage > 0.5], old.colour[old.coverage > 0.5], atol=0.01)
    np.testing.assert_allclose(start[old.coverage == 0], 9, atol=0.01)


def test_spreading_keeps_what_is_known_and_stays_within_its_colours():
    image, known = (
        np.random.default_rng(0).uniform(3, 4, (21, 34, 3)).astype(np.float32),
        np.zeros((21, 34), np.float32),
    )
    known[2:5, 3:9] = 1
    filled = spread(image * known[..., None], known)
    np.testing.assert_allclose(filled[known > 0], image[known > 0], atol=1e-5)
    assert 3 <= filled.min() <= filled.max() <= 4


@pytest.mark.parametrize("shape", [(64, 64), (64, 114), (90, 64)])
def test_a_crop_keeps_the_centre(shape):
    rows, columns = np.indices((181, 321), np.float32)
    crop = centre_crop(np.dstack([rows - 90, columns - 160]), *shape)
    assert crop.shape[:2] == shape
    np.testing.assert_allclose(crop.mean((0, 1)), 0, atol=0.05)
