"""Starts the server."""

import gc
import os
import socket
from collections.abc import Callable
from datetime import timedelta

import uvicorn

from rescapes.server import addresses
from rescapes.server.app import create_app
from rescapes.server.database import open_database
from rescapes.server.errors import CannotStart
from rescapes.server.limits import MAX_SOCKET_MESSAGE
from rescapes.server.roster import Roster


def serve(
    host: str,
    port: int,
    db: str | None,
    public_url: str | None,
    expire_days: int | None,
    roster: Roster,
    on_ready: Callable[[str, str | None], None],
) -> None:
    """Serves until interrupted. `on_ready` gets this machine's address, and other devices'."""
    with _listen(host, port) as listener:
        port = listener.getsockname()[1]
        shared = addresses.public(public_url) if public_url else addresses.shared(host, port)
        expiry = timedelta(days=expire_days) if expire_days else None
        config = uvicorn.Config(
            create_app(open_database(db), shared, expiry, roster),
            # The access log would list tables' addresses.
            log_level="warning",
            # Longer than a player thinks, so that a move needn't open a connection first.
            timeout_keep_alive=75,
            timeout_graceful_shutdown=2,
            ws_max_size=MAX_SOCKET_MESSAGE,
            # Compressing would cost each socket 300 KB, and be done once for each of them.
            ws_per_message_deflate=False,
        )
        # What is loaded by now stays for good, so the collector needn't pause play to look at it.
        gc.freeze()
        gc.set_threshold(20_000)  # A single view makes more objects than the default of 700.
        on_ready(addresses.own(host, port), shared)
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
