"""Compares plans by playing on from each of them, in the same imagined futures."""

import math
from collections.abc import Callable
from functools import partial

from rescapes.bots.config import Level
from rescapes.bots.search.beam import Line, Search, chance_of, log_odds
from rescapes.bots.search.heuristics import hash_combine
from rescapes.bots.search.rollouts import Dice
from rescapes.core.engine.state import State
from rescapes.core.queries import win_share

Lines = Callable[[State], list[Line]]

# A narrow beam misses many wins, and would think less of the plans that prepare them.
_WINNING_WIDTH = 16


def quick_lines(search: Search, state: State, width: int) -> list[Line]:
    if search.is_team and not state.at_window:
        search.heuristics.begin_search(state)  # Or `may_win` would read the last search's notes.
        if search.heuristics.may_win(state):
            width = max(width, _WINNING_WIDTH)
    return search.lines(state, width)


def turns_on(
    search: Search, root: State, plan: Line, dice: Dice, turns: int, lines: Lines
) -> float:
    """The chance of winning once the side has played its actions in so many more turns."""
    state, seat, turn = plan.played(), root.active, root.turn
    while True:
        dice.deal(state)
        if state.outcome is not None:
            return win_share(state, seat)
        line = lines(state)[0]
        is_ours = state.active == seat  # A rival may have no actions left to play.
        if search.is_team:
            is_ours = line.is_open and not state.at_window
        if is_ours and state.turn > turn:
            turn, turns = state.turn, turns - 1
            if not turns:
                return chance_of(line.value)
        state = line.played()


def stakes(plan: Line) -> float:
    """From 1 in an even game to 0 in a decided one, which needs less thought."""
    chance = chance_of(plan.value)
    return float((4 * chance * (1 - chance)) ** 0.5)


def compare(search: Search, root: State, plans: list[Line], seed: int, level: Level) -> list[Line]:
    """The plans, best first, by successive halving. Later rounds look further ahead."""
    sums = {plan: level.opinion * chance_of(plan.value) for plan in plans}
    share = math.ceil(level.positions * stakes(plans[0]) / (level.plans - 1).bit_length())
    lines = partial(quick_lines, search, width=level.quick_width)
    futures, rounds = 0, 0
    dropped: list[Line] = []
    while len(plans) > 1:
        rounds += 1
        turns = min(rounds + (len(sums) < level.plans // 2), level.turns)
        # Games about to end cost no positions, hence the second bound.
        limit, most = search.positions + share, futures + share / 50
        while search.positions < limit and futures < most:
            for plan in plans:
                dice = Dice(hash_combine(seed, futures))
                sums[plan] += turns_on(search, root, plan, dice, turns, lines)
            futures += 1
        scores = {plan: _score(plan, sums[plan], futures, level.opinion) for plan in plans}
        plans = sorted(plans, key=scores.__getitem__, reverse=True)
        least = scores[plans[0]] - level.doubt / rounds**0.5
        kept = sum(scores[plan] >= least for plan in plans[: (len(plans) + 1) // 2])
        plans, dropped = plans[:kept], plans[kept:] + dropped
    return plans + dropped


def _score(plan: Line, total: float, futures: int, opinion: float) -> float:
    """The heuristic value fades with the network's opinion. The moves keep their cost."""
    heuristic = plan.score - plan.value + plan.move_cost
    weight = futures + opinion
    return log_odds(total / weight) + heuristic * opinion / weight - plan.move_cost
