"""A real server with the bundled model, and a real browser."""

import shutil
import socket
from threading import Event

import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright
from studio import Studio

from egocontrol.app.server import running
from egocontrol.pipeline import Future
from egocontrol.video import write_video

expect.set_options(timeout=120_000)


@pytest.fixture(scope="session")
def server():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with running(None, port, ["mini"]) as (address, store):
        yield address, store


@pytest.fixture(scope="session")
def address(server):
    return server[0]


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("google-chrome")
    if not program:
        pytest.skip("needs Chromium or Chrome on the PATH")
    flags = [
        "--enable-unsafe-swiftshader",
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
    ]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=flags)


@pytest.fixture
def visit(browser, address):
    """Opens the page as a new visitor. It must log no error, and ask nothing of another host."""
    faults, contexts = [], []
    own = (address, "data:", "blob:")

    def visit(script="", **options):
        # With reduced motion nothing plays by itself, so WebGL in software has little to draw.
        defaults = {"viewport": {"width": 1280, "height": 720}, "reduced_motion": "reduce"}
        contexts.append(context := browser.new_context(**defaults | options))
        context.set_default_timeout(120_000)
        context.add_init_script(script)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda message: message.type == "error" and faults.append(message.text))
        context.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        return Studio(context.new_page(), address)

    yield visit
    for context in contexts:
        context.close()
    assert not faults


class HeldFrames:
    """In place of the model's work: the context's last frame, in chunks that wait for `go_on`."""

    def __init__(self):
        self.made, self.ended, self.go_on = 0, Event(), Event()
        self.go_on.set()

    def chunks(self, future):
        try:
            for start in range(0, future.frame_count, 32):
                assert start == 0 or self.go_on.wait(120)
                self.made += 1
                yield future.context.frames[-1:, :64, :64].repeat(min(32, future.frame_count - start), 0)
        finally:
            self.ended.set()


@pytest.fixture
def held_frames(monkeypatch):
    held = HeldFrames()
    monkeypatch.setattr(Future, "chunks", lambda future: held.chunks(future))
    yield held
    held.go_on.set()


@pytest.fixture
def fade(tmp_path):
    """Makes a 2 s video in one colour channel, whose level is 100 times the second."""

    def make(channel):
        frames = np.zeros((32, 64, 96, 3), np.uint8)
        frames[..., channel] = (np.arange(32) * 100 / 16)[:, None, None]
        write_video(frames, tmp_path / f"fade {channel} é.mp4")
        return tmp_path / f"fade {channel} é.mp4"

    return make
