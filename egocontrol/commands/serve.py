"""Serve the studio's page."""

import errno
import socket
from pathlib import Path

from egocontrol.errors import InputError


def serve(
    host: str = "127.0.0.1",
    port: int | None = None,
    models: tuple[str, ...] = ("mini",),
    smplx: Path | None = None,
) -> None:
    """Serve the studio's page until interrupted.

    Args:
        host: The address to listen on. Only this machine reaches the default.
        port: By default, the first free one from 7860.
        models: What visitors may choose from, the default first: names, folders or Hub ids.
        smplx: A folder with your own SMPL-X model, whose mesh is then the body. Only for this machine.
    """
    if port is not None and not 0 < port < 2**16:
        raise InputError(f"a port is from 1 to 65535, not {port}")
    if not models:
        raise InputError("--models needs at least one model")
    if smplx and host not in ("127.0.0.1", "localhost", "::1", "[::1]"):
        raise InputError(
            "the page would send the licensed SMPL-X mesh to every visitor; leave out --host or --smplx"
        )
    _check_free(host, port or 0)

    from egocontrol.motion.formats import MEAN_SHAPE
    from egocontrol.request import check_model

    for model in models:
        check_model(model)
    if smplx:
        MEAN_SHAPE.model_file(smplx)

    from egocontrol.app import server

    server.serve(host, port, models, smplx)


def _check_free(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host.strip("[]"), port), family=family).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(f"port {port} is in use; choose another, or leave --port out") from None
        raise InputError(f"cannot listen on {host}: {error.strerror}") from None
