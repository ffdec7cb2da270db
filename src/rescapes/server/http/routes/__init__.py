"""The HTTP routes and the WebSocket."""

from typing import Any

from fastapi import APIRouter

from rescapes.server.http.routes import (
    browser,
    coach,
    multiplayer,
    owner,
    play,
    school,
    socket,
    tables,
)
from rescapes.table.schemas import Error

_ERRORS: dict[int | str, dict[str, Any]] = {"4XX": {"model": Error}, 503: {"model": Error}}

router = APIRouter(prefix="/api", responses=_ERRORS)
for part in (play, tables, multiplayer, coach, school, owner, browser, socket):
    router.include_router(part.router)
