"""Running the page."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from time import sleep

from egocontrol.app import jobs
from egocontrol.app.page import build_page
from egocontrol.app.store import Store
from egocontrol.app.workspace import Offer
from egocontrol.limits import MAX_UPLOAD_BYTES


def serve(
    host: str | None = None,
    port: int | None = None,
    models: Sequence[str] = ("mini",),
    smplx: Path | None = None,
) -> None:
    """Until interrupted. With no `host`, Gradio listens on 127.0.0.1, or where a Space tells it to."""
    with running(host, port, models, smplx) as (address, store):
        print(f"EgoControl Studio is at {address} (Ctrl-C stops it)", flush=True)
        Thread(target=jobs.warm_up, args=[models[0]], daemon=True).start()
        with suppress(KeyboardInterrupt):
            while True:
                sleep(60)
                store.make_room(0)


@contextmanager
def running(
    host: str | None, port: int | None, models: Sequence[str], smplx: Path | None = None
) -> Iterator[tuple[str, Store]]:
    """The page's address and its store, whose files are deleted on leaving."""
    with TemporaryDirectory(prefix="egocontrol-", ignore_cleanup_errors=True) as folder:
        store = Store(Path(folder))
        os.environ.update(GRADIO_TEMP_DIR=str(store.root), GRADIO_ANALYTICS_ENABLED="False")
        app, address, _ = build_page(Offer(store, _labelled(models), smplx)).launch(
            server_name=host,
            server_port=port,
            prevent_thread_lock=True,
            quiet=True,
            max_file_size=MAX_UPLOAD_BYTES,
            run_history=False,
            enable_monitoring=False,
            ssr_mode=False,
        )
        try:
            yield address, store
        finally:
            app.get_blocks().close(verbose=False)


def _labelled(models: Sequence[str]) -> dict[str, str]:
    """Visitors see a folder's name, not its path."""
    names = [Path(model).name for model in models]
    return {
        name if names.count(name) == 1 else f"{name} ({number})": model
        for number, (name, model) in enumerate(zip(names, models, strict=True), 1)
    }
