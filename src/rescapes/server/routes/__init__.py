"""The HTTP routes and the WebSocket."""

from typing import Any

from fastapi import APIRouter

from rescapes.server.routes import browser, coach, company, owner, play, socket, tables
from rescapes.server.schemas import Error

_ERRORS: dict[int | str, dict[str, Any]] = {"4XX": {"model": Error}, 503: {"model": Error}}

router = APIRouter(prefix="/api", responses=_ERRORS)
for part in (play, tables, company, coach, owner, browser, socket):
    router.include_router(part.router)
