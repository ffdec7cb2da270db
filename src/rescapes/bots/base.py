"""What a bot is."""

import operator
from collections.abc import Collection
from typing import Protocol

from rescapes.core.engine.state import State
from rescapes.core.errors import IllegalMove, Problem
from rescapes.core.primitives.moves import seat_of
from rescapes.core.queries import require_decision


class Bot(Protocol):
    def choose(
        self, state: State, seats: Collection[int] | None = None, refused: Collection[int] = ()
    ) -> int | None:
        """A move for one of `seats` (by default, anyone) that is not among those `refused`.

        `None` only if those seats aren't awaited and have nothing to play.
        """


def as_integers(
    seats: Collection[int] | None, refused: Collection[int]
) -> tuple[list[int] | None, set[int]]:
    """Compiled code takes Python's integers only, and a caller may have NumPy's."""
    plain = None if seats is None else list(map(operator.index, seats))
    return plain, set(map(operator.index, refused))


def allowed_moves(
    state: State, seats: Collection[int] | None, refused: Collection[int]
) -> list[int]:
    require_decision(state)
    moves = [
        move
        for move in state.legal_moves()
        if (seats is None or seat_of(move) in seats) and move not in refused
    ]
    if not moves and (seats is None or state.awaited in seats):
        raise IllegalMove(Problem.NO_MOVE_LEFT)
    return moves
