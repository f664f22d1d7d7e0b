"""Biovision BVH, from any humanoid rig."""

import re
import sys
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from jaxtyping import Float

from egocontrol.errors import InputError
from egocontrol.geometry.transforms import Matrix, Vectors
from egocontrol.motion.formats.overrides import Overrides, choose
from egocontrol.motion.formats.report import Contents, Fact
from egocontrol.motion.formats.rigged import check_joint_count, take_from_rig
from egocontrol.motion.formats.take import Take, check_frame_count, rate_from_step
from egocontrol.motion.formats.text import read_rows, to_number
from egocontrol.motion.motion import Motion
from egocontrol.motion.retarget.rig import Rig, chain

UNITS = 0.01
"""Of the files that we write."""

_CMU_UNITS = 0.0254 / 0.45
_MAX_HEADER = 4 * 2**20
_WORTH_COMPILING = 48 * 2**20
_TIMING = re.compile(rb"^[ \t]*frame[ \t]*time[ \t]*:?[ \t]*(\S*)[ \t]*\r?$", re.I | re.M)
_TOKENS = re.compile(r"[{}]|\b(?:root|joint)[ \t]+[^{}\r\n]*|[^\s{}]+", re.I)
_CHANNELS = [f"{axis}{kind}" for kind in ("position", "rotation", "scale") for axis in "xyz"]


@dataclass
class Joint:
    name: str
    parent: int
    offset: Float[np.ndarray, "3"] = field(default_factory=lambda: np.zeros(3))
    shifts: list[tuple[int, int]] = field(default_factory=list)
    """The axis and the column of each position channel."""
    turns: list[tuple[int, int]] = field(default_factory=list)
    """The same for each rotation channel, in order."""


@dataclass(frozen=True, eq=False)
class Bvh:
    skeletons: list[list[Joint]]
    values: Float[np.ndarray, "time channel"]
    frame_time: str
    stated_frames: str


def read(path: Path, overrides: Overrides) -> Take:
    bvh = parse(path)
    joints = bvh.skeletons[choose("person", overrides.person, len(bvh.skeletons))]
    rate = overrides.rate or rate_from_step(to_number(bvh.frame_time, "Frame Time"))
    miscounted = bvh.stated_frames != str(len(bvh.values))
    notes = (f"the header's frame count is wrong: there are {len(bvh.values)} rows",) if miscounted else ()
    contents = Contents("BVH", tuple(skeleton[0].name for skeleton in bvh.skeletons), notes=notes)
    take = take_from_rig(_rig(joints, bvh.values), contents, Fact(rate, "stated"), overrides)
    names = {joint.name.lower() for joint in joints}
    if take.grounded:
        return replace(take, units=UNITS)
    if "lhipjoint" in names:
        return replace(take, units=_CMU_UNITS)
    if {"chest4", "rightcollar"} <= names and len(take.positions) < len(bvh.values):
        return _with_first_frame(take)
    return take


def _with_first_frame(take: Take) -> Take:
    """MVN writes its T-pose over frame 0. Going back a step keeps the times of its other exports."""
    opening = Motion(take.positions[:2], take.quaternions[:2], take.rate.value)
    first = opening[:1].blend(opening[1:], np.array([-1.0]))
    return replace(
        take,
        positions=np.concatenate([first.positions, take.positions]),
        quaternions=np.concatenate([first.quaternions, take.quaternions]),
    )


def parse(path: Path) -> Bvh:
    data = path.read_bytes()
    if b"\n" not in data[:_MAX_HEADER]:
        data = data.replace(b"\r", b"\n")
    if not (timing := _TIMING.search(data, 0, _MAX_HEADER)):
        raise InputError("it holds no motion: there is no `Frame Time:` line")
    header = data[: timing.start()].decode("utf-8-sig", "replace")
    skeletons, width = _hierarchy(header)
    values = _values(data, timing.end(), width, header.count("\n") + 1)
    stated = re.search(r"frames\s*:?\s*(\d+)\s*$", header, re.I)
    return Bvh(skeletons, values, timing[1].decode(errors="replace"), stated[1] if stated else "")


def _hierarchy(header: str) -> tuple[list[list[Joint]], int]:
    """The skeletons, and the number of channels in all."""
    skeletons: list[list[Joint]] = []
    inside: list[int] = []
    name, width = "", 0
    tokens = (match[0] for match in _TOKENS.finditer(header))
    for token in tokens:
        keyword, *rest = token.split(maxsplit=1)
        match keyword.lower():
            case "root" | "joint":
                name = "".join(rest).strip()
            case "{":
                if not inside:
                    skeletons.append([])
                skeletons[-1].append(Joint(name, inside[-1] if inside else -1))
                check_joint_count(max(len(skeletons), len(skeletons[-1])))
                inside.append(len(skeletons[-1]) - 1)
                name = ""
            case "}" | "offset" | "channels" if not inside:
                raise InputError(f"its hierarchy has {keyword} outside any joint")
            case "}":
                inside.pop()
            case "offset":
                joint = skeletons[-1][inside[-1]]
                joint.offset[:] = [
                    to_number(next(tokens, ""), f"the OFFSET of {joint.name}") for _ in range(3)
                ]
            case "channels":
                joint = skeletons[-1][inside[-1]]
                for _ in range(int(to_number(next(tokens, ""), f"the CHANNELS of {joint.name}"))):
                    if (channel := next(tokens, "").lower()) not in _CHANNELS:
                        raise InputError(
                            f"{joint.name} has {channel[:24]!r} where a channel's name should be"
                        )
                    kind, axis = divmod(_CHANNELS.index(channel), 3)
                    (joint.shifts, joint.turns, [])[kind].append((axis, width))
                    width += 1
    if inside or not width:
        raise InputError("its hierarchy has a { that is never closed" if inside else "it has no channels")
    return skeletons, width


def _values(data: bytes, start: int, width: int, first_line: int) -> Float[np.ndarray, "time channel"]:
    # Loading numba takes longer than reading an ordinary file without it, but the renderer has it loaded.
    if "numba" in sys.modules or len(data) > _WORTH_COMPILING:
        from egocontrol.motion.formats.scan import scan

        text = np.frombuffer(data if data.endswith(b"\n") else data + b"\n", np.uint8, offset=start)
        values = np.empty(len(text) // 2)
        if (count := scan(text, width, values)) >= 0:
            check_frame_count(count // width)
            return values[:count].reshape(-1, width)
    lines = data[start:].replace(b",", b".").decode(errors="replace").split("\n")
    return read_rows(lines, width, first_line, "one for each channel of the hierarchy")


def _rig(joints: list[Joint], values: Float[np.ndarray, "time channel"]) -> Rig:
    def local(number: int, frames: np.ndarray) -> tuple[Matrix, Vectors]:
        joint = joints[number]
        columns = np.repeat(np.eye(3)[..., None], len(frames), axis=-1)
        for axis, channel in joint.turns:
            radians = np.radians(values[frames, channel])
            cos, sin, a, b = np.cos(radians), np.sin(radians), (axis + 1) % 3, (axis + 2) % 3
            columns[a], columns[b] = cos * columns[a] + sin * columns[b], cos * columns[b] - sin * columns[a]
        position = np.tile(joint.offset, (len(frames), 1)) if joint.shifts else joint.offset
        for axis, channel in joint.shifts:
            position[:, axis] = values[frames, channel] + (joint.offset[axis] if additive else 0)
        return np.ascontiguousarray(columns.T), position

    # Position channels replace the offset, except from exporters that leave them near zero on every bone.
    shifts = [
        (values[0, column], joint.offset[axis]) for joint in joints[1:] for axis, column in joint.shifts
    ]
    shifts_of_bones = [abs(shift / offset) for shift, offset in shifts if abs(offset) > 1e-3]
    additive = len(shifts_of_bones) > 6 and np.median(shifts_of_bones) < 0.1

    parents = [joint.parent for joint in joints]
    unturned = ((number, np.eye(3), joint.offset) for number, joint in enumerate(joints))
    rest = chain(parents, unturned, range(len(joints)), 1)
    return Rig([joint.name for joint in joints], parents, len(values), local, (rest,))
