"""Imagined futures. Their draws come from the bot's own dice, never from the table's dealer."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.bots.search.beam import Line, Search, chance_of, log_odds
from rescapes.bots.search.heuristics import POINTLESS, Heuristics, hash_combine
from rescapes.core.engine.state import State
from rescapes.core.primitives.bits import NONE
from rescapes.core.primitives.moves import CONTINUE, END, Moves, is_closing, pack, verb_of
from rescapes.core.queries import win_share

_MOST_DECKS: Final = 8
# The network's own opinion of a plan counts for this many futures.
_OPINION: Final = 3.0
_FUTURES_FOR_DOOM: Final = 24


@mypyc_attr(acyclic=True)
class Dice:
    """One run of luck for each deck, so that plans which draw differently still meet the same."""

    def __init__(self, seed: i64) -> None:
        self._last = vec[i64](
            [hash_combine(hash_combine(seed, deck), 0) for deck in range(_MOST_DECKS)]
        )

    def deal(self, state: State) -> None:
        while state.drawing != NONE:
            luck = hash_combine(hash_combine(self._last[state.drawing], 0), 0)
            self._last[state.drawing] = luck
            state.apply(state.pick_draw(luck >> 5))


def one_turn_on(search: Search, plan: Line, seat: i64, turn: i64, dice: Dice, width: i64) -> float:
    """The chance of winning once the draws are made and the side's next actions played."""
    state = plan.played()
    while True:
        dice.deal(state)
        if state.outcome is not None:
            return win_share(state, seat)
        line = search.lines(state, width)[0]
        is_ours = state.active == seat  # A rival may have no actions left to play.
        if search.is_team:
            is_ours = line.is_open and not state.at_window
        if is_ours and state.turn > turn:
            return chance_of(line.value)
        state = line.played()


def compare(
    search: Search, root: State, plans: list[Line], seed: i64, width: i64, positions: i64
) -> list[Line]:
    """The plans, best first, after trying them on the same futures. Each round drops half."""
    sums = {plan: _OPINION * chance_of(plan.value) for plan in plans}
    rounds: i64 = (len(plans) - 1).bit_length()
    futures: i64 = 0
    dropped: list[Line] = []
    while len(plans) > 1:
        limit = search.positions + positions // rounds
        # Games about to end cost no positions, hence the second bound.
        most = futures + positions // 100
        while search.positions < limit and futures < most:
            for plan in plans:
                dice = Dice(hash_combine(seed, futures))
                sums[plan] += one_turn_on(search, plan, root.active, root.turn, dice, width)
            futures += 1
        scores = {
            plan: log_odds(sums[plan] / (float(futures) + _OPINION)) + plan.score - plan.value
            for plan in plans
        }
        plans = sorted(plans, key=scores.__getitem__, reverse=True)
        half = (len(plans) + 1) // 2
        plans, dropped = plans[:half], plans[half:] + dropped
    return plans + dropped


def is_doomed(plan: Line, turn: i64, seed: i64) -> bool:
    """Whether a team that played no card lost before its next turn in every future tried."""
    moves = Moves()
    for future in range(_FUTURES_FOR_DOOM):
        state, dice = plan.played(), Dice(hash_combine(seed, future))
        dice.deal(state)
        while state.outcome is None and state.turn == turn:
            state.apply(least_move(state, moves))
            dice.deal(state)
        outcome = state.outcome
        if outcome is None or outcome.winners:
            return False
    return True


def luck(search: Search, plan: Line, seed: i64, samples: i64) -> float:
    """The chance of winning that `Dice(seed)` adds to a team's plan, compared with other dice."""
    moves = Moves()
    futures: list[State] = []
    for future in range(samples + 1):
        state, dice = plan.played(), Dice(hash_combine(seed, future) if future else seed)
        dice.deal(state)
        while state.outcome is None and state.turn == plan.state.turn:
            state.apply(_plain_move(search.heuristics, state, moves))
            dice.deal(state)
        futures.append(state)
    chances = [chance_of(value) for value in search.appraise(plan.state, futures)]
    return chances[0] - sum(chances[1:]) / float(samples)


def _plain_move(heuristics: Heuristics, state: State, moves: Moves) -> i64:
    """Like `least_move`, but a forced choice is a sensible one."""
    least = least_move(state, moves)
    if state.at_window:
        obvious_move = heuristics.obvious_move(state)
        return least if obvious_move == NONE else obvious_move
    heuristics.prepare(state)
    for index in range(moves.size - 1, -1, -1):
        move = moves.items[index]
        if is_closing(move) or heuristics.classify(state, move) != POINTLESS:
            return move
    return least


def least_move(state: State, moves: Moves) -> i64:
    """Games list special cards first, so the last move is an ordinary one."""
    if state.at_window:
        return pack(CONTINUE, state.awaited)
    moves.clear()
    state.list_moves(moves)
    for index in range(moves.size):
        if verb_of(moves.items[index]) in (END, CONTINUE):
            return moves.items[index]
    return moves.items[moves.size - 1]
