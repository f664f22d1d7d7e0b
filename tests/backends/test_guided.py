"""The whole product, with its bundled weights."""

import cv2
import numpy as np
import pytest

import egocontrol
from egocontrol.backends.shots import shots
from egocontrol.errors import InputError
from egocontrol.examples import examples
from egocontrol.geometry.camera import Camera
from egocontrol.motion.camera_path import CameraPath
from egocontrol.render.images import centre_crop, grow
from egocontrol.scene.draw import draw
from egocontrol.scene.memory import Memory

SIZE = 128


def future(motion, context="meadow", **options):
    return egocontrol.generate(context, motion, size=SIZE, **options)


def flow(first, second):
    greys = (cv2.cvtColor(frame, cv2.COLOR_RGB2GRAY) for frame in (first, second))
    return cv2.DISOpticalFlow.create().calc(*greys, None)


def changes(frames):
    return np.abs(np.diff(frames.astype(float), axis=0)).mean((1, 2, 3))


def detail(frames):
    return np.abs(np.diff(frames.astype(float), axis=2)).mean((1, 2, 3))


@pytest.mark.parametrize("name", examples())
def test_the_first_frame_follows_the_context(name):
    made = future("walk", name, seconds=0.0625)
    last = centre_crop(made.context.frames[-1], SIZE, SIZE)
    assert changes(np.stack([cv2.blur(frame, (5, 5)) for frame in (last, made.frames()[0])])) < 2


@pytest.mark.parametrize(("motion", "sign"), [("turn-left", 1), ("turn-right", -1)])
def test_a_turn_moves_the_picture_the_other_way(motion, sign):
    frames = future(motion, seconds=0.5).frames()
    assert sign * np.median(flow(frames[4], frames[5])[..., 0]) > 1


def test_a_walk_goes_forward_for_8_s_with_no_seam_and_no_blur():
    frames = future("walk", seconds=8).frames()
    assert frames.shape == (128, SIZE, SIZE, 3)
    ground = flow(frames[20], frames[22])[-30:]
    assert ground[..., 1].mean() > 0 and ground[:, :30, 0].mean() < ground[:, -30:, 0].mean()
    steps = changes(frames)
    assert all(steps[seam] < 1.3 * np.delete(steps[seam - 5 : seam + 6], 5).max() for seam in (31, 63, 95))
    assert detail(frames).min() > 0.4 * detail(frames)[0]


def test_after_a_half_turn_the_picture_has_its_light_and_detail():
    frames = future("turn-left", "stream", seconds=4).frames()
    assert frames[-1].mean() == pytest.approx(frames[0].mean(), rel=0.35)
    assert detail(frames).min() > 0.5 * detail(frames)[0]


@pytest.mark.parametrize(("motion", "side"), [("reach-right", 1), ("reach-left", -1)])
def test_a_reach_brings_that_arm_into_view_unless_only_the_head_is_given(motion, side):
    body, head = (future(motion, seconds=1.5, control=control).frames()[-1] for control in ("body", "head"))
    rows, columns = np.nonzero(np.abs(body.astype(int) - head).max(-1) > 40)
    assert len(rows) > 0.02 * SIZE**2
    assert side * (columns[rows > 0.8 * SIZE].mean() - SIZE / 2) > 0.1 * SIZE


def test_seeds_differ_only_where_nothing_was_seen_and_one_seed_repeats():
    made = future("turn-left", seconds=1)
    first, again, other = (future("turn-left", seconds=1, seed=seed).frames() for seed in (0, 0, 1))
    assert np.array_equal(first, again)
    camera = Camera(made.placed.T_world_camera[-1], made.context.lens)
    coverage = draw(Memory.of(made.context, SIZE).views, camera, SIZE, SIZE).coverage
    difference = np.abs(first[-1].astype(int) - other[-1]).max(-1)
    assert difference[grow(1 - coverage, 1) < 1e-3].max() <= 1
    assert difference[coverage == 0].mean() > 8


def test_a_state_forks():
    made = future("turn-left", seconds=1)
    state = made.backend.start(made.context, made.options)
    left, right = (next(shots(own.placed, "body")) for own in (made, future("turn-right", seconds=1)))
    made.backend.step(state, right)
    assert np.array_equal(made.backend.step(state, left)[0], made.frames())


def test_a_turn_back_finds_what_was_imagined_and_then_the_real_scene():
    out = future("turn-left", seconds=2).placed.T_world_camera
    frames = future(CameraPath(np.concatenate([out, out[-2::-1]]), np.arange(65) / 16)).frames()
    assert changes(frames[[20, 42]]) < 1 and changes(frames[[0, 62]]) < 1


def test_the_source_s_shape_and_another_rate_show_the_same_future():
    square, wide = future("idle", seconds=0.5), future("idle", seconds=0.5, aspect="source", fps=30)
    frames = wide.frames()
    assert frames.shape == (wide.frame_count, SIZE, 192, 3) == (15, SIZE, 192, 3)
    assert changes(np.stack([frames[-1, :, 32:-32], square.frames()[-1]])[:, 16:-16, 16:-16]) < 1


def test_guidance_is_refused():
    with pytest.raises(InputError, match="no guidance"):
        future("idle", guidance=2)
