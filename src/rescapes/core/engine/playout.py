"""Random games, played without leaving compiled code."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from rescapes.core.engine.state import State
from rescapes.core.primitives.bits import NONE
from rescapes.core.primitives.moves import Moves

_32_BITS: Final = 0xFFFFFFFF


@mypyc_attr(acyclic=True)
class Luck:
    """Xorshift, kept to 32 bits so that both builds give the same numbers."""

    def __init__(self, seed: int) -> None:
        self.last: i64 = (seed * 2654435761) % _32_BITS + 1

    def next(self) -> i64:
        number = self.last
        number ^= number << 13 & _32_BITS
        number ^= number >> 17
        number ^= number << 5 & _32_BITS
        self.last = number
        return number


def play_out(state: State, luck: Luck, moves: Moves) -> i64:
    """Play to the end, each time listing every legal move and picking one. Counts decisions."""
    decisions: i64 = 0
    while state.outcome is None:
        if state.drawing != NONE:
            state.apply(state.pick_draw(luck.next()))
        else:
            moves.clear()
            state.list_moves(moves)
            state.apply(moves.items[luck.next() * moves.size >> 32])
            decisions += 1
    return decisions


def play_games(start: State, games: i64, luck: Luck) -> i64:
    moves = Moves()
    decisions: i64 = 0
    for _ in range(games):
        decisions += play_out(start.copy(), luck, moves)
    return decisions
