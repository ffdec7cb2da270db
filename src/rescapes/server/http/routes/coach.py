"""Hints, risks, reviews, and deals to play again."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response
from starlette.concurrency import run_in_threadpool

from rescapes.coach.review import Reviewer
from rescapes.server.http.dependencies import AnyCaller, AnyVisit, SeatedVisit, Visit, service_of
from rescapes.server.http.middleware import spend
from rescapes.server.runtime.coach_pool import CoachPool
from rescapes.server.storage import club
from rescapes.server.storage.group_commit import patiently
from rescapes.table import queries, schemas
from rescapes.table.coach_schemas import Deal, GameReview, Hint, Moment, RiskMap, SetCoach

router = APIRouter()

WithExpert = Annotated[bool, Query(description="Has the expert play the deal too.")]

_UNFINISHED = {"model": GameReview, "description": "The analysis is under way: ask again."}


def coach_pool(request: Request) -> CoachPool:
    spend(request.app.state.coach_calls, request.scope)
    return service_of(request).coach_pool


async def ask_coach(visit: Visit) -> None:
    queries.require_coach(visit.table)
    if club.may_be_entered(visit.table) and not visit.table.is_over:
        await patiently(club.mark, visit.service.repository, visit.table.id, "hints")


@router.put("/tables/{id}/coach", response_model=schemas.TableView)
async def set_coach(caller: AnyCaller, body: SetCoach) -> Response:
    return await caller.show(body)


@router.get("/tables/{id}/hint")
async def get_hint(visit: SeatedVisit, request: Request) -> Hint:
    await ask_coach(visit)
    return await coach_pool(request).hint(visit.table)


@router.get("/tables/{id}/risks")
async def get_risks(visit: AnyVisit, request: Request) -> RiskMap:
    await ask_coach(visit)
    return await coach_pool(request).risks(visit.table)


@router.get("/tables/{id}/review", responses={202: _UNFINISHED})
async def get_review(
    visit: AnyVisit, request: Request, reply: Response, seat: Annotated[int, Query(ge=0, le=9)] = 0
) -> GameReview:
    """`seat` matters only among rivals."""
    table, pool = visit.table, visit.service.coach_pool
    await ask_coach(visit)
    key = table.id, table.version, 0 if table.state().box.cooperative else seat
    if not pool.is_reviewing(key):
        coach_pool(request)
        game = await run_in_threadpool(lambda: table.replay(visit.history()))
        pool.begin_review(key, await run_in_threadpool(Reviewer, game, seat), len(game.history))
    review = pool.review(key)
    reply.status_code = 200 if review.progress == 1 else 202
    return review


@router.get("/tables/{id}/moments/{moves}")
def get_moment(visit: AnyVisit, moves: Annotated[int, Path(ge=0, lt=2**31)]) -> Moment:
    """The table after so many moves, draws included."""
    return queries.moment(visit.table, visit.history(), moves)


@router.get("/tables/{id}/deal")
async def get_deal(visit: AnyVisit, request: Request, expert: WithExpert = False) -> Deal:
    """Once the game is over, if it was dealt from a seed since its start."""
    start, seed = queries.deal(visit.table)
    return await coach_pool(request).deal(start, seed, expert)


@router.get("/daily/{game}")
async def get_deal_of_the_day(
    game: schemas.Word, day: date, request: Request, expert: WithExpert = False
) -> Deal:
    start, seed = queries.deal_of_the_day(game, day)
    return await coach_pool(request).deal(start, seed, expert)
