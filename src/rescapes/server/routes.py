"""The HTTP routes and the WebSocket."""

import asyncio
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, WebSocket, WebSocketDisconnect
from fastapi.requests import HTTPConnection
from fastapi.responses import PlainTextResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.concurrency import run_in_threadpool

from rescapes.play.record import Record
from rescapes.server import offers, schemas, view
from rescapes.server.errors import Refused
from rescapes.server.host import Host
from rescapes.server.live import News, news
from rescapes.server.opening import open_table
from rescapes.server.table import Table

_ERRORS: dict[int | str, dict[str, Any]] = {"4XX": {"model": schemas.Error}}
router = APIRouter(prefix="/api", responses=_ERRORS)


async def _host(connection: HTTPConnection) -> Host:
    host: Host = connection.app.state.host
    return host


TheHost = Annotated[Host, Depends(_host)]


def _table(id: str, host: TheHost) -> Table:
    return host.store.get(id)


TheTable = Annotated[Table, Depends(_table)]
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _person(table: TheTable, bearer: Bearer) -> int:
    return table.person_with(bearer.credentials if bearer else None)


ThePerson = Annotated[int, Depends(_person)]


@router.get("/games")
def list_games() -> schemas.Catalogue:
    return view.catalogue()


@router.post("/shelf")
def list_tables(request: schemas.ShelfRequest, host: TheHost) -> list[schemas.Summary]:
    """Those of the given tables that still exist."""
    return [view.summary(table) for table in host.store.some(request.ids)]


@router.post("/tables", status_code=201)
async def create_table(request: schemas.NewTable, host: TheHost) -> schemas.Key:
    table, first, token = await run_in_threadpool(open_table, request)
    await run_in_threadpool(host.store.add, table, first)
    host.wake_bots(table)
    return schemas.Key(id=table.id, token=token)


@router.get("/tables/{id}")
async def get_table(id: str, host: TheHost) -> schemas.TableView:
    return await host.look(id)


@router.delete("/tables/{id}", status_code=204, dependencies=[Depends(_person)])
async def delete_table(id: str, host: TheHost) -> None:
    await host.delete(id)


@router.post("/tables/{id}/moves")
async def play_move(
    id: str, person: ThePerson, request: schemas.NewMove, host: TheHost
) -> schemas.TableView:
    return await host.play(id, person, request.version, request.move)


@router.post("/tables/{id}/undo")
async def undo_move(
    id: str, person: ThePerson, request: schemas.AtVersion, host: TheHost
) -> schemas.TableView:
    return await host.undo(id, person, request.version)


@router.put("/tables/{id}/hold", status_code=204)
async def set_hold(id: str, person: ThePerson, request: schemas.Hold, host: TheHost) -> None:
    await host.hold(id, person, request.hold)


@router.get("/tables/{id}/log")
def get_log(table: TheTable, host: TheHost) -> list[schemas.Message]:
    return [event for step in host.store.steps(table) for event in step.events]


@router.get("/tables/{id}/why")
def explain_pick(
    table: TheTable, picks: Annotated[list[schemas.Word], Query(max_length=20)]
) -> schemas.Message:
    """Why the last pick is unavailable after the others."""
    refusal = offers.why_not(table.state(), picks)
    return schemas.Message(code=refusal.code, args=refusal.arguments)


@router.get("/tables/{id}/record", response_class=PlainTextResponse)
def get_record(table: TheTable, host: TheHost) -> str:
    game, seed = table.replay(host.store.steps(table)), table.visible_seed()
    return Record(game.start, game.history, game.names, None if seed is None else int(seed)).text()


@router.websocket("/tables/{id}/live")
async def watch_table(socket: WebSocket, id: str, host: TheHost) -> None:
    await socket.accept()
    # Watch before looking, so that no version falls between the two.
    with host.audience.watch(id) as queue:
        try:
            first = news(await host.look(id))
        except Refused as refusal:
            await socket.close(4000 + refusal.status, refusal.code)
            return
        relay = asyncio.create_task(_relay(socket, first, queue))
        try:
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
        finally:
            relay.cancel()


async def _relay(socket: WebSocket, item: News, queue: asyncio.Queue[News]) -> None:
    sent = -1
    with suppress(WebSocketDisconnect):
        while item is not None:
            version, message = item
            if version > sent:
                sent = version
                await socket.send_text(message)
            item = await queue.get()
        await socket.close(4404, "no_such_table")
