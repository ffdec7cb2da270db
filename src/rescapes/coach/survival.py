"""How often a team's plan gets through the rest of its turn."""

from itertools import takewhile
from statistics import fmean

from rescapes.bots.lookahead import Lines
from rescapes.bots.search.beam import Line, Search
from rescapes.bots.search.rollouts import Dice, loses_if_idle
from rescapes.core.primitives.moves import Moves
from rescapes.core.queries import is_lost

_POSITIONS_A_FUTURE = 13  # For the searches, which are long only where actions are left.


def survival(search: Search, plan: Line, turn: int, lines: Lines, futures: int) -> float:
    """Never 0, which is kept for a proof. Doing nothing is quick, so only its losses are searched.

    A special card, or an action that is left, may still save the team in those.
    """
    moves = Moves()

    def fatal_among(tried: range) -> list[int]:
        return [future for future in tried if loses_if_idle(plan, turn, Dice(future), moves)]

    # Most plans risk nothing, and are spared the second half.
    fatal = fatal_among(range(futures // 2))
    if not fatal:
        return 1.0
    fatal += fatal_among(range(futures // 2, futures))
    limit = search.positions + _POSITIONS_A_FUTURE * futures
    searched = takewhile(lambda _: search.positions < limit, fatal)
    lost = fmean(_loses_at_best(plan, turn, Dice(future), lines) for future in searched)
    return 1 - len(fatal) * lost / (futures + 1)


def _loses_at_best(plan: Line, turn: int, dice: Dice, lines: Lines) -> bool:
    state = plan.played()
    dice.deal(state)
    while state.outcome is None and state.turn == turn:
        state = lines(state)[0].played()
        dice.deal(state)
    return is_lost(state)
