from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from egocontrol.context import corrected
from egocontrol.geometry.camera import Camera
from egocontrol.geometry.lens import ARIA, Lens
from egocontrol.geometry.transforms import camera_angles, invert
from egocontrol.motion.placed import Stance
from egocontrol.perception.analysis import analyse
from egocontrol.perception.vignette import find_vignette
from egocontrol.perception.wearer import clean_wearer
from egocontrol.render.images import resize
from egocontrol.scene.draw import draw
from egocontrol.scene.memory import Memory
from egocontrol.training.simulator.camera import Sensor
from egocontrol.training.simulator.clips import Clip

LENS = Lens("pinhole", 75)


def cleanly(clip, **faults):
    return replace(clip, sensor=Sensor(clip.sensor.gains, **faults))


@pytest.fixture(scope="module")
def turn():
    clip = cleanly(Clip.random(3, 17, "turn-left", LENS))
    footage = replace(clip, placed=replace(clip.placed, body=None)).film(224)
    return clip.placed.T_world_camera, footage, analyse(footage.frames, LENS)


def test_the_camera_s_turn_is_tracked(turn):
    cameras, _, context = turn
    true, found = (invert(path[-1]) @ path[-13:] for path in (cameras, context.T_world_camera))
    assert np.degrees(Rotation.from_matrix(true[0, :3, :3]).magnitude()) > 25
    errors = Rotation.from_matrix(true[:, :3, :3].mT @ found[:, :3, :3]).magnitude()
    assert np.degrees(errors).max() < 3


def test_gravity_range_and_lens_are_read_from_the_pictures(turn):
    cameras, footage, context = turn
    _, pitch, roll = camera_angles(cameras[-1, :3, :3])
    assert np.degrees([context.stance.pitch - pitch, context.stance.roll - roll]) == pytest.approx(0, abs=8)
    found = context.key_frames[0].inverse_range
    error = np.log(found * resize(footage.ranges[-1].clip(max=100), *found.shape))
    assert np.median(np.abs(error)) < 0.3
    assert np.median(np.abs(error - np.median(error))) < 0.15
    assert analyse(footage.frames).lens.focal == pytest.approx(LENS.focal, rel=0.2)


def test_earlier_frames_widen_the_memory(turn):
    _, _, context = turn
    views, start = Memory.of(context, 128).observed, Camera(context.T_world_camera[0], LENS)
    assert draw(views[:1], start, 32, 32).coverage.mean() < 0.7 < draw(views, start, 32, 32).coverage.mean()


def test_nothing_before_a_cut_is_remembered(turn):
    frames = turn[1].frames
    context = analyse(np.concatenate([255 - frames[:, ::-1], frames[-2:]]), LENS)
    assert all((key.image == frames[-2:]).all((1, 2, 3)).any() for key in context.key_frames)
    assert np.array_equal(context.frames[0], frames[-2])


def test_a_corrected_stance_moves_the_place_with_the_camera(turn):
    context = turn[2]
    other = corrected(context, Stance(1.0, 0.2, -0.1))
    np.testing.assert_allclose(other.T_world_camera[-1], other.stance.T_world_camera, atol=1e-6)
    before, after = (
        draw(Memory.of(own, 64).views, Camera(own.T_world_camera[4], LENS), 32, 32)
        for own in (context, other)
    )
    assert np.abs(before.colour - after.colour).mean() < 1


def test_the_wearer_s_arms_are_found_and_are_not_scenery():
    footage = cleanly(Clip.random(4, 25, "reach-both", LENS)).film(224, [24])
    context, arms = analyse(footage.frames, LENS), footage.wearer[0]
    found = resize(context.key_frames[0].wearer, 224, 224) > 0.5
    assert (found & arms).sum() / (found | arms).sum() > 0.6
    drawing = draw(Memory.of(context, 224).views, Camera(context.T_world_camera[-1], LENS), 224, 224)
    assert drawing.coverage[arms].mean() < 0.1


def test_only_black_corners_are_a_vignette(turn):
    frames = cleanly(Clip.random(5, 2, "idle", ARIA), image_circle=1.1).film(128).frames
    light = find_vignette(frames)
    assert light[0, 0] < 0.1 and light[24:72, 24:72].min() > 0.95
    assert find_vignette(turn[1].frames).min() == 1


@pytest.mark.parametrize("grey", [0, 128, 255])
def test_a_blank_view_has_a_finite_context(grey):
    context = analyse(np.full((3, 48, 80, 3), grey, np.uint8))
    assert np.isfinite(context.T_world_camera).all()
    assert (context.key_frames[0].inverse_range > 0).all()


def test_a_thing_in_the_hand_goes_with_the_wearer_and_one_on_the_table_stays():
    probability, log_range = np.zeros((64, 64), np.float32), np.zeros((64, 64), np.float32)
    probability[38:, 28:34] = 1
    probability[12:16, 46:50] = 1  # someone else's hand, which does not reach the edge
    log_range[30:42, 26:38] = log_range[14:24, 8:18] = -0.5
    wearer = clean_wearer(probability, log_range, np.ones((64, 64), np.float32))
    assert wearer[31:, 30].min() > 0.9
    assert wearer[:26].max() < 0.1
