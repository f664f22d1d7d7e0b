"""Authoring a motion, in Chromium."""

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy.spatial.transform import Rotation
from studio import NO_WEBGL

from egocontrol.motion.foot_lock import FEET
from egocontrol.motion.formats import write_motion
from egocontrol.motion.local import local_rotations
from egocontrol.motion.mount import AT_EYES
from egocontrol.motion.presets import preset
from egocontrol.motion.skeleton import Segment


def test_a_dragged_hand_is_keyed_and_is_in_the_video(visit):
    studio = visit()
    studio.click("Idle", "Advanced")
    studio.page.get_by_label("Size").select_option("256")
    studio.press("Escape")
    studio.generate()
    without = studio.video()

    studio.drag('[title="Bring the right hand into view"]', studio.point(".inset", 0.7, 0.7))
    expect(studio.page.get_by_title("Key at 1.00 s")).to_be_visible()
    studio.generate()
    changed = abs(studio.video().astype(int) - without).max(-1) > 25
    assert changed[0].mean() < 0.005
    assert changed[-1, 170:190, 170:190].mean() > 0.5
    assert changed[-1, :64, :64].mean() < 0.01


def test_a_drag_is_drawn_in_the_next_frame_without_the_server(visit):
    studio, requests = visit(), []
    studio.press("End")
    studio.page.mouse.move(*(start := studio.point('[title="Drag the right hand"]')))
    studio.page.mouse.down()
    studio.settle()
    studio.page.on("request", lambda request: requests.append(request.url))
    draws = studio.page.evaluate(
        """async ([x, y]) => {
            let draws = 0;
            WebGL2RenderingContext.prototype.drawElements = () => draws++;
            for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
            const whileIdle = draws;
            dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX: x, clientY: y + 40 }));
            await new Promise(requestAnimationFrame);
            return [whileIdle, draws];
        }""",
        list(start),
    )
    assert draws[0] == 0 < draws[1]
    assert not requests


def test_what_is_posed_is_what_python_bakes(visit):
    studio = visit()
    studio.stand()
    studio.click("Idle")
    studio.press("End")
    for name, dx, dy in [("pelvis", -10, 35), ("right hand", 50, -70), ("gaze", -30, 20)]:
        handle = f'[title="Drag the {name}"]'
        x, y = studio.point(handle)
        studio.drag(handle, (x + dx, y + dy))
        assert name == "gaze" or studio.point(handle) == pytest.approx((x + dx, y + dy), abs=2)
    studio.page.get_by_label("Segment").select_option(label="Left forearm")
    studio.type("Z °", -500)
    motion = studio.motion()
    assert motion.positions[-1, 0, 2] < motion.positions[0, 0, 2] - 0.1
    assert np.ptp(motion.positions[:, FEET], axis=0).max() < 0.01
    assert motion.positions[-1, Segment.RightHand, 0] > motion.positions[0, Segment.RightHand, 0] + 0.2
    assert AT_EYES.cameras(motion)[-1, 1, 2] > 0.1
    elbow = local_rotations(motion)[-1][Segment.LeftForeArm].apply([0, 1, 0])
    assert np.degrees(np.arccos(elbow[1])) <= 155.1  # the joint's limit

    studio.press("m")
    mirrored = local_rotations(studio.motion())[-1][Segment.LeftUpperArm].as_quat()
    original = local_rotations(motion)[-1][Segment.RightUpperArm].as_quat() * [-1, 1, -1, 1]
    assert (Rotation.from_quat(mirrored).inv() * Rotation.from_quat(original)).magnitude() < 1e-3


def test_keys_are_moved_copied_and_deleted(visit):
    studio = visit()
    keys = studio.page.locator(".key")
    studio.stand()
    studio.click("Idle", "Key", "Library", "T-pose")
    studio.drag(".key", studio.point(".ruler", 0.125))
    studio.press("Control+c", "End", "Control+v")
    assert [key.get_attribute("title") for key in keys.all()] == ["Key at 0.50 s", "Key at 2.00 s"]
    studio.press("r", ",")
    hands = np.ptp(studio.motion().positions[:, [Segment.LeftHand, Segment.RightHand], 1], axis=1)
    assert hands[8] > 1.1 and hands[-1] < 0.6
    studio.press("Delete")
    expect(keys).to_have_count(1)


def test_import_trim_undo_reload_and_export(visit, tmp_path):
    walk = preset("walk", 6).resample(60)
    write_motion(walk, path := tmp_path / "<b>my walk.mvnx")
    studio = visit(NO_WEBGL)
    studio.upload("Motion file", path)
    expect(studio.page.get_by_label("Import report")).to_contain_text("60 fps")
    expect(studio.page.locator(".clip")).to_have_text("<b>my walk.mvnx")
    studio.type("Start s", 2)
    x, y = studio.point(edge := '[title="Trim the end"]')
    studio.drag(edge, (x - studio.page.locator(".clip").bounding_box()["width"] / 4, y))
    expect(studio.button("Generate 3 s")).to_be_visible()
    studio.press("Control+z")
    studio.page.reload()
    studio.settle()

    exported = studio.motion()
    assert (exported.seconds, exported.fps) == pytest.approx((4, 60))
    assert np.diff(exported.positions[30:, :, 2], axis=0) == pytest.approx(
        np.diff(walk.positions[150:, :, 2], axis=0), abs=1e-4
    )

    studio.page.locator(".clip").click()
    studio.click("Correct the import")
    studio.type("Rate fps", 120)
    expect(studio.button("Generate 3 s")).to_be_visible()


def test_a_drive_and_a_path_become_clips(visit):
    studio = visit()
    studio.click("Clear", "Drive")
    studio.page.keyboard.down("ArrowLeft")
    studio.page.wait_for_function("parseFloat(document.querySelector('.drive .recording').textContent) > 0.6")
    studio.page.keyboard.up("ArrowLeft")
    studio.press("Enter")
    assert AT_EYES.cameras(studio.motion())[-1, 1, 2] > 0.4

    studio.press("4", "p")
    studio.page.mouse.click(*studio.point("canvas", 0.75, 0.7))
    studio.settle()
    expect(studio.page.locator(".clip")).to_have_text(["Drive", "Path"])
    assert studio.motion().positions[-1, 0, 1] < -1
