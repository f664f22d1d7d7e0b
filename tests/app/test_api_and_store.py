import os
import time

import pytest
from gradio_client import Client, handle_file
from gradio_client.exceptions import AppError
from starlette.responses import PlainTextResponse
from starlette.testclient import TestClient

from egocontrol.app.notes import problem
from egocontrol.app.store import Store, UploadGate
from egocontrol.errors import InputError
from egocontrol.examples import examples
from egocontrol.video import read_clip


@pytest.fixture
def visit(address, tmp_path):
    clients = []

    def connect():
        clients.append(Client(address, verbose=False, analytics_enabled=False, download_files=tmp_path))
        return clients[-1]

    yield connect
    for client in clients:
        client.close()


def test_visitors_at_once_get_their_own_futures(visit, pipeline, fade):
    jobs = [
        visit().submit(handle_file(fade(channel)), "walk", at=1, api_name="/generate") for channel in range(3)
    ]
    assert [read_clip(job.result(60)).mean((0, 1, 2)).argmax() for job in jobs] == [0, 1, 2]


def test_a_visitor_names_only_what_is_offered(visit, pipeline, fade):
    client, example, on_the_server = visit(), next(iter(examples())), str(fade(0))
    assert list(client.view_api(return_format="dict")["named_endpoints"]) == ["/generate"]
    for given, cause in [
        ({"context": on_the_server}, "context is an uploaded file or one of"),
        ({"context": {"path": on_the_server}}, "not on the server"),
        ({"motion": on_the_server}, "motion is an uploaded file or one of"),
        ({"model": "owner/name"}, "model is one of mini"),
        ({"seconds": 61}, "up to 60 s"),
    ]:
        with pytest.raises(AppError, match=cause):
            client.predict(**{"context": example, "motion": "walk"} | given, api_name="/generate")
    assert not pipeline.requests


def test_messages_stay_text():
    assert "<b>" not in problem(InputError("<b>.mp4 is empty"))
    assert "/private" not in problem(OSError(5, "Input/output error", "/private/file"))


def aged(store, visitor, minutes):
    path = store.new(visitor, "result", "future.mp4")
    path.write_bytes(bytes(100_000))
    for entry in (path, path.parent):
        os.utime(entry, (time.time() - 60 * minutes,) * 2)
    return path


def test_the_store_drops_the_oldest_idle_files_and_never_a_held_one(tmp_path):
    store = Store(tmp_path, capacity=500_000)
    files = [aged(store, visitor, minutes) for visitor, minutes in zip("abcd", (600, 30, 20, 1), strict=True)]
    for visitor in "bcd":
        store.release(visitor)
    assert store.make_room(150_000)
    assert [file.exists() for file in files] == [True, False, True, True]
    assert not store.make_room(400_000)
    assert [file.exists() for file in files] == [True, False, False, True]
    store.release("a")
    assert store.make_room(0)
    assert not files[0].exists()


def test_an_upload_needs_room(tmp_path):
    client = TestClient(UploadGate(PlainTextResponse("taken"), Store(tmp_path, capacity=1000)))
    assert [client.post("/upload", content=bytes(size)).status_code for size in (900, 1100, 900)] == [
        200,
        507,
        200,
    ]
