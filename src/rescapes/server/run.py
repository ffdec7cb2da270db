"""Starts the server."""

import os
import socket
from collections.abc import Callable

import uvicorn

from rescapes.server.app import create_app
from rescapes.server.database import open_database
from rescapes.server.errors import CannotStart


def serve(host: str, port: int, db: str | None, on_ready: Callable[[str], None]) -> None:
    """Serves until interrupted. `on_ready` gets the address once a browser can be sent there."""
    with _listen(host, port) as listener:
        app = create_app(open_database(db))
        config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2)
        on_ready(_address(host, listener.getsockname()[1]))
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "unknown host"
        raise CannotStart(
            f"can't listen on {host}:{port} ({reason.lower()}): choose another --port or --host"
        ) from None
    # Connections inherit this. Without it, each small reply waits for a delayed acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _address(host: str, port: int) -> str:
    name = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"
