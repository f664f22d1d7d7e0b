"""Writing MVNX version 4."""

import gzip
from pathlib import Path

import numpy as np

from egocontrol.motion.formats.mvnx import WRITER
from egocontrol.motion.kinematics import rest_positions
from egocontrol.motion.motion import Motion
from egocontrol.motion.skeleton import PARENTS, Segment

_LIMB_JOINTS = ("T4Shoulder", "Shoulder", "Elbow", "Wrist"), ("Hip", "Knee", "Ankle", "BallFoot")
_JOINTS = (
    *("pHipOrigin", "jL5S1", "jL4L3", "jL1T12", "jT9T8", "jT1C7", "jC1Head"),
    *(f"j{side}{joint}" for limb in _LIMB_JOINTS for side in ("Right", "Left") for joint in limb),
)
"""MVN's name for the point at which each segment starts."""


def write(path: Path, motion: Motion) -> None:
    rest = rest_positions(motion)
    unturned = np.tile([1.0, 0, 0, 0], len(Segment))
    with (gzip.open if path.suffix.lower() == ".gz" else open)(path, "wt", encoding="utf-8") as file:
        file.write(
            '<?xml version="1.0" encoding="UTF-8"?>\n'
            '<mvnx xmlns="http://www.xsens.com/mvn/mvnx" version="4">\n'
            f'<mvn version="1" build="{WRITER}"/>\n<comment></comment>\n'
            f'<subject label="{WRITER}" frameRate="{motion.fps:.10g}" '
            'segmentCount="23" configuration="FullBody">\n<comment></comment>\n'
            f"<segments>\n{''.join(_segment(segment, rest) for segment in Segment)}</segments>\n"
            f"<joints>\n{''.join(map(_joint, list(Segment)[1:]))}</joints>\n"
            '<frames segmentCount="23" sensorCount="0" jointCount="22">\n'
        )
        for pose in ("identity", "tpose", "tpose-isb"):  # readers count on three calibration frames
            file.write(_frame(f'time="0" type="{pose}"', unturned, rest))
        for index, time in enumerate(motion.times * 1000):
            attributes = f'time="{time:.0f}" index="{index}" ms="{time:.0f}" type="normal"'
            file.write(_frame(attributes, motion.quaternions[index], motion.positions[index]))
        file.write("</frames>\n</subject>\n</mvnx>\n")


def _segment(segment: Segment, rest: np.ndarray) -> str:
    points = "".join(
        f'<point label="{_JOINTS[other]}"><pos_b>{_numbers(rest[other] - rest[segment])}</pos_b></point>'
        for other in Segment
        if segment in (other, PARENTS[other])
    )
    return f'<segment label="{segment.name}" id="{segment + 1}"><points>{points}</points></segment>\n'


def _joint(segment: Segment) -> str:
    label, parent = _JOINTS[segment], Segment(PARENTS[segment])
    return (
        f'<joint label="{label}"><connector1>{parent.name}/{label}</connector1>'
        f"<connector2>{segment.name}/{label}</connector2></joint>\n"
    )


def _frame(attributes: str, quaternions: np.ndarray, positions: np.ndarray) -> str:
    return (
        f"<frame {attributes}>\n<orientation>{_numbers(quaternions)}</orientation>\n"
        f"<position>{_numbers(positions)}</position>\n</frame>\n"
    )


def _numbers(values: np.ndarray) -> str:
    return ("%.6f " * values.size % tuple(values.ravel().tolist())).rstrip()
