"""The WebSocket: the table at each revision and, after a `hello`, the company at it."""

import asyncio
import json
from asyncio import FIRST_COMPLETED
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status
from pydantic import Field, TypeAdapter, ValidationError
from starlette.concurrency import run_in_threadpool

from rescapes.server import keyring, limits
from rescapes.server.errors import Refused, Trouble
from rescapes.server.host import Host
from rescapes.server.live import Watcher
from rescapes.server.routes import presence
from rescapes.server.routes.given import host_of
from rescapes.server.schemas import Hello, Ping, Point

router = APIRouter()

# A browser that reads nothing for this many seconds is dropped. It connects again when it wakes.
LONGEST_UNREAD = 15.0

_INCOMING: TypeAdapter[Hello | Ping | Point] = TypeAdapter(
    Annotated[Hello | Ping | Point, Field(discriminator="type")]
)


@router.websocket("/tables/{id}/live")
async def watch_table(socket: WebSocket, id: str) -> None:
    host = host_of(socket)
    await socket.accept()
    try:
        await _serve(socket, host, id)
    except Refused as refusal:
        await _turn_away(socket, 4000 + refusal.status, refusal.code)
    except ValidationError:
        await _turn_away(socket, status.WS_1008_POLICY_VIOLATION, "bad_request")
    except TimeoutError:
        await _turn_away(socket, status.WS_1013_TRY_AGAIN_LATER, "unread")


async def _serve(socket: WebSocket, host: Host, id: str) -> None:
    """Ends as soon as either direction does, so that no socket stays open with no news."""
    try:
        # Watch before reading, so that no revision falls between the two.
        with host.audience.watch(id) as watcher:
            await host.show(id)
            sender = asyncio.create_task(_send(socket, watcher))
            receiver = asyncio.create_task(_receive(socket, host, id, watcher))
            try:
                done, _ = await asyncio.wait([sender, receiver], return_when=FIRST_COMPLETED)
                await asyncio.gather(*done)
            finally:
                sender.cancel()
                receiver.cancel()
    finally:
        if watcher.greeted:
            host.call_roll([id], "present")
            await presence.left(host, id, watcher.person)


async def _send(socket: WebSocket, watcher: Watcher) -> None:
    # Uvicorn raises the second once it has closed a socket that didn't answer its ping.
    with suppress(WebSocketDisconnect, RuntimeError):
        while isinstance(message := await watcher.queue.get(), str):
            async with asyncio.timeout(LONGEST_UNREAD):
                await socket.send_text(message)
        raise message


async def _receive(socket: WebSocket, host: Host, table_id: str, watcher: Watcher) -> None:
    allowance = limits.Allowance(limits.SOCKET_MESSAGES)
    while (received := await socket.receive())["type"] == "websocket.receive":
        if allowance.wait():
            raise Refused(Trouble.TOO_FAST, seconds=1)
        message = _INCOMING.validate_json(received.get("text") or "")
        if isinstance(message, Ping):
            watcher.send('{"type":"pong"}')
            continue
        table = await run_in_threadpool(host.store.get, table_id)
        if isinstance(message, Hello):
            credential = await keyring.credential(host.store, table_id, message.token or "")
            watcher.greeted, watcher.person = True, credential.find(table.people)
            watcher.send(json.dumps({"type": "you", "person": watcher.person}))
            host.call_roll([table_id], "arrived")
            await presence.arrived(host, table, watcher.person)
        elif any(person.number == watcher.person for person in table.people.persons):
            host.say(table_id, {"type": "point", "person": watcher.person, "pick": message.pick})


async def _turn_away(socket: WebSocket, code: int, reason: str) -> None:
    # The other end may have left first.
    with suppress(RuntimeError, WebSocketDisconnect):
        await socket.close(code, reason)
