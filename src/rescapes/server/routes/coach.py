"""Hints, risks, reviews, and deals to play again."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response
from starlette.concurrency import run_in_threadpool

from rescapes import games
from rescapes.coach import deals
from rescapes.coach.review import Reviewer
from rescapes.core.questions import play_and_tell
from rescapes.play.game import Game
from rescapes.server import lineups, schemas, seating
from rescapes.server.coach_schemas import Deal, GameReview, Hint, Moment, RiskMap, SetCoach
from rescapes.server.coaching import Coaching
from rescapes.server.errors import Refused, Trouble
from rescapes.server.guards import spend
from rescapes.server.routes.given import AnyVisit, SeatedVisit, Visit, host_of
from rescapes.server.table import Table

router = APIRouter()

WithExpert = Annotated[bool, Query(description="Has the expert play the deal too.")]

_UNFINISHED = {"model": GameReview, "description": "The analysis is under way: ask again."}


def _coaching(request: Request, table: Table | None = None) -> Coaching:
    if table is not None and not (table.people.coach or table.is_over):
        raise Refused(Trouble.COACH_OFF)
    spend(request.app.state.coach_calls, request.scope)
    return host_of(request).coaching


def _game(visit: Visit) -> Game:
    return visit.table.replay(visit.host.store.steps(visit.table))


@router.put("/tables/{id}/coach", response_model=schemas.TableView)
async def set_coach(visit: SeatedVisit, body: SetCoach) -> Response:
    def switch(table: Table) -> None:
        seating.require_host(table.people, visit.person)
        table.people.coach = body.coach

    return await visit.change(switch)


@router.get("/tables/{id}/hint")
async def get_hint(visit: SeatedVisit, request: Request) -> Hint:
    table = visit.table
    return await _coaching(request, table).hint(table.id, table.state(), table.version)


@router.get("/tables/{id}/risks")
async def get_risks(visit: AnyVisit, request: Request) -> RiskMap:
    table = visit.table
    return await _coaching(request, table).risks(table.id, table.state(), table.version)


@router.get("/tables/{id}/review", responses={202: _UNFINISHED})
async def get_review(
    visit: AnyVisit, request: Request, reply: Response, seat: Annotated[int, Query(ge=0, le=9)] = 0
) -> GameReview:
    """`seat` matters only among rivals."""
    table, coaching = visit.table, host_of(request).coaching
    key = table.id, table.version, 0 if table.state().box.cooperative else seat
    if not coaching.is_reviewing(key) or not (table.people.coach or table.is_over):
        _coaching(request, table)
        game = await run_in_threadpool(_game, visit)
        coaching.begin_review(key, await run_in_threadpool(Reviewer, game, seat), len(game.history))
    review = coaching.review(key)
    reply.status_code = 200 if review.progress == 1 else 202
    return review


@router.get("/tables/{id}/moments/{moves}")
def get_moment(visit: AnyVisit, moves: Annotated[int, Path(ge=0, lt=2**31)]) -> Moment:
    """The table after so many moves, draws included."""
    steps = visit.host.store.steps(visit.table)
    game = visit.table.replay(steps)
    state = game.start
    log = list(map(schemas.Message.of, play_and_tell(state, game.history[:moves])))
    return Moment(
        position=state.position(),
        facts=state.box.guide.facts(state),
        log=log,
        lineups=lineups.without_remarks(visit.table, steps),
    )


@router.get("/tables/{id}/deal")
async def get_deal(visit: AnyVisit, request: Request, expert: WithExpert = False) -> Deal:
    """Once the game is over, if it was dealt from a seed since its start."""
    table, seed = visit.table, visit.table.visible_seed()
    if seed is None or not (table.is_over and table.setting.dealt):
        raise Refused(Trouble.NO_DEAL)
    start = table.state().box.new_state(table.setting.options)
    return await _coaching(request).deal(start, int(seed), expert)


@router.get("/daily/{game}")
async def get_deal_of_the_day(
    game: schemas.Word, day: date, request: Request, expert: WithExpert = False
) -> Deal:
    if not games.box(game).cooperative:
        raise Refused(Trouble.NO_DEAL)
    start, seed = deals.of_the_day(game, day)
    return await _coaching(request).deal(start, seed, expert)
