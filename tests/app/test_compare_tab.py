import re
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect
from studio import NO_WEBGL

from egocontrol.pipeline import Future
from egocontrol.project import read_project
from egocontrol.video import read_clip, write_video

RED, GREEN, BLUE = 60 + 130 * np.eye(3, dtype=int)

# The number that each cell's picture spells.
SHOWN = """() => [...document.querySelectorAll(".compare canvas:not([aria-label=Pose])")].map((canvas) =>
    [...Array(8).keys()]
        .map((bit) => (canvas.getContext("2d").getImageData(16 * bit + 8, 8, 1, 1).data[1] > 125) << bit)
        .reduce((sum, value) => sum + value))"""
WATCH = f"""() => new Promise((done) => {{
    const [shown, seen] = [{SHOWN}, []];
    (function look() {{
        seen.push(shown());
        new Set(seen.map(String)).size < 6 ? requestAnimationFrame(look) : done(seen);
    }})();
}})"""


def numbered(numbers, colour):
    """Frames in one colour, under a strip that spells each one's number in binary."""
    frames = np.full((len(numbers), 128, 128, 3), colour, np.uint8)
    frames[:, :16] = np.where(np.array(numbers)[:, None] >> np.arange(128) // 16 & 1, 190, 60)[
        :, None, :, None
    ]
    return frames


@pytest.fixture
def counting(monkeypatch):
    """In place of the model's work: frames that count on, in green for a left turn."""

    def chunks(future):
        turns_left = future.placed.T_world_camera[-1, 1, 2] > 0
        yield numbered(range(1, future.frame_count + 1), GREEN if turns_left else BLUE)

    monkeypatch.setattr(Future, "chunks", chunks)


def shows(page, frame, cells):
    page.wait_for_function(f"String(({SHOWN})()) === String(Array({cells}).fill({frame}))")


def test_a_comparison_plays_in_step_is_ranked_and_exports(visit, counting, tmp_path):
    studio = visit(NO_WEBGL)
    page = studio.page
    write_video(numbered([0, *range(40)], RED), footage := tmp_path / "<b>mine.mp4")
    studio.upload("Video or photo", footage)
    page.get_by_label("Scene", exact=True).get_by_role("slider").fill("0.1")
    studio.click("Turn right", "Compare", "Walk", "Pick up", "More")
    page.get_by_label("Cell size").select_option("128")
    page.keyboard.press("Escape")
    Image.fromarray(numbered([20], GREEN)[0]).save(goal := tmp_path / "goal.png")
    studio.upload("Rank by a goal picture", goal)
    expect(studio.button("Remove the goal")).to_be_visible()
    studio.click("Make 2 futures")

    cells = page.get_by_role("figure")
    expect(cells).to_have_text(
        [re.compile("ground truth"), re.compile("#2.*Turn right"), re.compile("#1Turn left")]
    )
    expect(cells.last).to_contain_text(re.compile("<b>mine.mp4 · full body · mini · seed 0SSIM.* at 1.25 s"))
    assert page.get_by_label("Pose", exact=True).count() == 2
    assert page.evaluate("document.documentElement.scrollHeight") <= 720

    page.get_by_label("Frame", exact=True).fill("20")
    shows(page, 20, 3)
    studio.click("A frame back")
    shows(page, 19, 3)
    studio.press("Home", "ArrowRight", "ArrowRight")
    shows(page, 2, 3)
    page.keyboard.press("Space")
    seen = page.evaluate(WATCH)
    page.keyboard.press("Space")
    assert all(len(set(numbers)) == 1 for numbers in seen)

    expect(page.locator(".chart .scatterlayer .js-line")).to_have_count(6)
    page.get_by_label("Frame", exact=True).fill("20")
    studio.click("Wipe")
    shows(page, 20, 2)
    page.get_by_label("Wipe", exact=True).fill("25")
    wipe = Image.open(BytesIO(page.locator(".wipe > div").screenshot())).convert("RGB").resize((8, 1))
    assert np.asarray(wipe)[0, [0, 3, 7]].argmax(-1).tolist() == [0, 1, 1]

    assert len(read_clip(studio.download(re.compile("^MP4"), tmp_path))) == 33
    assert studio.download("PDF", tmp_path).read_bytes().startswith(b"%PDF")
    saved = studio.download(re.compile("^Project$"), tmp_path)
    assert len(read_project(saved, lambda file: tmp_path / file.id).comparison.motions) == 2

    page.reload()
    studio.click("Compare")
    expect(studio.button("Make 2 futures")).to_be_visible()


def test_too_much_is_refused_in_one_line_and_cancel_stops_the_work(visit, held_frames):
    studio = visit(NO_WEBGL)
    studio.click("Compare", "Seeds", "8 s", "Wave", "Make 8 futures")
    expect(studio.page.get_by_role("alert")).to_contain_text("add up to 64 s")

    held_frames.go_on.clear()
    studio.click("Wave", "More")
    studio.page.get_by_label("Show the poses").uncheck()
    studio.page.keyboard.press("Escape")
    studio.click("Make 4 futures")
    expect(studio.page.locator(".compare progress")).not_to_have_attribute("value", "0")
    studio.click("Cancel")
    expect(studio.page.locator(".compare").get_by_role("status")).to_have_text("Cancelled.")
    held_frames.go_on.set()
    assert held_frames.ended.wait(120)
    assert held_frames.made < 4
