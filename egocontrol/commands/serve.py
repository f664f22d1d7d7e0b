"""Serve the studio's page."""

import errno
import socket

from egocontrol.errors import InputError


def serve(host: str | None = None, port: int | None = None, models: tuple[str, ...] = ("mini",)) -> None:
    """Serve the studio's page until interrupted.

    Args:
        host: The address to listen on. By default 127.0.0.1, which only this machine reaches.
        port: By default, the first free one from 7860.
        models: What visitors may choose from, the default first: names, folders or Hub ids.
    """
    if port is not None and not 0 < port < 2**16:
        raise InputError(f"a port is from 1 to 65535, not {port}")
    if not models:
        raise InputError("--models needs at least one model")
    _check_free(host or "127.0.0.1", port or 0)

    from egocontrol.request import check_model

    for model in models:
        check_model(model)

    from egocontrol.app import server

    server.serve(host, port, models)


def _check_free(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host.strip("[]"), port), family=family).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(f"port {port} is in use; choose another, or leave --port out") from None
        raise InputError(f"cannot listen on {host}: {error.strerror}") from None
