"""Presets among surfaces that are known only as a camera sees them: in part, and with noise."""

import numpy as np
import pytest

from egocontrol.geometry.lens import Lens
from egocontrol.geometry.transforms import camera_rotation, rigid
from egocontrol.motion.camera_path import CameraPath
from egocontrol.motion.limbs import heading_of
from egocontrol.motion.place import place
from egocontrol.motion.placed import Stance
from egocontrol.motion.skeleton import Segment

LEVEL, COOKING = Stance(1.55), Stance(1.5, np.radians(-55))
FLOOR, CEILING = ((-30, -30, -1), (30, 30, 0)), ((-30, -30, 2.6), (30, 30, 3))


def wall(x):
    return (x, -9, 0), (x + 0.2, 9, 3)


def side_wall(y):
    return (-9, y, 0), (19, y + 0.05, 3)


def counter(x):
    return (x, -9, 0), (x + 0.7, 9, 0.9)


def seen(stance, *boxes):
    rng = np.random.default_rng(0)
    eye = stance.T_world_camera[:3, 3]
    rays = Lens("pinhole", 90).rays(56, 56).reshape(-1, 3) @ stance.T_world_camera[:3, :3].T
    crossings = (np.array([FLOOR, CEILING, *boxes])[:, :, None] - eye) / rays
    enters, leaves = crossings.min(1).max(-1), crossings.max(1).min(-1)
    ranges = np.where((enters > 0) & (enters < leaves), enters, np.inf).min(0)
    ranges *= rng.lognormal(0, 0.02, len(rays))
    ranges[::400] *= rng.random(len(ranges[::400]))  # strays in mid-air
    return eye + rays * ranges[:, None]


def walk(stance, *boxes):
    placed = place("walk", stance, seconds=8, obstacles=seen(stance, *boxes))
    turned = np.unwrap(heading_of(placed.T_world_camera[:, :3, :3]))
    assert placed.enters_surface_at is None
    assert abs(np.diff(turned)).sum() < np.radians(150)
    return placed.T_world_camera[:, :3, 3]


@pytest.mark.parametrize("boxes", [[], [side_wall(0.6), side_wall(-0.55)]])
def test_floor_ceiling_and_a_corridor_leave_a_walk_straight(boxes):
    assert walk(LEVEL, *boxes)[-1, :2] == pytest.approx([7.55, 0], abs=0.1)


@pytest.mark.parametrize("distance", [0.5, 1, 3])
def test_a_walk_turns_along_a_wall(distance):
    eyes = walk(LEVEL, wall(distance))
    assert distance / 4 < eyes[:, 0].max() < distance - 0.2
    assert abs(eyes[-1, 1]) > 3


@pytest.mark.parametrize("distance", [0.1, 0.3, 0.5])
def test_a_walk_comes_up_to_a_counter_and_goes_along_it(distance):
    eyes = walk(COOKING, counter(distance), wall(distance + 0.7))
    assert eyes[32, 0] > 0.25
    assert eyes[:, 0].max() < distance + 0.3
    assert abs(eyes[-1, 1]) > 3


def test_a_walk_passes_a_table():
    eyes = walk(Stance(1.55, -0.3), ((2, -0.4, 0), (2.8, 0.4, 0.75)))
    assert eyes[-1, 0] > 5
    assert abs(eyes[(eyes[:, 0] > 2) & (eyes[:, 0] < 2.8), 1]).min() > 0.5


def test_a_walk_stops_in_a_dead_end():
    eyes = walk(LEVEL, side_wall(0.6), side_wall(-0.65), wall(3))
    assert 1.7 < eyes[-1, 0] < 2.4 and abs(eyes[:, 1]).max() < 0.45
    assert eyes[-1] == pytest.approx(eyes[-17], abs=0.03)


@pytest.mark.parametrize("name", ["reach-right", "reach-both", "pick-up"])
def test_a_hand_stays_above_a_counter(name):
    stance = Stance(1.38, np.radians(-60))
    body = place(name, stance, obstacles=seen(stance, counter(0.1))).body[16:]
    fingers = body.T_world_segment[:, Segment.RightHand] @ [0, -0.15, 0, 1]
    assert fingers[:, 2].min() > 0.9


def test_a_crouch_steps_back_from_a_counter():
    stance = Stance(1.5, np.radians(-70))
    eyes = place("crouch", stance, obstacles=seen(stance, counter(0.05))).T_world_camera[:, :3, 3]
    assert eyes[-1, 2] < 1 and eyes[-1, 0] < -0.1


@pytest.mark.parametrize("speed", [0.8, 5])
def test_a_recording_is_not_steered_but_says_when_it_enters_a_wall(speed):
    times = np.arange(5.0)
    path = CameraPath(rigid(camera_rotation(0, 0), np.outer(times, [speed, 0, 0])), times)
    placed = place(path, LEVEL, obstacles=seen(LEVEL, wall(2)))
    assert placed.T_world_camera[-1, 0, 3] == pytest.approx(4 * speed)
    assert placed.enters_surface_at == pytest.approx(2 / speed, abs=0.2)
