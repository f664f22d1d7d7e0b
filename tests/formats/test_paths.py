"""Head-only paths: TUM, and Aria's trajectories."""

import numpy as np
import pytest
from motions import S, dance, degrees, read, refused
from scipy.spatial.transform import Rotation

from egocontrol.geometry.transforms import invert, rigid
from egocontrol.motion.formats import read_motion
from egocontrol.motion.formats.aria import T_DEVICE_CAMERA
from egocontrol.motion.limbs import about
from egocontrol.motion.mount import AT_EYES
from egocontrol.motion.retarget.axes import AXES, level

CAMERAS, TIMES = AT_EYES.cameras(dance()), dance().times


def table(cameras=CAMERAS, times=TIMES):
    return np.column_stack([times, cameras[:, :3, 3], Rotation.from_matrix(cameras[:, :3, :3]).as_quat()])


def text(rows, header="", between=" "):
    return "\n".join([header, *(between.join(map(str, row)) for row in rows.tolist())])


def assert_path(found, cameras=CAMERAS):
    np.testing.assert_allclose(found.T_world_camera, cameras, atol=1e-6)
    np.testing.assert_allclose(found.times, TIMES, atol=1e-5)


@pytest.mark.parametrize("ticks", [1, 1e3, 1e6, 1e9])
def test_times_since_1970_in_any_unit(ticks, save):
    assert_path(read(save(text(table(times=(1.7e9 + TIMES) * ticks)))))


def test_repeated_and_unsorted_times(save):
    imported = read_motion(save(text(np.random.default_rng(0).permutation(table()[[*range(40), 3, 3]]))))
    assert_path(imported.motion)
    assert "skipped 2 rows" in str(imported.report)


@pytest.mark.parametrize(
    "header",
    [
        "#time [ns], p_RS_R_x [m], p_RS_R_y [m], p_RS_R_z [m], q_RS_w [], q_RS_x [], q_RS_y [], q_RS_z []",
        "# format: time(s),x,y,z,qw,qx,qy,qz,vx,vy,vz",
        "stamp,position.x,position.y,position.z,orientation.w,orientation.x,orientation.y,orientation.z",
    ],
)
def test_a_header_may_reorder_and_add_columns(header, save):
    rows = np.pad(table()[:, [0, 1, 2, 3, 7, 4, 5, 6]], ((0, 0), (0, header.count(",") - 7)))
    assert_path(read(save(text(rows, header, ","))))


def test_prose_in_a_header_adds_no_columns(save):
    assert_path(read(save(text(table(), "# ground truth, as timestamp tx ty tz qx qy qz qw"))))


def test_bad_rows_are_named(save):
    refused(save(text(table()).replace("0.0", "n/a", 1)), "line 2 has 'n/a'")
    refused(save(text(table()) + "\n1 2 3 4"), "line 42 has 4 values")
    refused(save(text(table() * 2)), "pose 1 is no rotation")


@pytest.mark.parametrize("up", AXES)
def test_a_body_stands_under_a_path_in_any_world(up, save):
    imported = read_motion(save(text(table(rigid(level(AXES[up]).T, np.array([3, -5, 7])) @ CAMERAS))))
    assert imported.report.up.value == up
    assert degrees(imported.body(), dance(), [S.Head]) < 0.01
    assert np.abs(imported.body().positions[..., 2].min(1)).max() < 0.1


def test_a_camera_on_its_side_gives_an_upright_head(save):
    circling = rigid(about("Z", np.linspace(0, 6, 40)), np.zeros(3)) @ CAMERAS
    imported = read_motion(save(text(table(circling @ rigid(about("Z", np.radians(90)), np.zeros(3))))))
    assert "on its side" in str(imported.report)
    np.testing.assert_allclose(AT_EYES.cameras(imported.body()), circling, atol=1e-6)


def aria(devices, world="world", gravity=(0, 0, -9.81)):
    pose = [f"{name}_{world}_device" for name in ("tx", "ty", "tz", "qx", "qy", "qz", "qw")]
    names = ["graph_uid", "tracking_timestamp_us", *pose, *(f"gravity_{axis}_{world}" for axis in "xyz")]
    rows = np.column_stack([np.ones(40), table(devices, 9e7 + TIMES * 1e6), np.tile(gravity, (40, 1))])
    return text(rows, ",".join(names), ",")


@pytest.mark.parametrize("world", ["world", "odometry"])
def test_aria_gives_the_rgb_camera_of_its_longest_map(world, save):
    assert_path(read(save(aria(CAMERAS @ invert(T_DEVICE_CAMERA), world) + "\n2,0,0,0,0,0,0,0,1,0,0,-9.8")))


def test_arias_gravity_says_which_way_is_up(save):
    devices = rigid(level(AXES["y"]).T, np.zeros(3)) @ CAMERAS @ invert(T_DEVICE_CAMERA)
    assert degrees(read_motion(save(aria(devices, gravity=(0, -9.81, 0)))).body(), dance(), [S.Head]) < 0.01


def test_an_upright_aria_device_is_its_own_camera(save):
    assert_path(read(save(aria(CAMERAS))))
