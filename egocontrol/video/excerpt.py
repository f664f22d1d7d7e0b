"""The part of a video or photo that a context needs, to be passed on: its pictures, and no metadata."""

from itertools import takewhile
from pathlib import Path

import av
from PIL import Image

from egocontrol.timing import FPS
from egocontrol.video.clip import CLIP_SECONDS, read_after, read_clip
from egocontrol.video.container import opened, packets_from, time_of
from egocontrol.video.movie import Movie
from egocontrol.video.photo import is_photo

_CONTAINERS = {"mov": ".mp4", "matroska": ".mkv"}
_CODECS = ("h264", "hevc", "vp8", "vp9", "av1")
"""Their packets are compact and carry no place or date. Motion JPEG's and a camcorder's can."""


def write_excerpt(source: Path, at: float | None, after: float, folder: Path) -> tuple[Path, float | None]:
    """A file in `folder`, and the moment in it, at which `read_clip` gives the very frames that it gives
    for `source` at `at`. The file goes on for `after` seconds, if the source does."""
    if is_photo(source):
        Image.fromarray(read_clip(source, at)[0]).save(path := folder / "context.png")
        return path, None
    with opened(source) as (container, stream):
        ending = _CONTAINERS.get(container.format.name.partition(",")[0])
        is_copied = stream.cctx.codec.canonical_name in _CODECS
    if ending and is_copied:
        return (path := folder / f"context{ending}"), _copy_packets(source, at, after, path)
    return (path := folder / "context.mp4"), _encode_losslessly(source, at, after, path)


def _copy_packets(source: Path, at: float | None, after: float, path: Path) -> float:
    movie = Movie(source, at, range(1))
    last = movie.moment + (after and after + 1 / FPS)
    with packets_from(source, movie.moment - CLIP_SECONDS) as (stream, packets), av.open(path, "w") as output:
        copy, start = output.add_stream_from_template(stream, opaque=True), None
        for packet in takewhile(lambda packet: float((packet.dts or 0) * packet.time_base) <= last, packets):
            if start is None:
                start = max(time_of(packet), movie.start)  # what a trimmed file hides stays hidden
            shift = round(start / packet.time_base)
            packet.pts, packet.dts = (
                None if time is None else time - shift for time in (packet.pts, packet.dts)
            )
            packet.stream = copy
            output.mux(packet)
    return movie.moment - (start or 0)


def _encode_losslessly(source: Path, at: float | None, after: float, path: Path) -> float:
    before = read_clip(source, at)
    with av.open(path, "w") as output:
        stream = output.add_stream("libx264rgb", FPS, {"qp": "0", "preset": "veryfast"})
        stream.cctx.height, stream.cctx.width = before.shape[1:3]
        stream.cctx.pix_fmt = "rgb24"
        for picture in (*before, *read_after(source, at, round(after * FPS))):
            output.mux(stream.encode(av.VideoFrame.from_ndarray(picture, "rgb24")))
        output.mux(stream.encode())
    return (len(before) - 1) / FPS
