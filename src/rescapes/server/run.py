"""Starts the server."""

import errno
import gc
import mimetypes
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack
from datetime import timedelta
from types import FrameType

import uvicorn

from rescapes.server import addresses
from rescapes.server.errors import CannotStart
from rescapes.server.http.app import create_app
from rescapes.server.limits import MAX_SOCKET_MESSAGE
from rescapes.server.runtime.service import TableService
from rescapes.server.storage import database, owner
from rescapes.server.storage.file_lock import sole_server
from rescapes.table.bot_catalogue import BotCatalogue

# Windows' registry may give others, and a browser refuses a script sent as plain text.
_MEDIA = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, service: TableService) -> None:
        super().__init__(config)
        self._service = service

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        self.force_exit = False  # A second Ctrl-C would only skip closing the database.

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Workers store nothing, and a long thought would hold up its request and then the exit.
        await self._service.stop_thinking()
        await super().shutdown(sockets)


def serve(
    host: str,
    port: int,
    db: str | None,
    public_url: str | None,
    expire_days: int | None,
    catalogue: BotCatalogue,
    on_ready: Callable[[addresses.Addresses, str], None],
) -> None:
    """Serves until interrupted. `on_ready` is also given the secret of the owner's link."""
    for suffix, kind in _MEDIA.items():
        mimetypes.add_type(kind, suffix)
    with ExitStack() as stack:
        engine = database.connect(db)
        stack.callback(engine.dispose)
        # Before the port, which a second server on the same file most often shares too.
        publish = stack.enter_context(sole_server(engine))
        listeners = [stack.enter_context(_listen(host, port))]
        bound, port = listeners[0].getsockname()[:2]
        if bound == "::":
            # A socket for each, since a shared one would disguise a proxy's IPv4 address.
            listeners.append(stack.enter_context(_listen("0.0.0.0", port)))
        found = addresses.find(host, port, public_url, bound)
        publish(found.own)
        database.migrate(engine)
        with database.explaining(database.place_of(engine), "--db"):
            secret = owner.establish(engine)
        expiry = timedelta(days=expire_days) if expire_days else None
        app = create_app(engine, found.shared, expiry, catalogue)
        config = uvicorn.Config(
            app,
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
        # A thread gives up the interpreter at each query, and with the default waits 5 ms for it.
        sys.setswitchinterval(0.001)
        server = _Server(config, app.state.service)
        with server.capture_signals():  # Ctrl-C may come as soon as it is offered.
            on_ready(found, secret)
            server.run(listeners)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # A name that can't be encoded is a TypeError.
        raise CannotStart(_why_not(error, host, port)) from None
    # Connections inherit this. Without it, each small reply waits for a delayed acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _why_not(error: Exception, host: str, port: int) -> str:
    # The system's own words differ from one to the next, and Windows has none for these.
    if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
        return (
            f"port {port} is in use, perhaps by Rescapés in another window: "
            "stop it there, or choose another with --port"
        )
    if isinstance(error, PermissionError):
        return f"port {port} is reserved: choose another with --port"
    return f"'{host}' is not an address of this machine: choose another with --host"
