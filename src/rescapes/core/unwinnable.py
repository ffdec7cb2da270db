"""Games that go on although they can no longer be won, whatever is played and drawn.

Each game's tests are never wrong, but they may miss a loss: `None` promises nothing.
"""

from collections.abc import Iterable

from rescapes.core.engine.state import State
from rescapes.core.errors import Obstacle


def why_unwinnable(state: State, seat: int) -> Obstacle | None:
    """`seat` matters only among rivals. A team's finished game has its outcome instead."""
    if not state.turn or (state.outcome is not None and state.box.cooperative):
        return None
    return state.box.why_unwinnable(state, seat)


def why_thrown(state: State, moves: Iterable[int], seat: int) -> Obstacle | None:
    """What the seat's moves would put in the way of its win, if nothing was yet."""
    following = state.copy()
    for move in moves:
        following.apply(move)
    found = why_unwinnable(following, seat)
    return found if found and not why_unwinnable(state, seat) else None
