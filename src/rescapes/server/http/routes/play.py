"""Moves, undo and consent."""

from fastapi import APIRouter, Response

from rescapes.server.http.dependencies import AnyCaller, as_json
from rescapes.server.storage import club
from rescapes.server.storage.group_commit import patiently
from rescapes.table import commands, schemas
from rescapes.table.coach_schemas import SortErased

router = APIRouter(prefix="/tables/{id}")

_WAITING = {"model": schemas.TableView, "description": "The move waits for other people."}


@router.post("/moves", response_model=schemas.TableView, responses={202: _WAITING})
async def play_move(caller: AnyCaller, body: schemas.NewMove) -> Response:
    table, _, view = await caller.run(body)
    return as_json(view, 202 if table.version == body.version else 200)


@router.post("/undo", response_model=schemas.TableView)
async def undo_move(caller: AnyCaller, body: schemas.Undo) -> Response:
    table, _, view = await caller.run(body)
    if club.may_be_entered(table):
        await patiently(club.mark, caller.service.repository, table.id, "undo")
    return as_json(view)


@router.post("/erased", response_model=schemas.TableView)
async def sort_erased(caller: AnyCaller, body: SortErased) -> Response:
    """What the host does with the entries that followed a wrong one."""
    return await caller.show(body)


@router.post("/consent", response_model=schemas.TableView)
async def answer_request(caller: AnyCaller, body: schemas.Consent) -> Response:
    """The move is played once all who were asked have agreed. Its author may withdraw it."""
    return await caller.show(body)


@router.post("/begin", response_model=schemas.TableView)
async def let_bots_begin(caller: AnyCaller) -> Response:
    """At a table made with `bots_wait`."""
    return await caller.show(commands.Begin())


@router.put("/hold", status_code=204)
async def set_hold(caller: AnyCaller, body: schemas.Hold) -> None:
    await caller.run(body)


@router.post("/end", response_model=schemas.TableView)
async def end_table(caller: AnyCaller) -> Response:
    """Stops the game for good, and keeps it to be looked at."""
    return await caller.show(commands.End())
