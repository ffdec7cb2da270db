"""How often a team's plan gets through the rest of its turn."""

from collections.abc import Callable
from itertools import takewhile
from statistics import fmean

from rescapes.bots.lookahead import Lines
from rescapes.bots.search.beam import Line, Search
from rescapes.bots.search.rollouts import Dice, least_move
from rescapes.core.engine.state import State
from rescapes.core.primitives.moves import Moves
from rescapes.core.queries import after, is_lost

_POSITIONS_A_FUTURE = 13  # For the searches, which are long only where actions are left.


def survival(search: Search, plan: Line, turn: int, lines: Lines, futures: int) -> float:
    """Never 0, which is kept for a proof. Doing nothing is quick, so only its losses are searched.

    A special card, or an action that is left, may still save the team in those.
    """
    moves = Moves()

    def is_fatal(future: int, step: Callable[[State], State]) -> bool:
        state, dice = plan.played(), Dice(future)
        dice.deal(state)
        while state.outcome is None and state.turn == turn:
            dice.deal(state := step(state))
        return is_lost(state)

    def idle(state: State) -> State:
        return after(state, least_move(state, moves))

    # Most plans risk nothing, and are spared the second half.
    fatal = [future for future in range(futures // 2) if is_fatal(future, idle)]
    if not fatal:
        return 1.0
    fatal += [future for future in range(futures // 2, futures) if is_fatal(future, idle)]
    limit = search.positions + _POSITIONS_A_FUTURE * futures
    tried = takewhile(lambda _: search.positions < limit, fatal)
    lost = fmean(is_fatal(future, lambda state: lines(state)[0].played()) for future in tried)
    return 1 - len(fatal) * lost / (futures + 1)
