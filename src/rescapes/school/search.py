"""Every way to play from a position to the next draw."""

from collections import deque
from typing import NamedTuple

from rescapes.bots.config import config_for
from rescapes.core.engine.state import State
from rescapes.core.queries import ends_plan


class Ending(NamedTuple):
    moves: list[int]  # As few as lead there.
    state: State


def every_plan(start: State, most: int) -> list[Ending] | None:
    """The shortest first, with every legal move tried. None if there are over `most` positions."""
    heuristics = config_for(start.box.name).heuristics()
    heuristics.begin_search(start)
    seen, waiting = {heuristics.hash(start)}, deque([Ending([], start)])
    endings = []
    while waiting:
        moves, state = waiting.popleft()
        for move in state.legal_moves():
            following = state.copy()
            following.apply(move)
            if ends_plan(start, move, following):
                endings.append(Ending([*moves, move], following))
            elif (digest := heuristics.hash(following)) not in seen:
                seen.add(digest)
                waiting.append(Ending([*moves, move], following))
        if len(seen) > most:
            return None
    return endings
