"""The folder of uploads and results: private and bounded. It is a cache: a page sends again what it lost."""

import shutil
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from threading import Lock

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from egocontrol.errors import InputError
from egocontrol.limits import MAX_STORE_BYTES, MAX_UPLOAD_BYTES

# Seconds since an entry was last used.
_SPARED = 300  # it may be on its way to a page, or waiting in the queue
_KEPT = 3600  # while there is room


class Store:
    """An entry is a child of `root` with a name that cannot be guessed. Gradio keeps its own there too."""

    def __init__(self, root: Path, capacity: int = MAX_STORE_BYTES) -> None:
        self.root, self._capacity = root.resolve(), capacity
        self._lock = Lock()

    def entry(self, secret: str) -> Path:
        return self.root / sha256(secret.encode()).hexdigest()[:32]

    def make_entry(self, secret: str) -> Path:
        if not self.make_room(0):
            raise InputError("the server has no room for more files; try again in a few minutes")
        (folder := self.entry(secret)).mkdir(exist_ok=True)
        return folder

    def uploaded(self, file: str) -> Path:
        """A file that came through Gradio's own upload. Refuses one from elsewhere."""
        path = Path(file).resolve()
        if path.parent.parent != self.root or not path.is_file():
            raise InputError(f"{Path(file).name} is not on the server; upload it again")
        path.parent.touch()
        return path

    def make_room(self, size: int) -> bool:
        """Delete what is stale, then the oldest of what is idle, until `size` more bytes fit."""
        with self._lock:
            entries = sorted(self._entries(), reverse=True)
            excess = sum(taken for _, taken, _ in entries) + size - self._capacity
            for age, taken, entry in entries:
                if age > (_SPARED if excess > 0 else _KEPT):
                    with suppress(OSError):
                        shutil.rmtree(entry) if entry.is_dir() else entry.unlink()
                        excess -= taken
            return excess <= 0

    def _entries(self) -> list[tuple[float, int, Path]]:
        entries = []
        for entry in self.root.iterdir():
            with suppress(FileNotFoundError):  # a finished upload is renamed
                files = [path.stat() for path in (entry, *entry.rglob("*"))]
                age = time.time() - max(file.st_mtime for file in files)
                entries.append((age, sum(file.st_size for file in files), entry))
        return entries


class UploadGate:
    """Middleware that refuses an upload for which the store has no room, before any of it is read."""

    def __init__(self, app: ASGIApp, store: Store) -> None:
        self._app, self._store, self._arriving = app, store, 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST" or not scope["path"].endswith("/upload"):
            return await self._app(scope, receive, send)
        size = int(Headers(scope=scope).get("content-length", MAX_UPLOAD_BYTES))
        self._arriving += size
        try:
            if size > MAX_UPLOAD_BYTES:
                answer: ASGIApp = PlainTextResponse(
                    f"An upload is at most {MAX_UPLOAD_BYTES >> 30} GiB.", 413
                )
            elif await run_in_threadpool(self._store.make_room, self._arriving):
                answer = self._app
            else:
                answer = PlainTextResponse("The server has no room for this file; try again later.", 507)
            await answer(scope, receive, send)
        finally:
            self._arriving -= size
