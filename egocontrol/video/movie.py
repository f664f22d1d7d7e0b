"""Frames of a video at even times, whatever its own timing.

Timestamps come from the packets, which cost almost nothing to read. So the frames to keep are known
before decoding starts, and the decoder skips any other that no later frame depends on.
"""

from collections import deque
from collections.abc import Iterator
from itertools import chain, takewhile
from pathlib import Path

import av
import numpy as np
from av.video.reformatter import VideoReformatter

from egocontrol.limits import MAX_VIDEO_PIXELS
from egocontrol.timing import FPS
from egocontrol.video.container import damaged, is_truncated, opened, origin, packets_from, time_of
from egocontrol.video.display import to_picture
from egocontrol.video.framing import Picture, check_size

_ROUNDING = 1e-3  # WebM's timestamps are whole milliseconds
_REORDERING = 1.0  # seconds by which a frame may be stored ahead of its turn


class Movie:
    """The frames that lie `steps` sixteenths of a second after the one shown at second `at`."""

    def __init__(self, path: Path, at: float | None, steps: range) -> None:
        self._path = path
        self.start, end = _span(path)
        self.seconds = end - self.start
        moment = end if at is None else min(self.start + max(0, at) + _ROUNDING, end)
        times = _frame_times(path, moment, moment)
        self.moment = float(times[max(0, int(np.searchsorted(times, moment, "right")) - 1)])
        ticks = self.moment + np.array(steps) / FPS
        times = _frame_times(path, ticks[0], ticks[-1])
        gaps = np.diff(times[(times >= ticks[0]) & (times <= ticks[-1])])
        # Half a frame of slack picks the nearest frame, yet never shows one early across a long hold.
        slack = min(np.median(gaps), 1 / FPS) / 2 - _ROUNDING if len(gaps) else 0
        shown = np.searchsorted(times, ticks + max(slack, 1e-6), "right") - 1
        self._times = times[shown[(shown >= 0) & (ticks < max(end - _ROUNDING, self.moment + 1e-6))]]

    def __len__(self) -> int:
        return len(self._times)

    def pictures(self, short_side: int) -> Iterator[Picture]:
        wanted, scaler = deque(self._times), VideoReformatter()
        for time, frame, pixel_aspect in self._decode():
            if time >= wanted[0]:
                if frame.is_corrupt:
                    break
                picture = to_picture(frame, pixel_aspect, short_side, scaler)
                while wanted and time >= wanted[0]:
                    wanted.popleft()
                    yield picture
                if not wanted:
                    return
        raise damaged(self._path)

    def _decode(self) -> Iterator[tuple[float, av.VideoFrame, float]]:
        wanted = set(self._times.tolist())
        with packets_from(self._path, self._times[0]) as (stream, packets):
            decoder, pixel_aspect = stream.cctx, float(stream.sample_aspect_ratio or 1)
            decoder.thread_type = "AUTO"
            decoder.options = {"max_pixels": str(2 * MAX_VIDEO_PIXELS)}  # a header can understate the size
            untimed: deque[float] = deque()
            for packet in chain(packets, [None]):
                if packet is not None and packet.pts is None:
                    untimed.append(time_of(packet))
                needed = packet is None or packet.pts is None or time_of(packet) in wanted
                decoder.skip_frame = "DEFAULT" if needed else "NONREF"
                for frame in decoder.decode(packet):
                    time = untimed.popleft() if frame.pts is None else float(frame.pts * stream.time_base)
                    yield time, frame, pixel_aspect


def _span(path: Path) -> tuple[float, float]:
    """When the picture starts and ends. The header's length can be absent, or the sound's, or a lie."""
    with opened(path) as (container, stream):
        if not stream.cctx.width or is_truncated(path, stream):
            raise damaged(path)
        check_size(path, stream.cctx.width, stream.cctx.height, MAX_VIDEO_PIXELS)
        start, promised = origin(stream), (container.duration or 0) / av.time_base
    with packets_from(path, start) as (_, packets):
        start = max(start, time_of(next(packets)))
    with packets_from(path, start + promised) as (_, packets):
        end = start
        for packet in packets:
            if packet.is_corrupt:
                raise damaged(path)
            if not packet.is_discard:
                end = max(end, time_of(packet) + float((packet.duration or 1) * packet.time_base))
    return start, end


def _frame_times(path: Path, first: float, last: float) -> np.ndarray:
    """Sorted, from the frame shown at `first` or earlier, to the one at `last` or later."""
    with packets_from(path, first) as (_, packets):
        nearby = takewhile(lambda packet: time_of(packet) <= last + _REORDERING, packets)
        return np.unique([time_of(packet) for packet in nearby if not packet.is_discard])
