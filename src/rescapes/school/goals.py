"""What a puzzle asks for. Any moves that achieve it are right."""

from typing import Literal, NamedTuple

from rescapes.coach.explainer import explainer_for
from rescapes.coach.risks import DEFEAT
from rescapes.core.engine.state import State
from rescapes.core.queries import is_lost, win_share
from rescapes.core.unwinnable import why_unwinnable

GoalKind = Literal["win", "survive", "advance"]


class Goal(NamedTuple):
    """Win; leave this turn's draws no way to lose; or gain `number` treasures, parts and so on."""

    kind: GoalKind
    number: int = 0

    def is_reached(self, start: State, end: State) -> bool:
        if has_won(start, end):
            return True
        if self.kind == "survive":
            return risk_of_defeat(start, end) == 0
        return self.kind == "advance" and not is_lost(end) and gained(start, end) >= self.number


def has_won(start: State, end: State) -> bool:
    """Among rivals, it is enough that none of them can win any more."""
    if end.outcome is not None or start.box.cooperative:
        return win_share(end, start.active) == 1
    return all(why_unwinnable(end, seat) for seat in range(end.players) if seat != start.active)


def gained(start: State, end: State) -> int:
    goals = explainer_for(start.box.name).goals
    return goals(end, start.active) - goals(start, start.active)


def risk_of_defeat(start: State, end: State) -> float:
    """Before the next turn, if nobody acts any more."""
    if end.outcome is not None:
        return float(is_lost(end))
    return explainer_for(start.box.name).risks(end, start.turn).chances.get(DEFEAT, 0.0)
