"""A real server, whose pipeline is a stand-in that the tests can hold between chunks."""

import socket
from threading import Event
from types import SimpleNamespace

import numpy as np
import pytest

from egocontrol.app.server import running
from egocontrol.video import centre_square, read_clip, write_video


class Pipeline:
    """Holds the context's last frame still."""

    def __init__(self):
        self.requests, self.chunks_made, self.ended, self.go_on = [], 0, Event(), Event()
        self.go_on.set()

    def render(self, request):
        self.requests.append(request)
        frame = centre_square(read_clip(request.context, request.options.at, seconds=0), 64)
        count = round(16 * (request.options.seconds or 2))
        placed = SimpleNamespace(enters_surface_at=None)
        return SimpleNamespace(frame_count=count, placed=placed, chunks=lambda: self._chunks(frame, count))

    def _chunks(self, frame, count):
        try:
            for start in range(0, count, 32):
                assert start == 0 or self.go_on.wait(60)
                self.chunks_made += 1
                yield frame.repeat(min(32, count - start), 0)
        finally:
            self.ended.set()


@pytest.fixture
def pipeline(monkeypatch):
    pipeline = Pipeline()
    monkeypatch.setattr("egocontrol.pipeline.render", pipeline.render)
    return pipeline


@pytest.fixture(scope="session")
def address():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with running(None, port, ["mini"]) as (address, _):
        yield address


@pytest.fixture
def fade(tmp_path):
    """Makes a 2 s video in one colour channel, whose level is 100 times the second."""

    def make(channel):
        frames = np.zeros((32, 64, 96, 3), np.uint8)
        frames[..., channel] = (np.arange(32) * 100 / 16)[:, None, None]
        write_video(frames, tmp_path / f"fade {channel} é.mp4")
        return tmp_path / f"fade {channel} é.mp4"

    return make
