"""Seats and chat."""

import time
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from starlette.concurrency import run_in_threadpool

from rescapes.core.primitives.vocabulary import SEATS
from rescapes.server.http.dependencies import AnyCaller, AnyVisit, SeatedVisit
from rescapes.server.http.middleware import spend
from rescapes.server.runtime import presence
from rescapes.server.storage import keyring
from rescapes.server.storage.group_commit import patiently
from rescapes.table import absence, commands, queries, schemas, seating

router = APIRouter(prefix="/tables/{id}")

SeatNumber = Annotated[int, Path(ge=0, lt=len(SEATS), description="From 0.")]


@router.get("/me")
async def get_me(visit: SeatedVisit) -> schemas.You:
    return queries.you(visit.table, visit.caller.credential)


@router.put("/me", status_code=204)
async def set_trust(caller: AnyCaller, body: schemas.Trust) -> None:
    await caller.run(body)


@router.post("/seats/{seat}/take", response_model=schemas.Key)
async def take_seat(caller: AnyCaller, seat: SeatNumber, body: schemas.TakeSeat) -> object:
    """Gives a new token, unless the request has one of this table's, which gains the seat."""
    return (await caller.run(commands.TakeSeat(seat, body))).effects.answer


@router.put("/seats/{seat}", response_model=schemas.TableView)
async def hand_seat_over(caller: AnyCaller, seat: SeatNumber, body: schemas.SetSeat) -> Response:
    """For the host, or the seat's own person."""
    kind = caller.service.catalogue.kind_named(body.kind)
    return await caller.show(commands.HandOver(seat, kind))


@router.post("/seats/{seat}/link", response_model=schemas.Link)
async def make_personal_link(caller: AnyCaller, seat: SeatNumber) -> object:
    """For the host, or the seat's own person."""
    return (await caller.run(commands.LinkSeat(seat))).effects.answer


@router.post("/host/link", response_model=schemas.Link)
async def make_host_link(caller: AnyCaller) -> object:
    """For the host. It moves their powers, and no seat."""
    return (await caller.run(commands.LinkHosting())).effects.answer


@router.post("/host/take", response_model=schemas.Key)
async def take_hosting(caller: AnyCaller, body: schemas.TakeHosting) -> object:
    """Gives a new token, unless the request has one of this table's, which becomes the host's."""
    return (await caller.run(body)).effects.answer


@router.get("/stand-in")
async def get_grace(visit: AnyVisit) -> schemas.Grace:
    return schemas.Grace(seconds=absence.grace_left(visit.table.people, time.time()))


@router.post("/stand-in", response_model=schemas.TableView)
async def vote_for_stand_ins(visit: SeatedVisit) -> Response:
    """While the host is away, asks that bots play for whoever is offline, until they are back."""
    present = await presence.present(visit.service, visit.table.id)
    return await visit.caller.show(commands.VoteForStandIns(present))


@router.put("/next", response_model=schemas.TableView)
async def offer_next_table(visit: SeatedVisit, body: schemas.NextTable) -> Response:
    """Invites the players to another table, which the sender hosts."""
    repository = visit.service.repository
    people = await run_in_threadpool(repository.people, body.id)
    credential = await keyring.credential(repository, body.id, body.token)
    seating.require_host(people, credential.person(people))
    return await visit.caller.show(commands.OfferNextTable(body.id))


@router.get("/next")
def get_next_table(visit: SeatedVisit) -> str | None:
    """Its id, for this table's players alone: a link to a review must not lead there."""
    return visit.table.people.next_table


@router.get("/chat")
def get_chat(visit: AnyVisit) -> list[schemas.Line]:
    return visit.service.repository.lines(visit.table.id)


@router.post("/chat", status_code=201)
async def write_line(visit: SeatedVisit, body: schemas.Say, request: Request) -> schemas.Line:
    table, repository, receipt = visit.table, visit.service.repository, visit.caller.attempt.receipt
    spend(request.app.state.chat_lines, request.scope)
    seat = next(iter(table.seats_of(visit.person)), None)
    name = "" if seat is None else table.people.chairs[seat].name
    line = await patiently(repository.add_line, table.id, seat, name, body.text, receipt)
    visit.service.say(table.id, {"type": "chat", "line": line.model_dump()})
    return line
