"""Seats and chat."""

from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from starlette.concurrency import run_in_threadpool

from rescapes.core.words import SEATS
from rescapes.server import schemas, seating
from rescapes.server.errors import Refused
from rescapes.server.guards import spend
from rescapes.server.routes.given import AnyVisit, Bearer, SeatedVisit
from rescapes.server.table import Table, new_token
from rescapes.server.writer import patiently

router = APIRouter(prefix="/tables/{id}")

SeatNumber = Annotated[int, Path(ge=0, lt=len(SEATS), description="From 0.")]


def _held_or_new(table: Table, bearer: Bearer) -> str:
    token = bearer.credentials if bearer else ""
    try:
        table.person_with(token)
    except Refused:
        return new_token()
    return token


@router.get("/me")
async def get_me(visit: SeatedVisit) -> schemas.You:
    person = visit.table.person(visit.person)
    return schemas.You(person=person.number, hold=person.hold, always_allow=person.always_allow)


@router.put("/me", status_code=204)
async def set_trust(visit: SeatedVisit, body: schemas.Trust) -> None:
    def trust(table: Table) -> None:
        table.person(visit.person).always_allow = body.always_allow

    await visit.change(trust)


@router.post("/seats/{seat}/take")
async def take_seat(
    visit: AnyVisit, seat: SeatNumber, body: schemas.TakeSeat, bearer: Bearer
) -> schemas.Key:
    """Gives a new token, unless the request has one of this table's, which gains the seat."""
    token = _held_or_new(visit.table, bearer)
    await visit.change(lambda table: seating.take(table, seat, body, token))
    return schemas.Key(id=visit.table.id, token=token)


@router.put("/seats/{seat}", response_model=schemas.TableView)
async def hand_seat_over(visit: SeatedVisit, seat: SeatNumber, body: schemas.SetSeat) -> Response:
    """For the host, or the seat's own person."""
    kind = visit.host.roster.kind_named(body.kind)
    return await visit.change(lambda table: seating.hand_over(table, visit.person, seat, kind))


@router.post("/seats/{seat}/link")
async def make_personal_link(visit: SeatedVisit, seat: SeatNumber) -> schemas.Link:
    """For the host, or the seat's own person."""
    code = new_token()
    await visit.change(lambda table: seating.link(table, visit.person, seat, code))
    return schemas.Link(code=code)


@router.post("/host/link")
async def make_host_link(visit: SeatedVisit) -> schemas.Link:
    """For the host. It moves their powers, and no seat."""
    code = new_token()
    await visit.change(lambda table: seating.link_hosting(table.people, visit.person, code))
    return schemas.Link(code=code)


@router.post("/host/take")
async def take_hosting(visit: AnyVisit, body: schemas.TakeHosting, bearer: Bearer) -> schemas.Key:
    """Gives a new token, unless the request has one of this table's, which becomes the host's."""
    token = _held_or_new(visit.table, bearer)
    await visit.change(lambda table: seating.take_hosting(table.people, body.code, token))
    return schemas.Key(id=visit.table.id, token=token)


@router.put("/next", response_model=schemas.TableView)
async def offer_next_table(visit: SeatedVisit, body: schemas.NextTable) -> Response:
    """Invites the players to another table, which the sender hosts."""
    people = await run_in_threadpool(visit.host.store.people, body.id)
    seating.require_host(people, people.with_token(body.token))

    def offer(table: Table) -> None:
        table.people.next_table = body.id

    return await visit.change(offer)


@router.get("/next")
def get_next_table(visit: SeatedVisit) -> str | None:
    """Its id, for this table's players alone: a link to a review must not lead there."""
    return visit.table.people.next_table


@router.get("/chat")
def get_chat(visit: AnyVisit) -> list[schemas.Line]:
    return visit.host.store.lines(visit.table.id)


@router.post("/chat", status_code=201)
async def write_line(visit: SeatedVisit, body: schemas.Say, request: Request) -> schemas.Line:
    spend(request.app.state.chat_lines, request.scope)
    table = visit.table
    seat = next(iter(table.seats_of(visit.person)), None)
    name = "" if seat is None else table.people.chairs[seat].name
    line = await patiently(visit.host.store.add_line, table.id, seat, name, body.text)
    visit.host.say(table.id, {"type": "chat", "line": line.model_dump()})
    return line
