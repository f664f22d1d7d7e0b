"""MVNX, MVN's Excel and BVH exports, and Nymeria's arrays."""

import re
from dataclasses import replace

import numpy as np
import pytest
from motions import S, assert_same, dance, degrees, metres, read, refused
from openpyxl import Workbook
from rigs import animate, bvh_text
from scipy.spatial.transform import Rotation

from egocontrol.motion.formats import read_motion
from egocontrol.motion.motion import Motion


@pytest.fixture
def mvnx(exported):
    return exported(".mvnx").read_text()


def test_version_3_has_other_axes_for_the_arms(exported, save):
    in_t_pose = np.tile([1.0, 0, 0, 0], (23, 1))
    in_t_pose[8:11] = (1, -1, 0, 0), (1, -1, 1, 1), (1, -1, 1, 1)
    in_t_pose[12:15] = (1, 1, 0, 0), (1, 1, 1, -1), (1, 1, 1, -1)
    turned = dance().rotations * Rotation.from_quat(in_t_pose, scalar_first=True)
    text = exported(".mvnx", Motion(dance().positions, turned.as_quat(scalar_first=True), 30)).read_text()
    assert_same(read(save(text.replace('version="4"', 'version="3"'))), dance())


def test_props_and_fingers_are_left_out(mvnx, save):
    text = mvnx.replace("</segments>", '<segment label="Prop1" id="24"/></segments>')
    text = text.replace("</position>", " 1 2 3</position><positionFingerLeft>4 5 6</positionFingerLeft>")
    imported = read_motion(save(text.replace("</orientation>", " 1 0 0 0</orientation>")))
    assert_same(imported.motion, dance())
    assert imported.report.unmapped == ("Prop1",)


def test_one_of_two_subjects_is_picked(mvnx, exported, save):
    other = re.search("<subject.*</subject>", exported(".mvnx", dance()[::-1]).read_text(), re.S)[0]
    assert_same(read(save(mvnx.replace("<subject", other + "<subject")), person=2), dance())


def test_with_no_frame_rate_the_rounded_times_give_it(mvnx, save):
    assert read(save(mvnx.replace('frameRate="30"', ""))).fps == 30


def test_a_missing_channel_is_named(mvnx, save):
    refused(save(re.sub("<position>.*</position>", "", mvnx)), "needs one <position>")


def workbook(path, sheets):
    book = Workbook()
    book.active.title = "General Information"
    book.active.append(["Frame Rate", 30])
    for title, (parts, values) in sheets.items():
        sheet = book.create_sheet(title)
        labels = [re.sub("([a-z])([A-Z])", r"\1 \2", segment.name) for segment in S]
        sheet.append(["Frame", *(f"{label} {part}" for label in labels for part in parts)])
        for frame, row in enumerate(values):
            sheet.append([frame, *row.ravel().tolist()])
    book.save(path)
    return path


def test_the_excel_export(tmp_path):
    sheets = {"Segment Position": ("xyz", dance().positions[:5])}
    refused(workbook(tmp_path / "a.xlsx", sheets), "no sheet 'Segment Orientation - Quat'")
    sheets["Segment Orientation - Quat"] = ("q0", "q1", "q2", "q3"), dance().quaternions[:5]
    assert_same(read(workbook(tmp_path / "b.xlsx", sheets)), dance()[:5])


def test_the_bvh_export_keeps_its_times_though_a_t_pose_replaces_frame_0(save):
    animation = animate("mvn", dance(), unit=0.01)
    frames = np.concatenate([animation.rest[None], animation.frames[1:]])
    assert degrees(read(save(bvh_text(replace(animation, frames=frames)))), dance()) < 1


def xdata(motion, steps):
    return {
        "segment_tXYZ": motion.positions.reshape(len(motion), 69).astype(np.float32),
        "segment_qWXYZ": motion.quaternions.reshape(len(motion), 92).astype(np.float32),
        "timestamps_us": (5e9 + np.array(steps) * 1e6 / 240).astype(np.int64),
    }


def test_zero_quaternions_are_bridged(save):
    arrays = xdata(dance(), range(40))
    arrays["segment_qWXYZ"][[7, 8], 24:28] = arrays["segment_qWXYZ"][20] = 0
    imported = read_motion(save(arrays))
    assert imported.motion.fps == 240
    assert degrees(imported.motion, dance()) < 1
    assert "dropouts in 3 frames" in str(imported.report)


def test_nan_is_refused(save):
    arrays = xdata(dance(), range(40))
    arrays["segment_tXYZ"][7, 3] = np.nan
    refused(save(arrays), "NaN.*frame 7")


@pytest.mark.parametrize("jumps", [{10: 500}, {10: 6, 15: -6}, {10: -3}])
def test_a_clock_that_jumps_adds_no_frames(jumps, save):
    steps = np.arange(40) + np.cumsum([jumps.get(frame, 0) for frame in range(40)])
    assert_same(read(save(xdata(dance(), steps))), replace(dance(), fps=240))


def test_lost_frames_are_filled(save):
    kept = np.delete(np.arange(40), [10, 11, 12])
    assert metres(read(save(xdata(dance()[kept], kept))), dance()) < 0.02


def test_a_newer_version_of_our_file_is_refused(save):
    refused(save(xdata(dance(), range(40)) | {"egocontrol_version": 99}), "version 99")
