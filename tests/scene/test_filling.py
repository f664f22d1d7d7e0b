import numpy as np
import pytest

from egocontrol.scene.canvas import Canvas
from egocontrol.scene.collage import Collage
from egocontrol.scene.draw import draw
from egocontrol.scene.free_space import least_range, route_of
from egocontrol.scene.key_views import next_key_view, widened
from egocontrol.scene.memory import MOST_IMAGINED, Memory
from egocontrol.scene.refine import paste, refine
from egocontrol.scene.seams import cut, level
from egocontrol.scene.swatches import swatches
from egocontrol.scene.view import View, with_validity

STANDING = np.zeros((1, 2))


@pytest.fixture(scope="module")
def canvas(field, camera_at):
    return Canvas.of(Memory((field,)), widened(camera_at(yaw=1.0)), STANDING, 64)


@pytest.fixture(scope="module")
def filled(canvas):
    rng = np.random.default_rng(0)
    floor = canvas.camera.floor(64, 64)
    colour = np.where(floor[..., None] > 0, [60, 140, 50], [120, 160, 230]) / 255
    layout = np.dstack([colour, -np.log(floor.clip(0.01))]).astype(np.float32)
    return paste(canvas, refine(canvas, Collage.proposed(canvas, rng), layout, rng), 256)


def test_a_plain_layout_of_ground_and_sky_gets_real_texture(filled, field, camera_at):
    camera = camera_at(yaw=1.4)
    drawing, floor = draw(filled.views, camera, 128, 128), camera.floor(128, 128)
    is_new = (drawing.coverage > 0.9) & (draw([field], camera, 128, 128).coverage == 0)
    ground, sky = drawing.colour[is_new & (floor > 0.1)], drawing.colour[is_new & (floor < -0.1)]
    assert min(len(ground), len(sky)) > 500
    np.testing.assert_allclose(
        [np.median(ground, 0), np.median(sky, 0)], [[60, 140, 50], [120, 160, 230]], atol=20
    )
    assert np.abs(np.diff(ground[:, 1])).mean() > 3
    assert np.median(
        drawing.inverse_range[is_new & (floor > 0.1)] / floor[is_new & (floor > 0.1)]
    ) == pytest.approx(1, abs=0.15)


def test_a_fill_never_alters_what_was_seen(filled, field):
    before, after = (draw(views, field.camera, 96, 96).colour for views in ([field], filled.views))
    np.testing.assert_allclose(after, before, atol=0.6)


def test_the_layout_decides_the_colour_and_the_range(canvas):
    rng = np.random.default_rng(0)
    proposal = Collage.proposed(canvas, rng)
    far = canvas.distance_to_known > 0.25
    wall = np.where(far[..., None], np.float32([0.7, 0.3, 0.3, 0]), proposal.layout)
    refined = refine(canvas, proposal, wall, rng).layout[canvas.distance_to_known > 0.45]
    assert refined[:, 0].mean() > 1.3 * proposal.layout[canvas.distance_to_known > 0.45][:, 0].mean()
    assert refined[:, 3].mean() < 0.6


def test_key_views_are_asked_for_only_where_something_is_unseen(field, camera_at):
    memory = Memory((field,))
    assert next_key_view(memory, [camera_at(lens="pinhole:60")] * 4, (1, 1)) is None
    assert next_key_view(memory, [camera_at(lens="pinhole:60")] * 4, (9, 16)) is not None
    key = next_key_view(memory, [camera_at(yaw=yaw) for yaw in np.linspace(0, 2, 32)], (1, 1))
    assert 0.05 < np.arctan2(key.T_world_camera[1, 2], key.T_world_camera[0, 2]) < 1


def test_memory_is_bounded(filled):
    memory = filled
    for _ in range(2 * MOST_IMAGINED):
        memory = memory.with_imagined(filled.imagined[0])
    assert (len(memory.observed), len(memory.imagined)) == (1, MOST_IMAGINED)


def test_the_way_ahead_is_kept_free_only_for_a_walker(camera_at):
    times, camera = np.arange(1, 33) / 16, camera_at(pitch=0)
    walking, standing = (route_of([camera_at(x=speed * t) for t in times], times) for speed in (1, 0))
    assert least_range(camera, walking, 33)[16, 16] > 4
    assert (
        least_range(camera_at(yaw=np.pi), walking, 33).max() == least_range(camera, standing, 33).max() < 0.3
    )


def test_a_seam_goes_around_an_object():
    looks, costs = np.zeros((24, 24, 2, 1), np.float32), np.zeros((24, 24, 2), np.float32)
    looks[8:16, 7:14, 0] = 1
    costs[:, :12, 1] = costs[:, 12:, 0] = 0.02
    labels = cut(costs, looks, np.ones((24, 24), np.float32))
    assert (labels[:, 0] == 0).all() and (labels[:, -1] == 1).all()
    assert len(np.unique(labels[8:16, 7:14])) == 1


def test_levelling_removes_a_step_and_keeps_the_detail():
    detail = np.random.default_rng(0).normal(0, 0.1, (16, 16, 1)).astype(np.float32)
    is_left = np.indices((16, 16))[1] < 8
    pull = np.indices((16, 16))[1] == 0
    levelled = level(
        np.stack([detail + 3, detail - 2]), np.stack([is_left, ~is_left]) + 0.01, detail, 1.0 * pull
    )
    np.testing.assert_allclose(levelled, detail, atol=0.01)


def test_a_floor_is_never_quilted_across_two_colours(camera_at):
    camera = camera_at(pitch=-1.2)
    is_odd = (np.indices((192, 192)) // 32).sum(0) % 2
    colour = np.where(is_odd[..., None], [150, 120, 90], [130, 105, 135])
    found = swatches((View(camera, with_validity(colour, np.ones((192, 192))), camera.floor(48, 48)),))
    assert found
    assert all((swatch.pyramid[0] @ [1, 0, -1]).std() < 4 for swatch in found)
