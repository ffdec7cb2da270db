"""Whether there is anything to think about."""

from collections.abc import Collection

from rescapes.bots.config import config_for
from rescapes.bots.search.heuristics import POINTLESS
from rescapes.core.engine.state import State
from rescapes.core.primitives.moves import is_closing, seat_of
from rescapes.core.queries import after


def with_a_move(state: State, seats: Collection[int]) -> list[int]:
    return sorted(set(map(seat_of, _moves_of(state, seats))))


def tempted(state: State, seats: Collection[int]) -> list[int]:
    """Those of the seats that have a move worth a look."""
    moves = _moves_of(state, seats)
    if not moves:
        return []
    heuristics = config_for(state.box.name).heuristics()
    heuristics.begin_search(state)
    heuristics.prepare(state)
    return sorted(
        {seat_of(move) for move in moves if heuristics.classify(state, move) != POINTLESS}
    )


def winning(state: State, seats: Collection[int]) -> list[int]:
    """The seats' moves that win on the spot."""
    outcomes = {move: after(state, move).outcome for move in _moves_of(state, seats)}
    return [move for move, end in outcomes.items() if end and seat_of(move) in end.winners]


def _moves_of(state: State, seats: Collection[int]) -> list[int]:
    moves = state.legal_moves() if seats else []
    return [move for move in moves if seat_of(move) in seats and not is_closing(move)]
