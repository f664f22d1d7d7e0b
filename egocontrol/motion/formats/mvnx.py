"""XSens MVNX, versions 3 and 4, plain or gzipped. It is streamed: hours of it take gigabytes."""

import gzip
import re
from array import array
from pathlib import Path
from xml.parsers import expat

import numpy as np
from scipy.spatial.transform import Rotation

from egocontrol.errors import InputError
from egocontrol.limits import MAX_MVNX_BYTES
from egocontrol.motion.formats.overrides import Overrides, choose
from egocontrol.motion.formats.report import Contents, Fact
from egocontrol.motion.formats.take import UNKNOWN_RATE, Take, check_frame_count, rate_from_step
from egocontrol.motion.formats.text import to_number
from egocontrol.motion.formats.xsens import find_segments, mend
from egocontrol.motion.skeleton import Segment

WRITER = "EgoControl"
GZIP = b"\x1f\x8b"
XML = re.compile(rb"[\xef\xbb\xbf\xff\xfe\0\s]*<")
"""In UTF-8 or UTF-16."""
_WIDTHS = {"orientation": 4, "position": 3}
_CHUNK = 2**20
_MAX_CHUNKS_A_FRAME = 8
_MAX_DEPTH = 32

# Version 3 has other axes for the arms: these are their rotations in the T-pose.
_VERSION_3_REST = np.tile([1.0, 0, 0, 0], (len(Segment), 1))
_VERSION_3_REST[Segment.RightUpperArm : Segment.RightHand + 1] = [[1, -1, 0, 0], [1, -1, 1, 1], [1, -1, 1, 1]]
_VERSION_3_REST[Segment.LeftUpperArm : Segment.LeftHand + 1] = [[1, 1, 0, 0], [1, 1, 1, -1], [1, 1, 1, -1]]


def read(path: Path, overrides: Overrides) -> Take:
    document = _Document(overrides.person)
    document.parse(path)
    if not document.people:
        raise InputError("it is XML, but not MVNX: it has no subject")
    choose("person", overrides.person, len(document.people))
    check_frame_count(document.frames)
    positions = np.frombuffer(document.values["position"]).reshape(-1, len(Segment), 3)
    quaternions = np.frombuffer(document.values["orientation"]).reshape(-1, len(Segment), 4)
    notes = mend(positions, quaternions)
    if _has_version_3_arms(positions[0], quaternions[0]):
        unturn = Rotation.from_quat(_VERSION_3_REST, scalar_first=True).inv()
        for block in np.array_split(quaternions, len(quaternions) // 4096 + 1):
            block[:] = (Rotation.from_quat(block, scalar_first=True) * unturn).as_quat(scalar_first=True)
    contents = Contents(
        f"MVNX {document.version:g}", tuple(document.people), unmapped=document.extras, notes=notes
    )
    up: Fact = Fact("z", "stated")
    return Take(contents, positions, quaternions, document.rate(), up, units=1.0, grounded=document.is_ours)


def _has_version_3_arms(positions: np.ndarray, quaternions: np.ndarray) -> bool:
    """There the upper arm lies along its Z axis, not its Y. Scripts that rewrite files keep either number."""
    arm = Segment.RightUpperArm
    bone = (
        Rotation.from_quat(quaternions[arm], scalar_first=True)
        .inv()
        .apply(positions[arm + 1] - positions[arm])
    )
    return bool(abs(bone[2]) > 10 * abs(bone[1]))


class _Document:
    """Keeps one subject's orientations and positions as the parser passes them."""

    def __init__(self, person: int) -> None:
        self.person = person
        self.people: list[str] = []
        self.version = 4.0
        self.is_ours = False
        self.extras: tuple[str, ...] = ()
        self.frames = 0
        self.values = {name: array("d") for name in _WIDTHS}
        self._stated_rate = ""
        self._times: list[str] = []
        self._labels: list[str] = []
        self._columns = np.arange(len(Segment))
        self._open: list[str] = []
        self._in_motion = False
        self._text: list[str] = []
        self._idle_chunks = 0
        self._parser = expat.ParserCreate()
        self._parser.buffer_text = True
        self._parser.StartElementHandler, self._parser.EndElementHandler = self._start, self._end
        self._parser.EntityDeclHandler = self._refuse_entity

    def parse(self, path: Path) -> None:
        with path.open("rb") as file:
            stream = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(GZIP) else file
            try:
                chunk = stream.read(_CHUNK).lstrip()
                if not XML.match(chunk):
                    raise InputError("it is gzipped, and not MVNX; unpack it first")
                while chunk:
                    self._parser.Parse(chunk)
                    self._idle_chunks += 1
                    if self._idle_chunks > _MAX_CHUNKS_A_FRAME:
                        raise InputError(
                            f"it runs for {_MAX_CHUNKS_A_FRAME} MiB without a frame, so it is not MVNX"
                        )
                    if stream.tell() > MAX_MVNX_BYTES:
                        raise InputError(f"it unpacks past the limit of {MAX_MVNX_BYTES >> 30} GiB")
                    chunk = stream.read(_CHUNK)
                self._parser.Parse(b"", True)
            except expat.ExpatError as error:
                raise InputError(f"its XML is damaged or cut short: {error}") from None

    def rate(self) -> Fact[float]:
        """Frames' own times are rounded to milliseconds, so they are the second choice."""
        if self._stated_rate:
            return Fact(to_number(self._stated_rate, "frameRate"), "stated")
        if self.frames < 2 or not all(self._times):
            return UNKNOWN_RATE
        first, last = (to_number(time, "a frame's time") for time in self._times)
        return Fact(rate_from_step((last - first) / 1000 / (self.frames - 1)), "found")

    def _start(self, tag: str, raw: dict[str, str]) -> None:
        name = tag.rpartition(":")[2].lower()
        self._open.append(name)
        if len(self._open) > _MAX_DEPTH:
            raise InputError("its XML is nested too deeply to be MVNX")
        if self._in_motion:
            if name in _WIDTHS and self._open[-2] == "frame":
                self._parser.CharacterDataHandler = self._text.append
            return
        attributes = {key.rpartition(":")[2].lower(): value.strip() for key, value in raw.items()}
        if name == "subject":
            self.people.append(attributes.get("label", ""))
        chosen = len(self.people) == self.person
        match name:
            case "mvnx":
                self.version = to_number(attributes.get("version", "4"), "the version")
            case "mvn":
                self.is_ours = attributes.get("build") == WRITER
            case "subject" if chosen:
                self._stated_rate = attributes.get("framerate", "")
            case "segment" if chosen:
                self._labels.append(attributes.get("label", ""))
            case "frames" if chosen and self._labels:
                columns, self.extras = find_segments(self._labels)
                self._columns = np.array(columns)
            case "frame":
                self._idle_chunks = 0
                self._in_motion = chosen and attributes.get("type", "normal").lower() == "normal"
                if self._in_motion:
                    self._times[1:] = [attributes.get("time", "")]

    def _end(self, tag: str) -> None:
        name = self._open.pop()
        if not self._in_motion:
            return
        if name in _WIDTHS and self._open[-1] == "frame":
            self._parser.CharacterDataHandler = None
            self._keep(name, "".join(self._text).replace(",", ".").split())
            self._text.clear()
        elif name == "frame":
            self._in_motion = False
            self.frames += 1
            check_frame_count(self.frames)
            for channel, width in _WIDTHS.items():
                if len(self.values[channel]) != self.frames * len(Segment) * width:
                    raise InputError(
                        f"frame {self.frames - 1} needs one <{channel}>; tick it in MVN's export options"
                    )

    def _keep(self, channel: str, fields: list[str]) -> None:
        try:
            values = np.array(fields, float).reshape(-1, _WIDTHS[channel])[self._columns]
        except (ValueError, IndexError):
            line = self._parser.CurrentLineNumber
            raise InputError(
                f"line {line}: <{channel}> should hold {_WIDTHS[channel]} numbers a segment"
            ) from None
        self.values[channel].frombytes(values.tobytes())

    def _refuse_entity(self, name: str, *_: object) -> None:
        raise InputError(
            f"it declares the XML entity {name[:24]!r}; entities can expand without bound, and MVNX has none"
        )
