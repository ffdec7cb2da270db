"""Puzzles, tries, rollouts, the position editor, and the club's results."""

from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from fastapi.responses import PlainTextResponse
from starlette.concurrency import run_in_threadpool

from rescapes import games
from rescapes.school.puzzles import puzzles_json
from rescapes.server.http.dependencies import AnyVisit, SeatedVisit, as_json, service_of
from rescapes.server.http.routes.coach import ask_coach, coach_pool
from rescapes.server.storage import club
from rescapes.table import editing, school
from rescapes.table.create import check_nesting
from rescapes.table.errors import Refused, Trouble
from rescapes.table.limits import MAX_NESTING
from rescapes.table.records import record_of
from rescapes.table.schemas import Word
from rescapes.table.school_schemas import (
    ClubRequest,
    ClubResult,
    Edited,
    EditRequest,
    Puzzle,
    RolloutProgress,
    RolloutRequest,
    Try,
    Verdict,
)

router = APIRouter()


@router.get("/puzzles/{game}", response_model=list[Puzzle])
def list_puzzles(game: Word) -> Response:
    return as_json(puzzles_json(games.box(game).name))


@router.post("/tables/{id}/verdict")
async def judge_try(visit: SeatedVisit, body: Try, request: Request) -> Verdict:
    """Changes nothing."""
    await ask_coach(visit)
    pool = coach_pool(request)
    tried = await run_in_threadpool(
        lambda: school.attempt(visit.table, visit.history(), body, visit.person)
    )
    return await pool.verdict(visit.table, tried)


@router.post("/tables/{id}/rollout")
async def roll_out(visit: AnyVisit, body: RolloutRequest, request: Request) -> RolloutProgress:
    """Send the same request again until it has played all its games."""
    await ask_coach(visit)
    return await coach_pool(request).rollout(visit.table, body, visit.history)


@router.post("/positions")
def edit_position(body: EditRequest) -> Edited:
    """Stores nothing. An edit that the rules forbid is refused."""
    return editing.edit(body)


@router.post("/club")
def list_results(body: ClubRequest, request: Request) -> list[ClubResult]:
    """The finished first tries at a deal, the best first."""
    check_nesting(body.options, MAX_NESTING - 1)
    box = games.box(body.game)
    deal = club.deal_key(box.name, box.write_options(box.new_state(body.options)), body.seed)
    return club.results(service_of(request).repository, deal, body.member)


@router.get(
    "/tables/{id}/club/{number}",
    response_class=Response,
    responses={200: {"content": {"text/plain": {}}}},
)
def get_club_record(visit: SeatedVisit, number: Annotated[int, Path(ge=0, lt=2**31)]) -> Response:
    """Another's game on the same deal, for whoever has played this one to its end."""
    repository = visit.service.repository
    if visit.table.progress.outcome is None or not visit.table.setting.dealt:
        raise Refused(Trouble.PLAY_IT_FIRST)
    other = club.finished_table(repository, club.deal_of(visit.table), number)
    return PlainTextResponse(record_of(other, repository.steps(other)).text())
