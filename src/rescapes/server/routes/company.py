"""Seats and chat."""

import time
from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from starlette.concurrency import run_in_threadpool

from rescapes.core.words import SEATS
from rescapes.server import absence, keyring, schemas, seating
from rescapes.server.guards import spend
from rescapes.server.idempotency import AlreadyDone
from rescapes.server.routes import presence
from rescapes.server.routes.given import AnyCaller, AnyVisit, Caller, SeatedVisit
from rescapes.server.table import Table, hash_token
from rescapes.server.writer import patiently

router = APIRouter(prefix="/tables/{id}")

SeatNumber = Annotated[int, Path(ge=0, lt=len(SEATS), description="From 0.")]


async def _enter(caller: Caller, take: Callable[[Table, int], None]) -> schemas.Key:
    """Gives something to the caller's person, or to a new one if the table doesn't know them."""
    token = caller.attempt.secret("token")

    def has_entered(table: Table) -> bool:
        return any(person.token_hash == hash_token(token) for person in table.people.persons)

    def enter(table: Table) -> None:
        # The answer is this person's only token, so it is given again long after the receipt.
        if has_entered(table):
            raise AlreadyDone
        taker, now = caller.credential.find(table.people), time.time()
        if taker is None:
            taker = seating.welcome(table.people, token, now)
        take(table, taker)
        absence.see(table, taker, now)

    table, _ = await caller.change(enter)
    if has_entered(table):
        return schemas.Key(id=table.id, token=token)
    caller.credential.person(table.people)  # The seat may have been freed before a repeat.
    return schemas.Key(id=table.id, token=caller.credential.token)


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
async def take_seat(caller: AnyCaller, seat: SeatNumber, body: schemas.TakeSeat) -> schemas.Key:
    """Gives a new token, unless the request has one of this table's, which gains the seat."""
    return await _enter(caller, lambda table, taker: seating.take(table, seat, body, taker))


@router.put("/seats/{seat}", response_model=schemas.TableView)
async def hand_seat_over(visit: SeatedVisit, seat: SeatNumber, body: schemas.SetSeat) -> Response:
    """For the host, or the seat's own person."""
    kind = visit.host.roster.kind_named(body.kind)
    return await visit.change(lambda table: seating.hand_over(table, visit.person, seat, kind))


@router.post("/seats/{seat}/link")
async def make_personal_link(visit: SeatedVisit, seat: SeatNumber) -> schemas.Link:
    """For the host, or the seat's own person."""
    code = visit.attempt.secret("code")
    await visit.change(lambda table: seating.link(table, visit.person, seat, code))
    return schemas.Link(code=code)


@router.post("/host/link")
async def make_host_link(visit: SeatedVisit) -> schemas.Link:
    """For the host. It moves their powers, and no seat."""
    code = visit.attempt.secret("code")
    await visit.change(lambda table: seating.link_hosting(table.people, visit.person, code))
    return schemas.Link(code=code)


@router.post("/host/take")
async def take_hosting(caller: AnyCaller, body: schemas.TakeHosting) -> schemas.Key:
    """Gives a new token, unless the request has one of this table's, which becomes the host's."""
    return await _enter(caller, lambda table, taker: seating.take_hosting(table, body.code, taker))


@router.get("/stand-in")
async def get_grace(visit: AnyVisit) -> schemas.Grace:
    return schemas.Grace(seconds=absence.grace_left(visit.table.people, time.time()))


@router.post("/stand-in", response_model=schemas.TableView)
async def vote_for_stand_ins(visit: SeatedVisit) -> Response:
    """While the host is away, asks that bots play for whoever is offline, until they are back."""
    present = await presence.present(visit.host, visit.table.id)
    return await visit.change(lambda table: absence.vote(table, visit.person, present, time.time()))


@router.put("/next", response_model=schemas.TableView)
async def offer_next_table(visit: SeatedVisit, body: schemas.NextTable) -> Response:
    """Invites the players to another table, which the sender hosts."""
    people = await run_in_threadpool(visit.host.store.people, body.id)
    credential = await keyring.credential(visit.host.store, body.id, body.token)
    seating.require_host(people, credential.person(people))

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
    table, store, receipt = visit.table, visit.host.store, visit.attempt.receipt
    spend(request.app.state.chat_lines, request.scope)
    seat = next(iter(table.seats_of(visit.person)), None)
    name = "" if seat is None else table.people.chairs[seat].name
    line = await patiently(store.add_line, table.id, seat, name, body.text, receipt)
    visit.host.say(table.id, {"type": "chat", "line": line.model_dump()})
    return line
