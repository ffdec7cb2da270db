"""A hint: the chance of winning, the best plan, two others, and why."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from rescapes.coach.calibration import is_measured
from rescapes.coach.lore import Case, Reason, because, lore_for
from rescapes.coach.risks import DEFEAT, Risk, Risks
from rescapes.core.errors import Cause
from rescapes.core.questions import play_and_tell, require_decision, scene
from rescapes.core.state import State
from rescapes.core.unwinnable import why_unwinnable

_ALTERNATIVES = 2
_FUTURES = 24
_REASONS = 4


class Because(Cause):
    VICTORY = "it wins the game on turn {turn}"
    DEFEAT = "this turn's draws are {before}% to lose the game as things are, and then {after}%"


class Alternative(NamedTuple):
    plan: list[str]
    win_chance: float | None


@dataclass(frozen=True)
class Advice:
    """A plan runs as far as the next draw. Chances suppose that the expert plays on from there.

    With options that they were never measured on, chances are `None`, unless they are certain.
    """

    win_chance: float | None
    plan: list[str]
    reasons: list[Reason]
    alternatives: list[Alternative]
    risks: list[Risk]
    unwinnable: Reason | None = None  # Why no plan can win any more, if the rules prove it.


def advise(state: State) -> Advice:
    """For the seat to act: in a cooperative game, for the whole team."""
    return advice_for(state, is_hasty=False)


def advice_for(state: State, is_hasty: bool) -> Advice:
    """In haste, the search is narrower, and imagines no turn after this one."""
    from rescapes.coach.judge import Judge  # NumPy is slow to import.

    require_decision(state)
    judge, futures = Judge(state.box.name, is_hasty), 0 if is_hasty else _FUTURES
    best, *others = judge.rate(state, judge.ideas(state, 1 + _ALTERNATIVES), futures)
    dangers = lore_for(state.box.name).risks(state, state.turn)
    measured = is_measured(state)

    def stated(chance: float) -> float | None:
        return chance if measured or chance in (0, 1) else None

    return Advice(
        win_chance=stated(best.win_chance),
        plan=texts(state, best.moves),
        reasons=explain(state, best.moves, dangers),
        alternatives=[Alternative(texts(state, moves), stated(chance)) for moves, chance in others],
        risks=dangers.listed(),
        unwinnable=unwinnable(state, state.active),
    )


def unwinnable(state: State, seat: int) -> Reason | None:
    obstacle = why_unwinnable(state, seat)
    return because(obstacle.cause, **obstacle.arguments) if obstacle else None


def risks(state: State) -> list[Risk]:
    """What may happen before the next turn if nobody acts any more, the likeliest first."""
    if state.outcome is not None or not state.turn:
        return []
    return lore_for(state.box.name).risks(state, state.turn).listed()


def explain(state: State, plan: list[int], was: Risks | None = None) -> list[Reason]:
    lore, end = lore_for(state.box.name), state.copy()
    events = play_and_tell(end, plan)
    if end.outcome is not None and state.active in end.outcome.winners:
        return [because(Because.VICTORY, turn=end.turn)]
    was = was or lore.risks(state, state.turn)
    case = Case(scene(state), scene(end), events, was, lore.risks(end, state.turn))

    def reasons() -> Iterator[Reason]:
        if max((change := case.change(*DEFEAT)).values()) > 1:
            yield because(Because.DEFEAT, **change)
        yield from lore.reasons(case)

    return list(islice(reasons(), _REASONS))


def texts(state: State, moves: list[int]) -> list[str]:
    return [state.text(move) for move in moves]
