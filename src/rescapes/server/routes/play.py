"""Moves, undo and consent."""

from fastapi import APIRouter, Response

from rescapes.server import erased, referee, schemas, seating
from rescapes.server.coach_schemas import SortErased
from rescapes.server.errors import Refused, Trouble
from rescapes.server.routes.given import AnyCaller, SeatedVisit, as_json
from rescapes.server.table import Step, Table

router = APIRouter(prefix="/tables/{id}")

_WAITING = {"model": schemas.TableView, "description": "The move waits for other people."}


def _check_version(table: Table, version: int) -> None:
    if version != table.version:
        raise Refused(Trouble.STALE_VERSION, version=table.version)


@router.post("/moves", response_model=schemas.TableView, responses={202: _WAITING})
async def play_move(caller: AnyCaller, body: schemas.NewMove) -> Response:
    # Unlike the other routes, this one doesn't read the table just to check the token.
    def play(table: Table) -> Step | None:
        person = caller.credential.person(table.people)
        _check_version(table, body.version)
        moves = [body.move] if isinstance(body.move, str) else body.move
        return referee.play(table, person, moves, body.ask)

    table, view = await caller.change(play)
    return as_json(view, 202 if table.version == body.version else 200)


@router.post("/undo", response_model=schemas.TableView)
async def undo_move(visit: SeatedVisit, body: schemas.Undo) -> Response:
    def undo(table: Table) -> None:
        _check_version(table, body.version)
        steps = visit.host.store.steps(table)
        if body.step is None:
            referee.undo(table, visit.person, steps)
        else:
            seating.require_host(table.people, visit.person)
            referee.undo_entry(table, body.step, steps)

    return await visit.change(undo, rewinds=True)


@router.post("/erased", response_model=schemas.TableView)
async def sort_erased(visit: SeatedVisit, body: SortErased) -> Response:
    """What the host does with the entries that followed a wrong one."""

    def sort(table: Table) -> list[Step]:
        _check_version(table, body.version)
        seating.require_host(table.people, visit.person)
        if erased.shown(table) is None:
            raise Refused(Trouble.NO_SUCH_ENTRY)
        if body.choice == "keep":
            return referee.keep_erased(table, visit.host.store.steps(table))
        referee.drop_erased(table, only_next=body.choice == "skip")
        return []

    return await visit.change(sort, rewinds=True)


@router.post("/consent", response_model=schemas.TableView)
async def answer_request(visit: SeatedVisit, body: schemas.Consent) -> Response:
    """The move is played once all who were asked have agreed. Its author may withdraw it."""
    return await visit.change(lambda table: referee.answer(table, visit.person, body))


@router.post("/begin", response_model=schemas.TableView)
async def let_bots_begin(visit: SeatedVisit) -> Response:
    """At a table made with `bots_wait`."""

    def begin(table: Table) -> None:
        table.progress.bots_wait = False

    return await visit.change(begin)


@router.put("/hold", status_code=204)
async def set_hold(visit: SeatedVisit, body: schemas.Hold) -> None:
    def hold(table: Table) -> None:
        table.person(visit.person).hold = body.hold

    if visit.table.person(visit.person).hold != body.hold:
        await visit.change(hold)


@router.post("/end", response_model=schemas.TableView)
async def end_table(visit: SeatedVisit) -> Response:
    """Stops the game for good, and keeps it to be looked at."""

    def end(table: Table) -> None:
        seating.require_host(table.people, visit.person)
        referee.end(table)

    return await visit.change(end)
