"""Making, reading and deleting tables."""

import time
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool

from rescapes.server.http.dependencies import (
    AnyCaller,
    AnyVisit,
    IdempotencyKey,
    as_json,
    attempt_of,
    service_of,
)
from rescapes.server.http.middleware import spend
from rescapes.server.storage import club
from rescapes.server.storage.group_commit import patiently
from rescapes.table import entries, move_options, queries, schemas, seating, view
from rescapes.table.create import open_table
from rescapes.table.records import record_of

router = APIRouter()


@router.get("/games")
def list_games(request: Request) -> schemas.Catalogue:
    return view.catalogue(request.app.state.address, service_of(request).catalogue.names)


@router.post("/shelf")
def list_tables(body: schemas.ShelfRequest, request: Request) -> list[schemas.Summary]:
    """Those of the given tables that still exist."""
    summaries = []
    for table in service_of(request).repository.some(body.ids):
        with suppress(ValidationError):
            summaries.append(view.summary(table))
    return summaries


@router.post("/tables", status_code=201)
async def create_table(
    body: schemas.NewTable, request: Request, idempotency_key: IdempotencyKey = None
) -> schemas.Key:
    service, attempt = service_of(request), await attempt_of(request, idempotency_key)
    key = schemas.Key(id=attempt.secret("id")[:16], token=attempt.secret("token"))
    made = await run_in_threadpool(service.repository.some, [key.id]) if attempt.receipt else []
    if made:
        [table] = made  # A repeat isn't counted against the limit.
    else:
        spend(request.app.state.new_tables, request.scope)
        table, first = await run_in_threadpool(
            open_table, body, service.catalogue, key, time.time()
        )
        await patiently(service.repository.add, table, first)
        service.scheduler.wake(table)
    if body.member and body.record is None and club.may_be_entered(table):
        await patiently(club.enter, service.repository, table, body.member)
    return key


@router.get("/tables/{id}", response_model=schemas.TableView)
async def get_table(id: str, request: Request) -> Response:
    return as_json(await service_of(request).show(id))


@router.delete("/tables/{id}", status_code=204)
async def delete_table(caller: AnyCaller) -> None:
    """With its moves, names and chat, even if its game is damaged."""
    people = await run_in_threadpool(caller.service.repository.people, caller.id)
    seating.require_host(people, caller.credential.person(people))
    await caller.service.delete(caller.id)


@router.get("/tables/{id}/log")
def get_log(visit: AnyVisit) -> list[schemas.Message]:
    return queries.log(visit.history())


@router.get("/tables/{id}/entries")
def get_entries(visit: AnyVisit) -> list[schemas.PastEntry]:
    return entries.so_far(visit.table, visit.history())


@router.get("/tables/{id}/why")
def explain_pick(
    visit: AnyVisit, picks: Annotated[list[schemas.Word], Query(max_length=20)]
) -> schemas.Message:
    """Why the last pick is unavailable after the others."""
    return schemas.Message.of(move_options.why_not(visit.table.state(), picks))


@router.get(
    "/tables/{id}/record", response_class=Response, responses={200: {"content": {"text/plain": {}}}}
)
def get_record(
    visit: AnyVisit, moves: Annotated[int | None, Query(ge=0, lt=2**31)] = None
) -> Response:
    """`moves` keeps only the first so many, draws included."""
    record = record_of(visit.table, visit.history(), moves)
    return PlainTextResponse(record.text())
