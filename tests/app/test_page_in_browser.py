import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from egocontrol.motion.formats import read_motion, write_motion
from egocontrol.motion.presets import preset
from egocontrol.video import read_clip

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        program = shutil.which("chromium") or shutil.which("google-chrome")
        if not program:
            pytest.skip("needs Chromium or Chrome on the PATH")
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


@pytest.fixture
def page(browser, address):
    """It must log no error, and ask nothing of another host."""
    faults = []
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.set_default_timeout(60_000)
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on(
        "request",
        lambda request: request.url.startswith((address, "data:", "blob:")) or faults.append(request.url),
    )
    page.goto(address)
    expect(page.locator("#scene img")).to_be_visible()
    yield page
    page.close()
    assert not faults


def upload(page, kind, path):
    page.locator(f"#{kind}-file input[type=file]").set_input_files(path)


def download(page, button, folder):
    with page.expect_download() as arrival:
        button.click()
    arrival.value.save_as(path := folder / arrival.value.suggested_filename)
    return path


def test_own_video_and_motion_to_a_playing_future(page, pipeline, fade, tmp_path):
    (tmp_path / "notes.mp4").write_text("not a video")
    upload(page, "scene", tmp_path / "notes.mp4")
    expect(page.get_by_role("alert")).to_have_text("notes.mp4 is not a video or a photo")

    upload(page, "scene", fade(0))
    expect(page.locator("#moment input[type=number]")).to_have_value("2")
    page.locator("#moment input[type=range]").fill("1")
    write_motion(preset("wave", 1), tmp_path / "wave.npz")
    upload(page, "motion", tmp_path / "wave.npz")
    expect(page.locator("#report")).to_contain_text("17 frames")
    page.get_by_role("button", name="Generate").dblclick()

    expect(page.locator("#status")).to_contain_text("32 frames")
    page.wait_for_function("document.querySelector('#result video')?.currentTime > 0")
    future = read_clip(download(page, page.locator("#result a[download]"), tmp_path))
    assert future.mean((0, 1, 2)) == pytest.approx([100, 0, 0], abs=4)
    assert [len(request.motion) for request in pipeline.requests] == [17]
    assert page.evaluate("document.documentElement.scrollHeight") <= 720

    page.get_by_role("tab", name="Download").click()
    exported = download(page, page.get_by_role("button", name="MVNX", exact=True), tmp_path)
    assert read_motion(exported).motion.positions == pytest.approx(preset("wave", 1).positions, abs=1e-3)


def test_the_first_chunk_plays_early_and_cancel_ends_the_job(page, pipeline):
    pipeline.go_on.clear()
    page.get_by_text("16 s", exact=True).click()
    page.get_by_role("button", name="Generate").click()
    page.wait_for_function("document.querySelector('#result video')?.duration == 2")

    with page.expect_response("**/cancel"):
        page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#status")).to_have_text("Stopped.")
    pipeline.go_on.set()
    assert pipeline.ended.wait(60)
    assert pipeline.chunks_made <= 2

    page.get_by_text("4 s", exact=True).click()
    page.get_by_role("button", name="Generate").click()
    expect(page.locator("#status")).to_contain_text("64 frames")
