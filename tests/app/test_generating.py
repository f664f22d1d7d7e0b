"""From an upload to a result, in Chromium."""

import shutil
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from studio import NO_WEBGL, Studio


def colour(frames):
    return frames.mean((0, 1, 2))


def test_a_newcomer_sees_a_finished_example_playing_in_step_with_the_body(visit):
    page = visit(NO_WEBGL, reduced_motion="no-preference").page
    page.wait_for_function("""() => {
        const video = document.querySelector('video');
        const clock = parseFloat(document.querySelector('time').textContent);
        return !video.paused && clock > 1 && Math.abs(video.currentTime - clock) < 0.25;
    }""")
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    page.keyboard.press("End")
    page.wait_for_function(
        "video => video.paused && video.duration - video.currentTime < 0.07", arg=page.query_selector("video")
    )


def test_two_visitors_on_phones_without_webgl_stay_apart(visit, held_frames, fade):
    phone = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
    red, green = visit(NO_WEBGL, **phone), visit(NO_WEBGL, **phone)
    red.upload("Video or photo", fade(0))
    green.upload("Video or photo", fade(1))
    red.page.get_by_role("slider").fill("1")
    red.click("Wave", "4 s")
    green.click("Crouch")
    for studio in (red, green):
        studio.generate()
    assert colour(red.video()) == pytest.approx([100, 0, 0], abs=6)
    assert colour(green.video()) == pytest.approx([0, 194, 0], abs=6)
    assert (len(red.video()), len(green.video())) == (64, 32)
    expect(green.page.get_by_label("History")).not_to_contain_text("Wave")
    assert red.page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_first_chunk_shows_early_and_cancel_stops_the_rest(visit, held_frames):
    studio = visit(NO_WEBGL)
    held_frames.go_on.clear()
    studio.click("8 s", "Generate 8 s")
    expect(studio.page.get_by_text("The first chunk")).to_be_visible()
    studio.page.wait_for_function("document.querySelector('video').duration == 2")
    studio.click("Cancel")
    expect(studio.page.get_by_text("Cancelled.")).to_be_visible()
    held_frames.go_on.set()
    assert held_frames.ended.wait(60) and held_frames.made == 2
    studio.generate()


def test_bad_input_gets_one_line_and_changes_nothing(visit, tmp_path, fade):
    studio = visit(NO_WEBGL)
    alert = studio.page.get_by_role("alert")
    (empty := tmp_path / "<i>empty.mp4").touch()
    (cut := tmp_path / "cut.mp4").write_bytes(fade(0).read_bytes()[:1200])
    for button, path, cause in [
        ("Video or photo", empty, "empty.mp4 is empty"),
        ("Video or photo", cut, "cut.mp4 is truncated or damaged"),
        ("Motion file", fade(1), "is not a motion"),
        ("Open", cut, "cut.mp4 is not a project file"),
    ]:
        studio.upload(button, path)
        expect(alert).to_contain_text(cause)
        studio.click("Dismiss")
    expect(studio.button("Undo")).to_be_disabled()
    studio.click("Advanced")
    studio.type("Guidance", 2)
    studio.page.get_by_role("button", name="Generate").click()
    expect(alert).to_contain_text("mini takes no guidance")


def test_work_survives_a_second_tab_a_cleared_server_and_a_project_file(
    visit, held_frames, fade, server, tmp_path
):
    address, store = server
    studio = visit(NO_WEBGL)
    studio.upload("Video or photo", fade(2))
    other_tab = Studio(studio.page.context.new_page(), address)
    other_tab.click("Wave", "Samples", "xsens-pick-up.mvnx")
    expect(studio.page.locator(".clip")).to_have_text("xsens-pick-up.mvnx")
    other_tab.page.close()

    for entry in store.root.iterdir():
        shutil.rmtree(entry)
    studio.page.reload()
    studio.settle()
    studio.click("Advanced")
    studio.page.get_by_label("Also a PNG sequence").check()
    studio.generate()
    with ZipFile(studio.download("Download the PNG frames", tmp_path)) as frames:
        assert len(frames.namelist()) == len(studio.video())

    friend = visit(NO_WEBGL)
    friend.upload("Open", studio.download("Save", tmp_path))
    assert (friend.video() == studio.video()).all()
    assert friend.motion().positions == pytest.approx(studio.motion().positions)
    friend.click("Go on from this video's end")
    friend.generate()
    assert colour(friend.video()).argmax() == 2


@pytest.mark.parametrize(("button", "name"), [("Take a photo", "webcam.jpeg"), ("Record 4 s", "webcam.")])
def test_the_webcam_gives_a_context(visit, button, name):
    studio = visit(NO_WEBGL)
    studio.click("Use the webcam", button)
    expect(studio.page.get_by_label("Scene").get_by_role("heading").first).to_contain_text(name)
    studio.settle()
    expect(studio.page.get_by_role("alert")).to_have_count(0)
