from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from body_scenes import ARMS_DOWN, GREY, LENS, REACH, SIZE, drawn, eyes, level_surface, pose
from scipy.ndimage import binary_fill_holes

from egocontrol.body import Outfit, load_body
from egocontrol.body.draw import draw_body
from egocontrol.body.light import Light
from egocontrol.geometry.lens import to_pixels
from egocontrol.geometry.transforms import invert, transform_points
from egocontrol.motion.mount import Mount
from egocontrol.motion.skeleton import Segment

REACHING = pose(**REACH)
AHEAD = eyes(REACHING, -20)
STEPPING = pose(**ARMS_DOWN, Neck=(0, 30, 0), Head=(0, 30, 0), LeftUpperLeg=(0, -30, 0))
DOWN = eyes(STEPPING, -60)


def pixel_of(point, T_world_camera, height=SIZE, width=SIZE):
    seen = LENS.project(transform_points(invert(T_world_camera), point))
    return tuple(to_pixels(seen, height, width).round().astype(int)[::-1])


@pytest.mark.parametrize("shape", [(SIZE, SIZE), (91, 163), (163, 91)])
def test_the_wrist_is_drawn_where_the_lens_puts_it_with_soft_edges(shape):
    image, nothing = np.zeros((*shape, 3), np.uint8), np.zeros(shape, np.float32)
    result, mask = draw_body(image, nothing, load_body(), REACHING, AHEAD, LENS, Outfit(), Light())
    assert mask[pixel_of(REACHING[Segment.RightHand, :3, 3], AHEAD, *shape)] > 0.9
    assert ((mask > 0.2) & (mask < 0.8)).sum() > 20
    assert result[mask > 0.5].all()
    assert not result[mask == 0].any()
    assert not image.any()


def test_a_body_out_of_view_changes_nothing():
    image, mask = drawn(STEPPING, eyes(STEPPING, 30))
    np.testing.assert_array_equal(image, GREY)
    assert not mask.any()


def test_a_chest_camera_is_not_blinded_by_the_top():
    standing = pose(**ARMS_DOWN)
    assert drawn(standing, standing[Segment.T8] @ Mount("chest").T_segment_camera)[1].mean() < 0.01


def test_no_hole_shows_through_the_collar():
    solid = drawn(REACHING, eyes(REACHING, -90))[1] > 0.99
    collar = pixel_of(REACHING[Segment.Neck, :3, 3], eyes(REACHING, -90))
    assert solid[collar]
    np.testing.assert_array_equal(binary_fill_holes(solid)[collar[0] - 30 :], solid[collar[0] - 30 :])


def test_an_arm_never_vanishes_into_a_wall():
    wall = np.full((SIZE, SIZE), 1 / 0.2, np.float32)
    np.testing.assert_array_equal(drawn(REACHING, AHEAD, wall)[1], drawn(REACHING, AHEAD)[1])


def test_legs_survive_a_floor_predicted_too_near_but_not_a_table():
    toe = pixel_of(STEPPING[Segment.LeftToe, :3, 3], DOWN)
    np.testing.assert_array_equal(
        drawn(STEPPING, DOWN, level_surface(DOWN) / 0.7)[1], drawn(STEPPING, DOWN)[1]
    )
    assert drawn(STEPPING, DOWN)[1][toe] > 0.9
    assert drawn(STEPPING, DOWN, level_surface(DOWN, 0.75))[1][toe] == 0


def test_a_table_hides_seated_knees_that_are_only_just_below_it():
    seated = pose(**ARMS_DOWN, LeftUpperLeg=(0, -90, 0), LeftLowerLeg=(0, 90, 0))
    seated[:, 2, 3] -= 0.43
    camera = eyes(seated, -50)
    knee = pixel_of(seated[Segment.LeftLowerLeg, :3, 3], camera)
    assert drawn(seated, camera)[1][knee] > 0.9
    assert drawn(seated, camera, level_surface(camera, 0.72))[1][knee] == 0


def test_the_floor_darkens_near_the_feet_only():
    image, mask = drawn(STEPPING, DOWN)
    beside = pixel_of(STEPPING[Segment.LeftToe, :3, 3] * (1, 1, 0) + (0.1, 0.15, 0), DOWN)
    assert mask[beside] == 0
    assert 70 < image[beside][0] < 122
    np.testing.assert_array_equal(image[:20], GREY[:20])


def test_threads_draw_what_one_thread_does():
    poses = [pose(**REACH | {"RightHand": (0, angle, 0)}) for angle in range(0, 80, 10)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda T: drawn(T, AHEAD)[0], poses))
    np.testing.assert_array_equal(together, [drawn(T, AHEAD)[0] for T in poses])


def arm_colour(scene):
    image, mask = drawn(REACHING, AHEAD, light=Light.from_image(scene.astype(np.uint8), AHEAD, LENS))
    return image[mask > 0.99].mean(0)


def test_the_arm_takes_the_scenes_exposure_and_cast():
    plain, dark, blue = (arm_colour(GREY * gain) for gain in (1, 0.4, (0.8, 1, 1.2)))
    np.testing.assert_allclose(dark / plain, 0.4, atol=0.05)
    assert blue[2] / blue[0] > 1.2 * plain[2] / plain[0]


def test_a_lawn_is_not_a_green_light():
    park = np.where(np.arange(SIZE)[:, None, None] < 50, (200, 210, 225), GREY * (0.8, 1.1, 0.3))
    light = Light.from_image(park.astype(np.uint8), AHEAD, LENS)
    assert light.colour[1] < 1.15 * (light.colour[0] + light.colour[2]) / 2
    assert light.bounce[1] > 3 * light.bounce[2]


def test_the_light_comes_from_the_bright_side():
    window = GREY.copy()
    window[20:80, 10:50] = 255
    assert Light.from_image(window, AHEAD, LENS).direction[1] > 0.3
    assert Light.from_image(window[:, ::-1], AHEAD, LENS).direction[1] < -0.3


@pytest.mark.parametrize("tone", [0, 255])
def test_a_blank_frame_gives_a_usable_light(tone):
    blank = np.full_like(GREY, tone)
    light = Light.from_image(blank, AHEAD, LENS)
    assert np.isfinite([light.colour, light.bounce, light.haze]).all()
    assert np.linalg.norm(light.direction) == pytest.approx(1)
    assert np.isfinite(Outfit.from_wearer(blank, np.ones((8, 8)), light).top).all()


@pytest.mark.parametrize(
    "worn",
    [
        Outfit(skin=(0.8, 0.64, 0.56), top=(0.1, 0.45, 0.25)),
        Outfit(skin=(0.4, 0.27, 0.2), top=(0.7, 0.12, 0.12), sleeve=0.45),
        Outfit(skin=(0.6, 0.42, 0.32), top=(0.2, 0.16, 0.14), sleeve=0.45),
    ],
)
def test_an_outfit_is_recovered_from_its_picture(worn):
    light = Light(colour=(0.5, 0.6, 0.8), bounce=(0.15, 0.18, 0.24))
    seen = Outfit.from_wearer(*drawn(REACHING, AHEAD, outfit=worn, light=light), light)
    np.testing.assert_allclose([seen.skin, seen.top], [worn.skin, worn.top], atol=0.1)
    assert (seen.sleeve > 0.9) == (worn.sleeve == 1)


def test_a_few_marked_pixels_leave_the_default_outfit():
    probability = np.full((40, 40), 0.4)
    probability[3, 3] = 1
    assert Outfit.from_wearer(GREY, probability, Light()) == Outfit()
