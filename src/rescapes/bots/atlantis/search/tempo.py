"""Bots get on with it, though waiting may be safer, and a leader would win a stalemate."""

from typing import Final

from mypy_extensions import i64

from rescapes.bots.atlantis.search.distances import SWIM, Distances
from rescapes.core.primitives.moves import first_of, second_of, verb_of
from rescapes.games.atlantis.rules import notation
from rescapes.games.atlantis.rules.board import Board

_PATIENT_ROUNDS: Final = 3
# In log odds. The least repays a move's effort, so that pawns head home in a decided game too.
_LEAST: Final = 0.006
_GROWTH: Final = 0.03
_MOST: Final = 4.0
_LAST_LANDING: Final = 1.5


def urgency(board: Board) -> float:
    """What a step towards coral earns. It grows as rounds pass with nobody saved or lost."""
    overdue = float(max(board.quiet_turns // board.players - _PATIENT_ROUNDS, 0))
    return min(_LEAST + _GROWTH * overdue * overdue, _MOST)


def relief(board: Board) -> float:
    """What landing earns besides. The network can't tell a sheltered pawn from a saved one.

    With many pawns in play, the point may have a better use.
    """
    left = len(board.pawns_of(board.active))
    if left == 1 and board.hurricane:
        return 0.0  # The game would end, for better or worse.
    return _LAST_LANDING / float(left * left)


def headway(board: Board, distances: Distances, move: i64) -> float:
    """How much nearer to coral a movement point brings the active seat, from -1 to 1 step."""
    verb, cell, to = verb_of(move), first_of(move), second_of(move)
    if verb == notation.LAND:
        return 1.0
    if verb == notation.SAIL:
        if not board.dry_of(board.active, cell):
            return 0.0
        gain = _aboard(distances, cell, True) - _aboard(distances, to, True)
    elif verb == notation.OVERBOARD:
        gain = _dry(board, distances, cell) - distances.alone[cell]
    elif verb == notation.BOARD:
        gain = distances.alone[cell] - _dry(board, distances, cell)
    elif verb == notation.MOVE:
        gain = _dry(board, distances, cell) - _dry(board, distances, to)
    else:
        gain = distances.alone[cell] - distances.alone[to]
    return float(max(-SWIM, min(gain, SWIM))) / float(SWIM)


def _dry(board: Board, distances: Distances, cell: i64) -> i64:
    if board.is_land(cell):
        return distances.alone[cell]
    return _aboard(distances, cell, board.may_sail(board.active, cell))


def _aboard(distances: Distances, boat: i64, may_sail: bool) -> i64:
    """In the chart's costs. A boat that is barred, or somebody else's, can be left."""
    swimming = SWIM + distances.alone[boat]
    if may_sail:
        return min(SWIM * (distances.by_boat[boat] + 1), swimming)
    return swimming
