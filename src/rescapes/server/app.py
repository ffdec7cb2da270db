"""The application: routes, guards and the browser's files."""

import os
import socket
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import sqlalchemy as sa
from fastapi import FastAPI
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Receive, Scope, Send

from rescapes.server import limits
from rescapes.server.guards import Guards
from rescapes.server.host import Host
from rescapes.server.replies import reply_to_errors
from rescapes.server.roster import Roster
from rescapes.server.routes import router
from rescapes.server.store import Store


class _CompressReads(GZipMiddleware):
    """A move's reply is small, and is what everyone at every table is waiting behind."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_read = scope.get("method") == "GET"
        await (super().__call__ if is_read else self.app)(scope, receive, send)


def create_app(
    engine: sa.Engine,
    address: str | None = None,
    expiry: timedelta | None = None,
    roster: Roster | None = None,
) -> FastAPI:
    """`address` is where other devices reach the server. Tables untouched for `expiry` go."""
    host = Host(Store(engine), expiry, roster or Roster())
    # FastAPI's documentation pages load scripts from the network.
    app = FastAPI(
        title="Rescapés",
        version="1",
        lifespan=lambda _: host.running(),
        docs_url=None,
        redoc_url=None,
    )
    app.state.host = host
    app.state.address = address
    app.state.new_tables = limits.Allowance(limits.NEW_TABLES)
    app.state.chat_lines = limits.Allowance(limits.CHAT)
    app.state.coach_calls = limits.Allowance(limits.COACH_CALLS)
    app.include_router(router)
    reply_to_errors(app)

    machine = socket.gethostname()
    names = ["localhost", machine, f"{machine}.local", urlsplit(address or "").hostname or machine]
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=limits.MAX_BODY)
    app.add_middleware(_CompressReads, compresslevel=5)
    app.add_middleware(Guards, names=names, public_url=address)
    pages = os.environ.get("RESCAPES_STATIC") or Path(__file__).with_name("static")
    app.frontend("/", directory=pages, fallback="index.html", check_dir=False)
    return app
