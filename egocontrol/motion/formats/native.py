"""The native file, which is Nymeria's `xdata.npz`."""

from pathlib import Path

import numpy as np
from jaxtyping import Float

from egocontrol.errors import InputError
from egocontrol.motion.formats.arrays import Arrays
from egocontrol.motion.formats.overrides import Overrides
from egocontrol.motion.formats.report import Contents, Fact
from egocontrol.motion.formats.take import UNKNOWN_RATE, Take, check_frame_count, rate_from_step
from egocontrol.motion.formats.xsens import mend
from egocontrol.motion.motion import Motion
from egocontrol.motion.skeleton import Segment

VERSION = 1
VERSION_KEY = "egocontrol_version"


def holds(arrays: Arrays) -> bool:
    return "segment_txyz" in arrays or "segment_qwxyz" in arrays


def read(arrays: Arrays, overrides: Overrides) -> Take:
    check_version(arrays)
    positions, quaternions = _segments(arrays, "segment_tXYZ", 3), _segments(arrays, "segment_qWXYZ", 4)
    if len(positions) != len(quaternions):
        raise InputError(f"it has {len(positions)} frames of positions but {len(quaternions)} of rotations")
    notes = mend(positions, quaternions)
    stated = arrays.scalar("framerate")
    rate = Fact(stated, "stated") if stated else UNKNOWN_RATE
    if "timestamps_us" in arrays and len(positions) > 1:
        steps = np.diff(arrays.numbers("timestamps_us").ravel()) / 1e6
        if len(steps) + 1 != len(positions):
            raise InputError(f"it has {len(positions)} frames but {len(steps) + 1} timestamps")
        regular = np.abs(steps - np.quantile(steps, 0.5, method="lower")) <= 0.5 * np.abs(np.median(steps))
        measured = rate_from_step(steps[regular].mean() if regular.any() else np.nan)
        rate = Fact(stated if stated and abs(stated / measured - 1) < 0.01 else measured, "stated")
        if not regular.all():
            positions, quaternions, filled = _fill_gaps(positions, quaternions, steps * rate.value)
            notes += (
                f"the timestamps jump {np.sum(~regular)} times, and {filled} frames were missing there",
            )
    contents = Contents("native (Nymeria layout)", notes=notes)
    return Take(contents, positions, quaternions, rate, Fact("z", "stated"), units=1.0, grounded=True)


def write(path: Path, motion: Motion) -> None:
    with path.open("wb") as stream:
        np.savez(
            stream,
            segment_tXYZ=motion.positions.reshape(len(motion), -1),
            segment_qWXYZ=motion.quaternions.reshape(len(motion), -1),
            timestamps_us=np.round(motion.times * 1e6).astype(np.int64),
            frameRate=motion.fps,
            egocontrol_version=VERSION,
        )


def check_version(arrays: Arrays) -> None:
    if (version := arrays.scalar(VERSION_KEY) or 0) > VERSION:
        raise InputError(f"it has version {version:g} of the format; update EgoControl to read it")


def _segments(arrays: Arrays, name: str, width: int) -> Float[np.ndarray, "time 23 width"]:
    if name.lower() not in arrays:
        raise InputError(f"it has no {name}")
    values = arrays.numbers(name.lower())
    if values.shape[1:] not in [(len(Segment) * width,), (len(Segment), width)]:
        raise InputError(f"its {name} should have shape (frames, {len(Segment) * width}), not {values.shape}")
    check_frame_count(len(values))
    return values.reshape(len(values), len(Segment), width)


def _fill_gaps(
    positions: np.ndarray, quaternions: np.ndarray, steps: np.ndarray
) -> tuple[np.ndarray, np.ndarray, int]:
    """Where the body jumps along with the clock, frames were lost. Elsewhere it was the clock that erred."""
    if steps.sum() < len(steps) + 0.5:  # Nymeria's clock jumps ahead and then back
        return positions, quaternions, 0
    spans = np.ones(len(steps), int)
    for step in np.flatnonzero((steps > 1.5) & (steps < 10_000)).tolist():
        start = max(step - 2, 0)
        moves = np.abs(np.diff(positions[start : step + 4], axis=0)).sum((1, 2))
        if moves[step - start] > min(0.75 * steps[step], 3) * np.quantile(moves, 0.25) + 1e-6:
            spans[step] = round(steps[step])
    places = np.append(0, spans.cumsum())
    check_frame_count(places[-1] + 1)
    lost = np.setdiff1d(np.arange(places[-1]), places)
    if not len(lost):
        return positions, quaternions, 0
    between = np.interp(lost, places, np.arange(len(places)))
    fill, before = Motion(positions, quaternions, 1).sample(between), between.astype(int) + 1
    return (
        np.insert(positions, before, fill.positions, 0),
        np.insert(quaternions, before, fill.quaternions, 0),
        len(lost),
    )
