"""Checks that a game's history still tells how it came to its state."""

from collections.abc import Iterable

from rescapes.core.engine.state import State
from rescapes.core.errors import BadRecord, Cause


class Gap(Cause):
    STATE_CHANGED = (
        "game.state was changed directly, so the history lacks those moves: make them with "
        "game.play, or start from this position with Game(game.state, game.dealer)"
    )


def require_history(start: State, history: Iterable[int], end: State) -> None:
    state = start.copy()
    for move in history:
        if move not in state.legal_moves():
            raise BadRecord(Gap.STATE_CHANGED)
        state.apply(move)
    if state != end:
        raise BadRecord(Gap.STATE_CHANGED)
