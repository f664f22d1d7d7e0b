"""The grid and the strip, from cells of known pixels."""

import re
import zlib

import numpy as np
import pytest
from PIL import Image

from egocontrol.compare import Cell
from egocontrol.compare.curves import curves
from egocontrol.compare.grid import Grid
from egocontrol.compare.labels import REGULAR, font, shortened
from egocontrol.compare.scoring import ranked
from egocontrol.compare.strip import save_strip, strip_frames
from egocontrol.geometry.transforms import camera_rotation, rigid
from egocontrol.video import read_clip


def counting(channel, count=9, group=""):
    """Frame n has the level 20 n in one channel."""
    frames = np.zeros((count, 64, 64, 3), np.uint8)
    frames[..., channel] = 20 * np.arange(count)[:, None, None]
    return Cell(f"cell {channel}", "mini", group, frames, frames[:, :, :40, ::-1])


def noise(title):
    frames = np.random.default_rng(len(title)).integers(256, size=(9, 64, 64, 3), dtype=np.uint8)
    return Cell(title, "mini · seed 0", "", frames, frames[:, :, :40] // 2)


def test_the_grid_keeps_its_cells_in_step_and_blanks_footage_that_has_ended(tmp_path):
    cells = [counting(0, count=5), counting(1), counting(2)]
    (grid := Grid(cells)).save(tmp_path / "grid.mp4")
    video = read_clip(tmp_path / "grid.mp4")
    assert len(video) == 9
    for number, picture in enumerate(video):
        for cell, tile in zip(cells, grid.tiles, strict=True):
            for box, frames in ((tile.frame, cell.frames), (tile.pose, cell.poses)):
                expected = frames[number, 0, 0] if number < len(frames) else (39, 39, 42)
                assert np.median(picture[box.pixels], (0, 1)) == pytest.approx(expected, abs=4)


@pytest.mark.parametrize(
    ("groups", "rows"),
    [("...", [3]), ("....", [2, 2]), ("abcde", [3, 2]), ("aaabbb", [3, 3]), ("abbbbb", [1, 4, 1])],
)
def test_a_group_has_its_own_rows(groups, rows):
    tiles = Grid([counting(0, group=group) for group in groups]).tiles
    assert np.unique([tile.frame.y for tile in tiles], return_counts=True)[1].tolist() == rows


def test_a_png_strip_holds_every_pixel_of_its_frames(tmp_path):
    cells = [noise("a"), noise("bb")]
    save_strip(cells, tmp_path / "strip.png", 2)
    sheet = np.asarray(Image.open(tmp_path / "strip.png").convert("RGB"))
    for picture in (each for cell in cells for each in (*cell.frames[[0, 4, 8]], *cell.poses[[4, 8]])):
        top, left = np.argwhere(
            (sheet[:, :-1] == picture[0, 0]).all(-1) & (sheet[:, 1:] == picture[0, 1]).all(-1)
        )[0]
        assert np.array_equal(sheet[top : top + 64, left : left + picture.shape[1]], picture)


def test_a_pdf_strip_has_lossless_frames_and_labels_that_stay_text(tmp_path):
    save_strip([noise(r"$\broken{$ 歩く")], tmp_path / "strip.pdf", 2)
    pdf = (tmp_path / "strip.pdf").read_bytes()
    assert re.findall(rb"/Width (\d+)", pdf).count(b"64") == 3
    assert b"DCTDecode" not in pdf
    assert b"/FontFile2" in pdf
    page = zlib.decompress(re.search(rb"stream\n(.*?)endstream", pdf, re.DOTALL)[1])
    assert len(re.findall(rb"\bBT\b", page)) == 5


def test_strip_frames_are_even_and_never_repeat():
    assert strip_frames(32, 4) == [8, 16, 24, 32]
    assert strip_frames(2, 4) == [1, 2]


def test_a_long_label_keeps_both_ends():
    line = shortened("take " + "long " * 40 + "17", face := font(REGULAR, 12), 120)
    assert face.getlength(line) <= 120
    assert line.startswith("take")
    assert line.endswith("17")


def test_a_future_that_passes_the_goal_outranks_one_that_ends_nearer():
    distances = [[9, 8, 5], [9, 2, 7], None, [9, 5, 6]]
    cells = ranked([Cell("", "", "", None, goal_distances=each and np.array(each)) for each in distances])
    assert [cell.approach and cell.approach.rank for cell in cells] == [2, 1, None, 2]
    assert cells[1].approach.second == 2 / 16


def test_the_heading_goes_on_past_a_half_turn():
    yaws = np.radians([0, 100, 200, 300])
    cameras = np.stack([rigid(camera_rotation(yaw, -0.3), np.array([yaw, 0, 1.6])) for yaw in yaws])
    found = curves(Cell("", "", "", None, T_world_camera=cameras))
    assert found["Turn left (°)"] == pytest.approx([100, 200, 300])
    assert found["Forward (m)"] == pytest.approx(yaws[1:])
    assert found["Up (m)"] == pytest.approx(0)
