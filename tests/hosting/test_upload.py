"""`egocontrol upload`, against a stand-in for the Hub."""

import json
import os
import socket
import subprocess
import sys
import sysconfig
from base64 import b64decode
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import httpx
import pytest
from gradio_client import Client
from huggingface_hub import SpaceCard

from egocontrol.examples import examples
from egocontrol.space import assemble


class Hub(HTTPServer):
    """Holds one Space, and refuses to create any for the owner `other`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.address, self.created = f"http://127.0.0.1:{self.server_port}", []
        self.files = {"egocontrol/stale.py": b"", "notes.txt": b"mine"}

    def answer(self, path, body):
        if path == "/api/repos/create":
            self.created.append(json.loads(body))
            if self.created[-1]["organization"] == "other":
                return 402, {"error": "a paid plan is needed"}
            return 200, {"url": f"{self.address}/spaces/me/studio"}
        if path == "/api/validate-yaml":
            return 200, {}
        if path.startswith("/api/spaces/me/studio/tree/"):
            return 200, [{"type": "file", "path": name, "size": 0, "oid": "0"} for name in self.files]
        if path.startswith("/api/spaces/me/studio/preupload/"):
            plan = {"uploadMode": "regular", "shouldIgnore": False}
            return 200, {"files": [file | plan for file in json.loads(body)["files"]]}
        if path.startswith("/api/spaces/me/studio/commit/"):
            for line in map(json.loads, body.splitlines()):
                if line["key"] == "file":
                    self.files[line["value"]["path"]] = b64decode(line["value"]["content"])
                elif line["key"] == "deletedFile":
                    del self.files[line["value"]["path"]]
            return 200, {"commitUrl": f"{self.address}/spaces/me/studio/commit/0", "commitOid": "0"}
        return 404, {"error": "not found"}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        status, answer = self.server.answer(
            self.path, self.rfile.read(int(self.headers["content-length"] or 0))
        )
        self.send_response(status)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    do_GET = do_POST


@pytest.fixture
def hub():
    with Hub() as hub:
        Thread(target=hub.serve_forever, daemon=True).start()
        yield hub
        hub.shutdown()


def upload(hub, home, *arguments, token="hf_invented"):
    """In an environment of its own, which knows no other Hub and nobody's real token."""
    variables = {"HF_ENDPOINT": hub.address, "HF_HOME": str(home), "HF_TOKEN": token, "HOME": str(home)}
    variables |= {"HF_HUB_DISABLE_XET": "1", "HF_HUB_DISABLE_TELEMETRY": "1", "PATH": os.environ["PATH"]}
    command = [Path(sys.executable).with_name("egocontrol"), "upload", *arguments]
    return subprocess.run(command, env=variables, capture_output=True, text=True, cwd=home)


def test_one_command_makes_a_private_space(hub, tmp_path):
    run = upload(hub, tmp_path, "me/studio")
    assert run.stdout == f"{hub.address}/spaces/me/studio is building\n", run.stderr
    assert [(each["sdk"], each["visibility"]) for each in hub.created] == [("gradio", "private")]
    card = SpaceCard(hub.files["README.md"].decode()).data
    assert (card.python_version, card.app_file) == ("3.14", "app.py")
    assert {"app.py", "requirements.txt", "packages.txt", "notes.txt"} < hub.files.keys()
    assert not [name for name in hub.files if "stale" in name or "node_modules" in name or "pycache" in name]


@pytest.mark.parametrize(
    ("space", "token", "cause"),
    [
        ("studio", "hf_invented", "OWNER/NAME"),
        ("me/studio", "", "hf auth login"),
        ("other/studio", "hf_invented", "a paid plan is needed"),
    ],
)
def test_a_refusal_is_one_line(hub, tmp_path, space, token, cause):
    run = upload(hub, tmp_path, space, token=token)
    (line,) = run.stderr.splitlines()
    assert run.returncode == 2
    assert cause in line
    assert "app.py" not in hub.files


def test_the_uploaded_files_alone_serve_the_page(tmp_path):
    (space := tmp_path / "space").mkdir()
    assemble(space)
    assert (space / "assets/weights/mini/config.json").is_file()
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    address = f"http://127.0.0.1:{port}/"
    # -S keeps the checkout's own editable install out of reach.
    variables = os.environ | {"GRADIO_SERVER_PORT": str(port), "PYTHONPATH": sysconfig.get_path("purelib")}
    variables |= {"EGOCONTROL_MODELS": "mini runs/other", "TMPDIR": str(tmp_path)}
    command = [sys.executable, "-S", "app.py"]
    with subprocess.Popen(command, cwd=space, env=variables, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert address in server.stdout.readline()
            for page in ("", "bundle/main.js", "opening.egoproj"):
                assert httpx.get(address + page, timeout=60).is_success
            client = Client(address, verbose=False, analytics_enabled=False, download_files=tmp_path)
            assert list(client.view_api(return_format="dict")["named_endpoints"]) == ["/generate"]
            client.close()
            catalog = httpx.post(f"{address}studio/catalog", headers={"visitor": "0" * 32}, timeout=60).json()
            assert (catalog["models"], len(catalog["examples"])) == (["mini", "other"], len(examples()))
        finally:
            server.terminate()
    assert not list(tmp_path.glob("egocontrol-*"))  # the visitors' files
