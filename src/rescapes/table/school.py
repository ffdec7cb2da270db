"""The school's answers, as the browser wants them. A worker runs those that are slow."""

from typing import NamedTuple

from rescapes.coach import rollouts
from rescapes.coach.advice import texts
from rescapes.coach.review import Run, last_run
from rescapes.core.errors import IllegalMove, Problem
from rescapes.play.game import Game
from rescapes.school.goals import Goal
from rescapes.school.verdicts import judge
from rescapes.table.coaching import planned
from rescapes.table.errors import Refused, Trouble
from rescapes.table.model import Step, Table
from rescapes.table.schemas import Message
from rescapes.table.school_schemas import RolledOut, RolloutProgress, RolloutRequest, Try, Verdict

# Games a request, for all its plans together: about half a second.
_GAMES_AT_ONCE = 24


class Attempt(NamedTuple):
    run: Run
    solution: list[int] | None
    goal: Goal | None
    undos: int


def attempt(table: Table, history: list[Step], request: Try, person: int) -> Attempt:
    """The plan that the request's moves would complete."""
    if request.version != table.version:
        raise Refused(Trouble.STALE_VERSION, version=table.version)
    game = table.replay(history)
    played = len(game.history)
    for move in rollouts.checked_plan(game.state, request.moves):
        game.apply(move)
    if (run := last_run(game)) is None:
        raise IllegalMove(Problem.NOT_NOW)
    undos = 0
    for step in reversed(history):
        if (played := played - len(step.moves)) >= run.number:
            undos += table.people.current(step.person) == person
    solution = request.solution and rollouts.checked_plan(run.state, request.solution)
    goal = request.goal and Goal(request.goal.kind, request.goal.number)
    return Attempt(run, solution, goal, undos)  # type: ignore[arg-type]


def verdict(tried: Attempt) -> Verdict:
    found, start = judge(tried.run, tried.solution, tried.goal), tried.run.state
    return Verdict(
        right=found.is_right,
        at=tried.run.number,
        played=texts(start, tried.run.moves),
        cost=found.cost,
        risk=found.risk,
        better=planned(start, texts(start, found.better)),
        reasons=list(map(Message.of, found.reasons)),
        undos=tried.undos,
    )


def rollout_key(table: Table, request: RolloutRequest) -> tuple[str, int, str]:
    return table.id, table.version, request.model_dump_json()


def begin_rollout(table: Table, history: list[Step], request: RolloutRequest) -> rollouts.Rollouts:
    whole = table.replay(history)
    game = Game(whole.start)
    for move in whole.history[: request.at]:
        game.apply(move)
    return rollouts.begin(game.state, request.plans)


def extend_rollout(so_far: rollouts.Rollouts, games: int) -> rollouts.Rollouts:
    return so_far.extended(min(games - so_far.games, _GAMES_AT_ONCE // len(so_far.plans)))


def rollout_progress(so_far: rollouts.Rollouts) -> RolloutProgress:
    results = [RolledOut.model_validate(result._asdict()) for result in so_far.results()]
    return RolloutProgress(games=so_far.games, results=results)
