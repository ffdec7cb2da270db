"""Goes through a game again, and tells what its decisions cost from what its draws did."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from rescapes.coach.advice import texts, unwinnable
from rescapes.coach.calibration import is_measured
from rescapes.coach.explainer import Reason
from rescapes.coach.findings import Decision, Mistake, Review
from rescapes.coach.grades import grade, kind_of_mistake
from rescapes.coach.reasons import NOISE, Other, PlanComparer
from rescapes.core.engine.state import State
from rescapes.core.errors import BadOptions, Problem
from rescapes.core.primitives.moves import CONTINUE, verb_of
from rescapes.core.queries import after, ends_plan, win_share
from rescapes.play.game import Game

_FUTURES = 12
_COSTLIEST = 3


class Run(NamedTuple):
    number: int  # Of its first move.
    state: State
    moves: list[int]
    unwinnable: Reason | None = None  # Already before them.


class Weighed(NamedTuple):
    run: Run
    better: list[int]
    win_chance: float
    cost: float
    unwinnable: Reason | None


class Reviewer:
    """Works one decision at a time, so that progress can be shown and the work shared."""

    def __init__(self, game: Game, seat: int = 0) -> None:
        state = game.state
        if not 0 <= seat < state.players:
            raise BadOptions(Problem.NO_SUCH_SEAT, seat=f"p{seat + 1}", players=state.players)
        self._end = state.copy()
        self._seat = None if state.box.cooperative else seat
        self.runs = [run for run in _runs(game) if self._seat in (None, run.state.active)]

    def review(self, weighed: list[Weighed | None]) -> Review:
        """Given what `weigh` made of each run."""
        made = [each for each in weighed if each is not None]
        final = None if self._end.outcome is None else win_share(self._end, self._seat or 0)
        following = [*(each.win_chance for each in made[1:]), final]
        measured = is_measured(self._end)
        decisions = {
            each.run.number: _decision(each, then, measured)
            for each, then in zip(made, following, strict=False)
        }
        mistakes = sorted((each for each in made if each.better), key=lambda each: -each.cost)
        worst = mistakes[:_COSTLIEST]
        if thrown := [each for each in mistakes[_COSTLIEST:] if each.unwinnable]:
            worst[-1] = thrown[0]  # However little was left to lose by then.
        costliest = [Mistake(decisions[each.run.number], reasons_for(each)) for each in worst]
        listed = list(decisions.values())
        whole = grade(listed)
        grades = [
            grade(listed, seat) if self._seat is None else whole if seat == self._seat else None
            for seat in range(self._end.players)
        ]
        return Review(self._seat, listed, costliest, final, whole, grades)


def review(game: Game, seat: int = 0) -> Review:
    """`seat` matters only among rivals."""
    reviewer = Reviewer(game, seat)
    return reviewer.review([weigh(run) for run in reviewer.runs])


def weigh(run: Run, better: list[int] | None = None) -> Weighed | None:
    """Against `better`, or the expert's plan. None for a window with nothing worth playing."""
    from rescapes.coach.win_chance import WinChance  # NumPy is slow to import.

    state, played = run.state, run.moves
    is_idle = verb_of(played[0]) == CONTINUE
    if run.unwinnable:
        return None if is_idle else Weighed(run, [], 0.0, 0.0, run.unwinnable)
    estimator, end = WinChance(state.box.name), reduce(after, played, state)
    idea, obstacle = better or estimator.ideas(state, 1)[0], unwinnable(end, state.active)
    if is_idle and idea == played:
        return None
    if reduce(after, idea, state) == end:
        chance, cost = estimator.rate(state, [played], 0)[0].win_chance, 0.0
    else:
        best, other = estimator.rate(state, [played, idea], _FUTURES)
        chance, gap = best.win_chance, best.win_chance - other.win_chance
        cost = gap if best.moves == idea and (gap >= NOISE or obstacle) else 0.0
    return Weighed(run, idea if cost else [], chance, cost, obstacle)


def last_run(game: Game) -> Run | None:
    """The plan that the game's last move has just ended, if it has."""
    runs = [run for run in _runs(game) if run.number + len(run.moves) == len(game.history)]
    return runs[0] if runs else None


def _runs(game: Game) -> Iterator[Run]:
    """The moves that a plan would cover. One that the record leaves unfinished isn't judged."""
    state = game.start.copy()
    run: Run | None = None
    proofs: dict[int, Reason | None] = {}  # By side. A game once lost stays so.
    for number, move in enumerate(game.history):
        side = 0 if state.box.cooperative else state.active
        proofs[side] = unwinnable(state, side) or proofs.get(side)
        if run is None and not state.is_chance:
            run = Run(number, state.copy(), [], proofs[side])
        state.apply(move)
        if run is not None:
            run.moves.append(move)
            if ends_plan(run.state, move, state):
                yield run
                run = None


def reasons_for(mistake: Weighed) -> list[Reason]:
    run = mistake.run
    return PlanComparer(run.state).for_best(
        mistake.better, run.moves, Other.AS_PLAYED, mistake.cost
    )


def _decision(weighed: Weighed, next_chance: float | None, is_stated: bool) -> Decision:
    run, better, chance, cost, obstacle = weighed
    luck = 0.0 if next_chance is None else next_chance - (chance - cost)
    return Decision(
        index=run.number,
        turn=run.state.turn,
        seat=run.state.awaited,
        played=texts(run.state, run.moves),
        better=texts(run.state, better),
        win_chance=chance if is_stated else None,
        cost=cost if is_stated else None,
        luck=luck if is_stated else None,
        unwinnable=obstacle,
        kind=kind_of_mistake(run.state, run.moves, better) if better else None,
    )
