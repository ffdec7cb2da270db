"""The bots that think: `casual`, `expert` and `master` share one search, set by their `Level`."""

import math
import random
import threading
from collections.abc import Collection, Mapping

import numpy as np

from rescapes.bots import general, lookahead
from rescapes.bots.base import allowed_moves, as_integers
from rescapes.bots.config import Level, config_for, has_config
from rescapes.bots.loading import new_search, one_thread, shipped_weights
from rescapes.bots.network import Floats, untrained
from rescapes.bots.quick_checks import winning
from rescapes.bots.search import rollouts
from rescapes.bots.search.beam import CERTAIN, EVERYONE, Line, Search
from rescapes.core.engine.state import State
from rescapes.core.primitives.bits import set_of
from rescapes.core.primitives.moves import seat_of
from rescapes.core.queries import after

# For the rare turn in which the game is there to be won, or about to be lost.
URGENT_WIDTH = 120
ESCAPES_TRIED = 400


class _Searches(threading.local):
    """A search works in buffers of its own, so each thread has one for each game."""

    def __init__(self) -> None:
        self.searches: dict[str, Search] = {}

    def __reduce__(self) -> tuple[type["_Searches"], tuple[()]]:
        """A search can't be pickled or copied, and is made again when it is needed."""
        return _Searches, ()


class Planner:
    def __init__(
        self, level: str | Level, seed: int | None, weights: Mapping[str, Floats] | None = None
    ) -> None:
        self.level = level
        self._random = random.Random(seed)
        self._weights = weights
        self._thread = _Searches()
        # A state, and the rest of the plan from it. Replaced whole, so that they always agree.
        self._ahead: tuple[State | None, list[int]] = None, []

    def choose(
        self, state: State, seats: Collection[int] | None = None, refused: Collection[int] = ()
    ) -> int | None:
        seats, refused = as_integers(seats, refused)
        allowed = allowed_moves(state, seats, refused)
        expected, plan = self._ahead
        if not (plan and state == expected and plan[0] in allowed):
            plan = self.plan(state, seats, refused)
        self._ahead = after(state, plan[0]) if plan else None, plan[1:]
        return plan[0] if plan else None

    def plan(
        self, state: State, seats: Collection[int] | None = None, refused: Collection[int] = ()
    ) -> list[int]:
        """The moves up to the next draw, or none. After the first, some may be other seats'."""
        allowed = allowed_moves(state, seats, refused)
        if len(allowed) == 1 and seat_of(allowed[0]) == state.awaited and not refused:
            return allowed
        if not allowed:
            return []
        if isinstance(self.level, str) and not has_config(state.box.name):
            return [general.best_move(state, allowed, self.level, self._random)]
        is_awaited = seats is None or state.awaited in seats
        if not is_awaited and not state.at_window:
            # Someone else is deciding: only a win is worth breaking in for.
            return [move for move in winning(state, seats or ()) if move in allowed][:1]
        for line in self.ranked(state, seats, refused):
            moves = line.moves()
            if moves[0] in allowed:
                return moves
            if not is_awaited:
                return []
        return allowed[-1:]

    def ranked(
        self, state: State, seats: Collection[int] | None = None, refused: Collection[int] = ()
    ) -> list[Line]:
        """The lines found, best first."""
        game = state.box.name
        level = self._level_at(game)
        search, seed = self.search_for(game), self._random.getrandbits(60)
        # One that is interrupted is left half done, so only a finished one is put back.
        del self._thread.searches[game]
        search.seats = EVERYONE if seats is None else set_of(list(seats))
        search.refused = refused
        with one_thread():
            lines, best = _lines(search, state.copy(), level, seed)
            if len(best) > 1 and (not level.when or level.when(state)):
                search.seats, search.refused = EVERYONE, ()
                best = lookahead.compare(search, state, best, seed, level)
        self._thread.searches[game] = search
        return _promoted(best, lines)

    def search_for(self, game: str) -> Search:
        searches = self._thread.searches
        if game not in searches:
            config = config_for(game)
            weights = self._weights or shipped_weights(game)
            if not self._level_at(game).is_trained:
                weights = {**untrained(config.parts, 0), "trust": np.ones((), np.float32)}
            searches[game] = new_search(config, weights)
        return searches[game]

    def _level_at(self, game: str) -> Level:
        return self.level if isinstance(self.level, Level) else config_for(game).levels[self.level]


def _lines(search: Search, state: State, level: Level, seed: int) -> tuple[list[Line], list[Line]]:
    """All the lines, and the few to choose among: those close to the best, and not doomed."""

    def is_safe(line: Line) -> bool:
        return not (search.is_team and rollouts.is_doomed(line, state.turn, seed))

    lines = search.lines(state, level.width)
    if len(lines) < 2 or lines[0].value == CERTAIN:
        return lines, []
    if not search.is_team and (not state.turn or lines[0].value == -CERTAIN):
        return lines, []  # A turn ahead is too far from the set-up, and no use once beaten.
    if search.heuristics.may_win(state):
        wider = search.lines(state, URGENT_WIDTH)
        if wider[0].value == CERTAIN:
            return wider, []
    if not is_safe(lines[0]):
        wider = search.lines(state, URGENT_WIDTH)
        escape = next(filter(is_safe, search.varied(wider, ESCAPES_TRIED, 3)[:ESCAPES_TRIED]), None)
        return wider, [escape] if escape else []
    close = [line for line in lines if line.score >= lines[0].score - level.doubt]
    count = math.ceil(level.plans * lookahead.stakes(lines[0])) or 1
    plans = search.varied(close, count, 1)[:count]
    return lines, [plans[0], *filter(is_safe, plans[1:])]


def _promoted(first: list[Line], lines: list[Line]) -> list[Line]:
    return first + [line for line in lines if line not in first]
