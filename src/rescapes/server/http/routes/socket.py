"""The WebSocket: the table at each revision and, after a `hello`, the company at it."""

import asyncio
import json
from asyncio import FIRST_COMPLETED
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status
from pydantic import Field, TypeAdapter, ValidationError
from starlette.concurrency import run_in_threadpool

from rescapes.server import limits
from rescapes.server.http.dependencies import service_of
from rescapes.server.runtime import presence
from rescapes.server.runtime.connections import Connection
from rescapes.server.runtime.service import TableService
from rescapes.server.storage import keyring
from rescapes.table.errors import Refused, Trouble
from rescapes.table.schemas import Hello, Ping, Point

router = APIRouter()

# A browser that reads nothing for this many seconds is dropped. It connects again when it wakes.
LONGEST_UNREAD = 15.0

_INCOMING: TypeAdapter[Hello | Ping | Point] = TypeAdapter(
    Annotated[Hello | Ping | Point, Field(discriminator="type")]
)


@router.websocket("/tables/{id}/live")
async def watch_table(socket: WebSocket, id: str) -> None:
    service = service_of(socket)
    await socket.accept()
    try:
        await _serve(socket, service, id)
    except Refused as refusal:
        await _turn_away(socket, 4000 + refusal.status, refusal.code)
    except ValidationError:
        await _turn_away(socket, status.WS_1008_POLICY_VIOLATION, "bad_request")
    except TimeoutError:
        await _turn_away(socket, status.WS_1013_TRY_AGAIN_LATER, "unread")


async def _serve(socket: WebSocket, service: TableService, id: str) -> None:
    """Ends as soon as either direction does, so that no socket stays open with no news."""
    try:
        # Watch before reading, so that no revision falls between the two.
        with service.connections.watch(id) as connection:
            await service.show(id)
            sender = asyncio.create_task(_send(socket, connection))
            receiver = asyncio.create_task(_receive(socket, service, id, connection))
            try:
                done, _ = await asyncio.wait([sender, receiver], return_when=FIRST_COMPLETED)
                await asyncio.gather(*done)
            finally:
                sender.cancel()
                receiver.cancel()
    finally:
        if connection.greeted:
            service.call_roll([id], "present")
            await presence.left(service, id, connection.person)


async def _send(socket: WebSocket, connection: Connection) -> None:
    # Uvicorn raises the second once it has closed a socket that didn't answer its ping.
    with suppress(WebSocketDisconnect, RuntimeError):
        while isinstance(message := await connection.queue.get(), str):
            async with asyncio.timeout(LONGEST_UNREAD):
                await socket.send_text(message)
        raise message


async def _receive(
    socket: WebSocket, service: TableService, table_id: str, connection: Connection
) -> None:
    allowance = limits.Allowance(limits.SOCKET_MESSAGES)
    while (received := await socket.receive())["type"] == "websocket.receive":
        if allowance.wait():
            raise Refused(Trouble.TOO_FAST, seconds=1)
        message = _INCOMING.validate_json(received.get("text") or "")
        if isinstance(message, Ping):
            connection.send('{"type":"pong"}')
            continue
        table = await run_in_threadpool(service.repository.get, table_id)
        if isinstance(message, Hello):
            credential = await keyring.credential(service.repository, table_id, message.token or "")
            connection.greeted, connection.person = True, credential.find(table.people)
            connection.send(json.dumps({"type": "you", "person": connection.person}))
            service.call_roll([table_id], "arrived")
            await presence.arrived(service, table, connection.person)
        elif any(person.number == connection.person for person in table.people.persons):
            service.say(
                table_id, {"type": "point", "person": connection.person, "pick": message.pick}
            )


async def _turn_away(socket: WebSocket, code: int, reason: str) -> None:
    # The other end may have left first.
    with suppress(RuntimeError, WebSocketDisconnect):
        await socket.close(code, reason)
