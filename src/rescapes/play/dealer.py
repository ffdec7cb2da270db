"""Who answers the draws."""

import secrets
from collections.abc import Mapping
from typing import Any

from rescapes.core.engine.dealing import Shuffle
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
        shuffle = Shuffle(self.seed, state.box.notation.decks.names)
        return shuffle.draw(state, drawn.get(deck_awaited(state), 0))


def checked_seed(seed: Any) -> int:
    if isinstance(seed, bool) or not hasattr(seed, "__index__") or not 0 <= seed < 2**SEED_BITS:
        raise BadOptions(Problem.BAD_SEED, bits=SEED_BITS)
    return int(seed)
