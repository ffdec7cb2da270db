"""The proof that a seat can no longer win, nor share the win."""

from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE
from rescapes.games.atlantis.rules.board import Board


def highest_score(board: Board, seat: i64) -> i64:
    """If it saved every pawn that it still has in play."""
    return board.score(seat) + len(board.pawns_of(seat))


def rival_out_of_reach(board: Board, seat: i64) -> i64:
    """The leader, if he has already saved more than the seat ever can, or `NONE`."""
    leader: i64 = NONE
    best = highest_score(board, seat)
    for other in range(board.players):
        if board.score(other) > best:
            leader, best = other, board.score(other)
    return leader
