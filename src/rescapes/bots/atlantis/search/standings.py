"""What the pawns saved and lost have already decided."""

from mypy_extensions import i64

from rescapes.games.atlantis.rules.board import Board, Phase
from rescapes.games.atlantis.rules.unwinnable import highest_score


def best_share(board: Board, seat: i64) -> float:
    """Of the win, if the seat saved all its pawns and its rivals no more."""
    if board.phase is Phase.PLACING:
        return 1.0
    most, level = highest_score(board, seat), 0.0
    for other in range(board.players):
        if other != seat and board.score(other) > most:
            return 0.0
        if other != seat and board.score(other) == most:
            level += 1.0
    return 1.0 / (1.0 + level)


def worst_share(board: Board, seat: i64, landings: i64 = 0) -> float:
    """If it saved only so many more, and its rivals all theirs."""
    if board.phase is Phase.PLACING:
        return 0.0
    least, level = board.score(seat) + landings, 0.0
    for other in range(board.players):
        if other != seat and highest_score(board, other) > least:
            return 0.0
        if other != seat and highest_score(board, other) == least:
            level += 1.0
    return 1.0 / (1.0 + level)
