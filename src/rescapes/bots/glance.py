"""Whether there is anything to think about."""

from collections.abc import Collection

from rescapes.bots.eye import POINTLESS
from rescapes.bots.mind import mind_for
from rescapes.core.moves import CONTINUE, seat_of, verb_of
from rescapes.core.questions import after
from rescapes.core.state import State


def with_a_move(state: State, seats: Collection[int]) -> list[int]:
    return sorted(set(map(seat_of, _moves_of(state, seats))))


def tempted(state: State, seats: Collection[int]) -> list[int]:
    """Those of the seats that have a move worth a look."""
    moves = _moves_of(state, seats)
    if not moves:
        return []
    eye = mind_for(state.box.name).eye()
    eye.focus(state)
    eye.survey(state)
    return sorted({seat_of(move) for move in moves if eye.sort(state, move) != POINTLESS})


def winning(state: State, seats: Collection[int]) -> list[int]:
    """The seats' moves that win on the spot."""
    outcomes = {move: after(state, move).outcome for move in _moves_of(state, seats)}
    return [move for move, end in outcomes.items() if end and seat_of(move) in end.winners]


def _moves_of(state: State, seats: Collection[int]) -> list[int]:
    moves = state.legal_moves() if seats else []
    return [move for move in moves if seat_of(move) in seats and verb_of(move) > CONTINUE]
