"""What each action is worth at a glance, for learners."""

from typing import Final

from librt.vecs import vec

from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.bots.search.heuristics import POINTLESS, Heuristics
from rescapes.core.engine.encoding import Encoding
from rescapes.core.engine.state import State
from rescapes.core.primitives.moves import Moves, is_closing
from rescapes.core.queries import win_share

_A_WIN: Final = 10.0
_A_POINTLESS_MOVE: Final = -1.0
_SCALE: Final = 4.0


def action_gains(
    heuristics: Heuristics, encoding: Encoding, buffer: FeatureBuffer, state: State, value: float
) -> vec[float]:
    """By action, the change in the heuristic value from `value`. It is 0 for an illegal one."""
    gains, moves, useful = vec[float]([0.0] * encoding.actions), Moves(), Moves()
    state.list_moves(moves)
    heuristics.prepare(state)
    for place in range(moves.size):
        move = moves.items[place]
        if not is_closing(move):
            gains[encoding.action(state, move)] = _A_POINTLESS_MOVE
            if heuristics.classify(state, move) != POINTLESS:
                useful.add(move)
    for place in range(useful.size):
        following, gain = state.copy(), 0.0
        following.apply(useful.items[place])
        if following.outcome is not None:
            gain = _A_WIN * (2.0 * win_share(following, state.awaited) - 1.0)
        else:
            buffer.next = 0
            gain = _SCALE * (heuristics.describe(following, buffer) - value)
        gains[encoding.action(state, useful.items[place])] = gain
    return gains
