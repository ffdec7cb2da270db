"""The baseline: every legal move is equally likely."""

import random
from collections.abc import Collection

from rescapes.bots.base import allowed_moves
from rescapes.core.engine.dealing import below
from rescapes.core.engine.state import State


class RandomBot:
    def __init__(self, seed: int | None) -> None:
        self._random = random.Random(seed)

    def choose(
        self, state: State, seats: Collection[int] | None = None, refused: Collection[int] = ()
    ) -> int | None:
        moves = allowed_moves(state, seats, refused)
        return moves[below(len(moves), self._random.getrandbits)] if moves else None
