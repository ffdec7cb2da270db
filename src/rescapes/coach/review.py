"""Goes through a game again, and tells what its decisions cost from what its draws did."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from typing import NamedTuple

from rescapes.coach.advice import explain, texts
from rescapes.coach.lore import Reason
from rescapes.core.errors import BadOptions, Problem
from rescapes.core.moves import CONTINUE, END, verb_of
from rescapes.core.questions import after, win_share
from rescapes.core.state import State
from rescapes.play.game import Game

_FUTURES = 12
_COSTLIEST = 3
# Below this, the coach can't tell two plans apart.
_NOISE = 0.02


@dataclass(frozen=True)
class Decision:
    """Moves from one draw to the next. `win_chance - cost + luck` is the next one's chance."""

    index: int  # Of its first move, in the game's history.
    turn: int
    seat: int
    played: list[str]
    better: list[str]  # Empty if nothing was.
    win_chance: float
    cost: float
    luck: float = 0.0  # The draws that followed, and any rivals' moves.


class Mistake(NamedTuple):
    decision: Decision
    reasons: list[Reason]  # For the better plan.


@dataclass(frozen=True)
class Review:
    seat: int | None  # Whose chances these are. None for a team.
    decisions: list[Decision]
    costliest: list[Mistake]
    final_chance: float | None  # None if the game isn't over.


class Run(NamedTuple):
    number: int  # Of its first move.
    state: State
    moves: list[int]


class Reviewer:
    """Works one decision at a time, so that progress can be shown and the work shared."""

    def __init__(self, game: Game, seat: int = 0) -> None:
        state = game.state
        if not 0 <= seat < state.players:
            raise BadOptions(Problem.NO_SUCH_SEAT, seat=f"p{seat + 1}", players=state.players)
        self._end = state.copy()
        self._seat = None if state.box.cooperative else seat
        self.runs = [run for run in _runs(game) if self._seat in (None, run.state.active)]

    def review(self, decisions: list[Decision | None]) -> Review:
        """Given what `weigh` made of each run."""
        made = [decision for decision in decisions if decision is not None]
        final = None if self._end.outcome is None else win_share(self._end, self._seat or 0)
        chances = [*(decision.win_chance for decision in made[1:]), final]
        made = [
            decision if then is None else replace(decision, luck=then - _left_by(decision))
            for decision, then in zip(made, chances, strict=False)
        ]
        worst = sorted((d for d in made if d.better), key=lambda d: -d.cost)[:_COSTLIEST]
        states = {run.number: run.state for run in self.runs}
        costliest = [_mistake(decision, states[decision.index]) for decision in worst]
        return Review(self._seat, made, costliest, final)


def review(game: Game, seat: int = 0) -> Review:
    """`seat` matters only among rivals."""
    reviewer = Reviewer(game, seat)
    return reviewer.review([weigh(run) for run in reviewer.runs])


def weigh(run: Run) -> Decision | None:
    """None for a window where nothing was played, nor worth playing."""
    from rescapes.coach.judge import Judge  # NumPy is slow to import.

    state, played = run.state, run.moves
    judge = Judge(state.box.name)
    idea = judge.ideas(state, 1)[0]
    if idea == played and verb_of(idea[0]) == CONTINUE:
        return None
    if reduce(after, idea, state) == reduce(after, played, state):
        chance, cost = judge.rate(state, [played], 0)[0].win_chance, 0.0
    else:
        best, other = judge.rate(state, [played, idea], _FUTURES)
        chance, gap = best.win_chance, best.win_chance - other.win_chance
        cost = gap if best.moves == idea and gap >= _NOISE else 0.0
    better = texts(state, idea) if cost else []
    return Decision(
        run.number, state.turn, state.awaited, texts(state, played), better, chance, cost
    )


def _runs(game: Game) -> Iterator[Run]:
    """The moves that a plan would cover. One that the record leaves unfinished isn't judged."""
    state = game.start.copy()
    run: Run | None = None
    for number, move in enumerate(game.history):
        if run is None and not state.is_chance:
            run = Run(number, state.copy(), [])
        state.apply(move)
        if run is not None:
            run.moves.append(move)
            has_passed = (state.turn, state.active) != (run.state.turn, run.state.active)
            if state.to_act is None or has_passed or verb_of(move) in (END, CONTINUE):
                yield run
                run = None


def _mistake(decision: Decision, state: State) -> Mistake:
    return Mistake(decision, explain(state, [state.parse(text) for text in decision.better]))


def _left_by(decision: Decision) -> float:
    return decision.win_chance - decision.cost
