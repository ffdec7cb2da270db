"""Making, reading and deleting tables."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool

from rescapes.server import entries, offers, schemas, seating, view
from rescapes.server.guards import spend
from rescapes.server.opening import open_table
from rescapes.server.records import record_of
from rescapes.server.routes.given import (
    AnyCaller,
    AnyVisit,
    IdempotencyKey,
    as_json,
    attempt_of,
    host_of,
)
from rescapes.server.writer import patiently

router = APIRouter()


@router.get("/games")
def list_games(request: Request) -> schemas.Catalogue:
    return view.catalogue(request.app.state.address, host_of(request).roster.names)


@router.post("/shelf")
def list_tables(body: schemas.ShelfRequest, request: Request) -> list[schemas.Summary]:
    """Those of the given tables that still exist."""
    summaries = []
    for table in host_of(request).store.some(body.ids):
        with suppress(ValidationError):
            summaries.append(view.summary(table))
    return summaries


@router.post("/tables", status_code=201)
async def create_table(
    body: schemas.NewTable, request: Request, idempotency_key: IdempotencyKey = None
) -> schemas.Key:
    host, attempt = host_of(request), await attempt_of(request, idempotency_key)
    key = schemas.Key(id=attempt.secret("id")[:16], token=attempt.secret("token"))
    made = await run_in_threadpool(host.store.some, [key.id]) if attempt.receipt else []
    if made:
        return key  # A repeat isn't counted against the limit.
    spend(request.app.state.new_tables, request.scope)
    table, first = await run_in_threadpool(open_table, body, host.roster, key)
    await patiently(host.store.add, table, first)
    host.attendant.wake(table)
    return key


@router.get("/tables/{id}", response_model=schemas.TableView)
async def get_table(id: str, request: Request) -> Response:
    return as_json(await host_of(request).show(id))


@router.delete("/tables/{id}", status_code=204)
async def delete_table(caller: AnyCaller) -> None:
    """With its moves, names and chat, even if its game is damaged."""
    people = await run_in_threadpool(caller.host.store.people, caller.id)
    seating.require_host(people, caller.credential.person(people))
    await caller.host.delete(caller.id)


@router.get("/tables/{id}/log")
def get_log(visit: AnyVisit) -> list[schemas.Message]:
    return [event for step in visit.host.store.steps(visit.table) for event in step.events]


@router.get("/tables/{id}/entries")
def get_entries(visit: AnyVisit) -> list[schemas.PastEntry]:
    return entries.so_far(visit.host.store.steps(visit.table))


@router.get("/tables/{id}/why")
def explain_pick(
    visit: AnyVisit, picks: Annotated[list[schemas.Word], Query(max_length=20)]
) -> schemas.Message:
    """Why the last pick is unavailable after the others."""
    return schemas.Message.of(offers.why_not(visit.table.state(), picks))


@router.get(
    "/tables/{id}/record", response_class=Response, responses={200: {"content": {"text/plain": {}}}}
)
def get_record(
    visit: AnyVisit, moves: Annotated[int | None, Query(ge=0, lt=2**31)] = None
) -> Response:
    """`moves` keeps only the first so many, draws included."""
    record = record_of(visit.table, visit.host.store.steps(visit.table), moves)
    return PlainTextResponse(record.text())
