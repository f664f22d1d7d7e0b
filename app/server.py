"""Running the page."""

import os
import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from time import sleep

from egocontrol.app import jobs
from egocontrol.app.door import Door
from egocontrol.app.page import build_page
from egocontrol.app.store import Store
from egocontrol.app.workspace import Offer
from egocontrol.limits import MAX_UPLOAD_BYTES
from egocontrol.names import labelled_models


def serve(
    host: str | None = None,
    port: int | None = None,
    models: Sequence[str] = ("mini",),
    smplx: Path | None = None,
) -> None:
    """Until interrupted. With no `host`, Gradio listens on 127.0.0.1, or where a Space tells it to."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the visitors' files are deleted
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
        page = build_page(Offer(store, labelled_models(models), smplx))
        page.add_middleware(Door)
        app, address, _ = page.launch(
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
