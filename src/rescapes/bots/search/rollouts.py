"""Imagined futures. Their draws come from the bot's own dice, never from the table's dealer."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.bots.search.beam import Line, Search, chance_of
from rescapes.bots.search.heuristics import POINTLESS, Heuristics, hash_combine
from rescapes.core.engine.state import State
from rescapes.core.engine.team import Team
from rescapes.core.primitives.bits import NONE, but_lowest, count, lowest
from rescapes.core.primitives.moves import CONTINUE, END, Moves, is_closing, pack, verb_of

_MOST_DECKS: Final = 8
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
            if isinstance(state, Team) and (pile := state.drawable()):
                state.apply(state.pick_draw(_luckiest(pile, luck)))
            else:
                state.apply(state.pick_draw(luck >> 5))


def _luckiest(pile: i64, luck: i64) -> i64:
    """A card's place in the pile, by MinHash: piles that differ by a card mostly give the same."""
    best: i64 = 0
    least: i64 = NONE
    for place in range(count(pile)):
        rank = hash_combine(hash_combine(luck, lowest(pile)), 0)
        if least == NONE or rank < least:
            best, least = place, rank
        pile = but_lowest(pile)
    return best


def loses_if_idle(plan: Line, turn: i64, dice: Dice, moves: Moves) -> bool:
    """Whether a team that plays no card loses before its next turn."""
    state = plan.played()
    dice.deal(state)
    while state.outcome is None and state.turn == turn:
        state.apply(least_move(state, moves))
        dice.deal(state)
    outcome = state.outcome
    return outcome is not None and not outcome.winners


def is_doomed(plan: Line, turn: i64, seed: i64) -> bool:
    """Whether an idle team lost in every future tried."""
    moves = Moves()
    for future in range(_FUTURES_FOR_DOOM):
        if not loses_if_idle(plan, turn, Dice(hash_combine(seed, future)), moves):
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
