"""The application: routes, the browser's files, and errors as JSON."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import sqlalchemy as sa
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.gzip import GZipMiddleware

from rescapes.core.errors import RescapesError, quote
from rescapes.server.errors import Refused, Trouble
from rescapes.server.host import Host
from rescapes.server.routes import router
from rescapes.server.schemas import Error
from rescapes.server.store import Store

MAX_BODY = 1_000_000


def create_app(engine: sa.Engine) -> FastAPI:
    host = Host(Store(engine))

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        await host.close()
        engine.dispose()

    # FastAPI's documentation pages load scripts from the network.
    app = FastAPI(title="Rescapés", version="1", lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.host = host
    app.include_router(router)
    app.exception_handler(RescapesError)(_refuse)
    app.exception_handler(RequestValidationError)(_refuse_request)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    pages = os.environ.get("RESCAPES_STATIC") or Path(__file__).with_name("static")
    app.frontend("/", directory=pages, fallback="index.html", check_dir=False)
    return app


async def _refuse(_: Request, error: RescapesError) -> JSONResponse:
    status = error.status if isinstance(error, Refused) else 422
    body = Error(code=error.code, args=error.arguments, message=str(error))
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
    return JSONResponse(body.model_dump(), status, headers)


async def _refuse_request(request: Request, error: RequestValidationError) -> JSONResponse:
    place = [part for part in error.errors()[0]["loc"] if isinstance(part, str)]
    return await _refuse(request, Refused(Trouble.BAD_REQUEST, field=quote(place[-1])))
