"""The application: routes, guards and the browser's files."""

import socket
from datetime import timedelta
from urllib.parse import urlsplit

import sqlalchemy as sa
from fastapi import FastAPI
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Receive, Scope, Send

from rescapes.server import limits
from rescapes.server.http.error_handlers import reply_to_errors
from rescapes.server.http.middleware import GuardMiddleware
from rescapes.server.http.pages import serve_pages
from rescapes.server.http.routes import router
from rescapes.server.runtime.service import TableService
from rescapes.server.storage.repository import Repository
from rescapes.table.bot_catalogue import BotCatalogue


class _CompressReads(GZipMiddleware):
    """A move's reply is small, and is what everyone at every table is waiting behind."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_read = scope.get("method") == "GET"
        await (super().__call__ if is_read else self.app)(scope, receive, send)


def create_app(
    engine: sa.Engine,
    address: str | None = None,
    expiry: timedelta | None = None,
    catalogue: BotCatalogue | None = None,
) -> FastAPI:
    """`address` is where other devices reach the server. Tables untouched for `expiry` go."""
    service = TableService(Repository(engine), expiry, catalogue or BotCatalogue())
    # FastAPI's documentation pages load scripts from the network.
    app = FastAPI(
        title="Rescapés",
        version="1",
        lifespan=lambda _: service.running(),
        docs_url=None,
        redoc_url=None,
    )
    app.state.service = service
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
    app.add_middleware(GuardMiddleware, names=names, public_url=address)
    serve_pages(app)
    return app
