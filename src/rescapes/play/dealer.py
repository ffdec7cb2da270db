"""Who answers the draws."""

import hashlib
import secrets
from collections.abc import Mapping
from typing import Any

from rescapes.core.engine.state import State
from rescapes.core.errors import BadOptions, Problem
from rescapes.core.queries import deck_awaited

SEED_BITS = 128


class Dealer:
    """Deals from a seed. It keeps no count of its own, so a game can be rewound or resumed."""

    def __init__(self, seed: Any = None) -> None:
        if seed is None:
            seed = secrets.randbits(SEED_BITS)
        self.seed = checked_seed(seed)

    def deal(self, state: State, drawn: Mapping[str, int]) -> int:
        """The next draw, given how many each deck has had: one's luck never shifts another's."""
        deck = deck_awaited(state)
        if tiles := state.face_down():
            # The faces lie in order under the tiles, shuffled once and for all. Turning one over
            # takes it out of both lists, which leaves every other face under its own tile.
            shuffled = sorted(tiles, key=lambda tile: self._luck(deck, tile))
            return state.pick_draw(shuffled.index(tiles[0]))
        return state.pick_draw(self._luck(deck, drawn.get(deck, 0)))

    def _luck(self, deck: str, number: int) -> int:
        digest = hashlib.sha256(f"{self.seed} {deck} {number}".encode()).digest()
        return int.from_bytes(digest[:7], "big")


def checked_seed(seed: Any) -> int:
    if isinstance(seed, bool) or not hasattr(seed, "__index__") or not 0 <= seed < 2**SEED_BITS:
        raise BadOptions(Problem.BAD_SEED, bits=SEED_BITS)
    return int(seed)
