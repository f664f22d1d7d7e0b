import os
import time

import httpx
import pytest
from gradio_client import Client, handle_file
from gradio_client.exceptions import AppError
from starlette.responses import PlainTextResponse
from starlette.testclient import TestClient

from egocontrol.app import jobs
from egocontrol.app.failures import explain
from egocontrol.app.store import Store, UploadGate
from egocontrol.errors import InputError
from egocontrol.examples import examples
from egocontrol.limits import MAX_PROJECT_JSON_BYTES, MAX_WAITING_JOBS
from egocontrol.video import read_clip


@pytest.fixture
def connect(address, tmp_path):
    clients = []

    def new_client():
        clients.append(Client(address, verbose=False, analytics_enabled=False, download_files=tmp_path))
        return clients[-1]

    yield new_client
    for client in clients:
        client.close()


def test_visitors_at_once_get_their_own_futures(connect, held_frames, fade):
    calls = [
        connect().submit(handle_file(fade(channel)), "walk", at=1, api_name="/generate")
        for channel in range(3)
    ]
    assert [read_clip(job.result(60)).mean((0, 1, 2)).argmax() for job in calls] == [0, 1, 2]


def test_a_visitor_names_only_what_is_offered(connect, held_frames, fade):
    client, example, on_the_server = connect(), next(iter(examples())), str(fade(0))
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
    assert not held_frames.made


def test_a_visitor_gets_neither_another_visitors_file_nor_the_servers(address, fade):
    first, second = ({"visitor": digit * 32} for digit in "12")
    file = {"id": "abcdef12", "name": "mine.mp4"}
    with httpx.Client(base_url=address) as server:
        server.post("studio/upload", params=file, content=b"private", headers=first)
        assert server.post("studio/download", json=file, headers=first).content == b"private"
        assert server.post("studio/download", json=file, headers=second).json()["missing"] == file
        assert server.get(f"gradio_api/file={fade(0)}").status_code == 403

        path = str(fade(0))
        entry = {"label": "", "context": {"source": path}}
        comparison = {"contexts": [entry], "motions": [{"label": "", "motion": "studio"}]}
        for changes, cause in [({}, "no example named"), ({"models": [path]}, "model is one of mini")]:
            project = {"context": {"source": path}, "comparison": comparison | changes}
            assert cause in server.post("studio/compare", json=project, headers=first).json()["error"]


def test_the_server_fetches_no_url_and_takes_no_unbounded_body(address):
    by_url = {"path": f"{address}bundle/index.html", "meta": {"_type": "gradio.FileData"}}
    with httpx.Client(base_url=address) as server:
        refusal = server.post("gradio_api/call/generate", json={"data": [by_url, "walk"]})
        assert (refusal.status_code, refusal.text) == (400, "This server fetches no URLs; upload the file.")
        assert server.get(f"gradio_api/file={by_url['path']}").status_code == 404
        assert server.post("gradio_api/process_recording", files={"video": b"1"}).status_code == 404
        assert server.post("gradio_api/queue/join", content=bytes(70_000)).status_code == 413
        assert server.post("studio/save", content=bytes(MAX_PROJECT_JSON_BYTES + 1)).status_code == 413


def test_the_queue_is_bounded_and_a_leaver_makes_room():
    line = [jobs.in_turn(step for step in ["made"]) for _ in range(MAX_WAITING_JOBS + 3)]
    running, *waiting = (next(job) for job in line[:-2])
    assert (running, [step.ahead for step in waiting]) == ("made", list(range(1, MAX_WAITING_JOBS + 1)))
    with pytest.raises(InputError, match="busy"):
        next(line[-2])
    line[0].close()
    assert (next(line[-1]).ahead, next(line[1])) == (MAX_WAITING_JOBS, "made")
    for job in line:
        job.close()


def test_our_own_faults_tell_visitors_no_details():
    assert "/private" not in explain(OSError(5, "Input/output error", "/private/file"))


def aged(store, secret, minutes):
    (path := store.make_entry(secret) / "future.mp4").write_bytes(bytes(100_000))
    for entry in (path, path.parent):
        os.utime(entry, (time.time() - 60 * minutes,) * 2)
    return path


def test_the_store_drops_the_oldest_files_but_never_one_just_used(tmp_path):
    store = Store(tmp_path, capacity=400_000)
    files = [aged(store, secret, minutes) for secret, minutes in zip("abc", (30, 20, 1), strict=True)]
    assert store.make_room(150_000)
    assert [file.exists() for file in files] == [False, True, True]
    assert not store.make_room(350_000)
    assert [file.exists() for file in files] == [False, False, True]


def test_an_upload_needs_room(tmp_path):
    client = TestClient(UploadGate(PlainTextResponse("taken"), Store(tmp_path, capacity=1000)))
    assert [client.post("/upload", content=bytes(size)).status_code for size in (900, 1100, 900)] == [
        200,
        507,
        200,
    ]
