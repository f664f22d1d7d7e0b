"""Opening a video file safely, and reading its packets from a given second."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, dropwhile
from pathlib import Path

import av
from av.container import Flags, InputContainer
from av.stream import Disposition
from av.video import VideoStream

from egocontrol.errors import InputError

type Packet = av.Packet[VideoStream]

# Only formats that hold their own data: playlists and scripts would open other files and URLs.
_VIDEO_FORMATS = "mov,matroska,avi,mpegts,mpeg,flv,asf,ogg,mxf,dv,ivf,yuv4mpegpipe,gif,apng,webp_anim"
_SOUND_FORMATS = "wav,mp3,flac,aac,aiff"  # opened only to say what they are
_MATROSKA = b"\x1a\x45\xdf\xa3"
_SIGNATURE = re.compile(rb"....ftyp|RIFF....(AVI|WEBP)|\xff\xd8\xff|\x89PNG|GIF8|" + _MATROSKA, re.DOTALL)
_OPTIONS = {
    "format_whitelist": f"{_VIDEO_FORMATS},{_SOUND_FORMATS}",
    "protocol_whitelist": "file",
}


@contextmanager
def opened(path: Path) -> Iterator[tuple[InputContainer, VideoStream]]:
    """The file and its main video stream. FFmpeg's errors become `InputError`."""
    try:
        container = av.open(path, container_options=_OPTIONS)
    except av.FFmpegError as error:
        with path.open("rb") as file:
            head = file.read(12)
        if _SIGNATURE.match(head):
            raise damaged(path) from error
        raise InputError(f"{path.name} is not a video or a photo") from error
    with container:
        streams = [s for s in container.streams.video if Disposition.attached_pic not in s.disposition]
        if not streams:
            raise (
                InputError(f"{path.name} has sound but no picture")
                if container.streams.audio
                else damaged(path)
            )
        readable = [stream for stream in streams if stream.cctx is not None]
        if not readable:
            raise InputError(f"{path.name} uses a video codec that FFmpeg cannot decode")
        stream = max(readable, key=lambda stream: stream.cctx.width * stream.cctx.height)
        if stream.cctx.name in ("h264", "hevc"):  # FFmpeg guesses their missing timestamps in the wrong order
            container.flags &= ~Flags.gen_pts.value
        try:
            yield container, stream
        except av.FFmpegError as error:
            raise damaged(path) from error


def damaged(path: Path) -> InputError:
    return InputError(f"{path.name} is truncated or damaged")


def is_truncated(path: Path, stream: VideoStream) -> bool:
    """Whether the file is shorter than it says. FFmpeg plays such a file as far as it goes, in silence."""
    size, index = path.stat().st_size, stream.index_entries
    with path.open("rb") as file:
        head = file.read(256)
        file.seek(max(0, size - 256))
        tail = file.read()
    if head.startswith(b"GIF8"):
        return b"\x00;" not in tail.rstrip()[-8:]
    if head.startswith(b"RIFF"):
        return size < int.from_bytes(head[4:8], "little") < 0xFFFFFFFF
    if head.startswith(_MATROSKA):
        field = head.partition(b"\x18\x53\x80\x67\x01")[2][:7]  # all ones in a live recording
        return field != b"\xff" * 7 and size < int.from_bytes(field)
    return len(index) > 0 and size < index[-1].pos + index[-1].size


def origin(stream: VideoStream) -> float:
    """The timestamp that a player shows as 0:00."""
    return float((stream.start_time or 0) * stream.time_base)


def time_of(packet: av.Packet) -> float:
    """AVI stores only the order of decoding, which then stands for the order of showing."""
    return float((packet.pts if packet.pts is not None else packet.dts or 0) * packet.time_base)


@contextmanager
def packets_from(path: Path, time: float) -> Iterator[tuple[VideoStream, Iterator[Packet]]]:
    """The packets from a key frame at or before `time` to the end."""
    for lead in (0, 2, 16, 128, float("inf")):  # a file with no index lands near the time, not on a key frame
        with opened(path) as (container, stream):
            from_start = time - lead <= origin(stream)
            if not from_start:
                container.seek(int((time - lead) / stream.time_base), stream=stream)
            packets = dropwhile(lambda p: not p.is_keyframe, (p for p in container.demux(stream) if p.size))
            first = next(packets, None)
            if first is not None and (from_start or time_of(first) <= time):
                yield stream, chain([first], packets)
                return
            if from_start:
                raise damaged(path)
