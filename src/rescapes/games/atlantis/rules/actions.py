"""What each movement point does."""

from mypy_extensions import i64

from rescapes.games.atlantis.rules import notation, perils
from rescapes.games.atlantis.rules.board import Board
from rescapes.games.atlantis.rules.components import CORAL_AT, DOLPHIN
from rescapes.games.atlantis.rules.pieces import (
    DRY,
    JUMPED,
    SWIMMING,
    TIRED,
    added,
    cell_of,
    pawn_at,
    piece_at,
    stance_of,
)


def _spend_point(board: Board) -> None:
    board.points -= 1
    if not board.points:
        give_up_points(board)


def give_up_points(board: Board) -> None:
    """The swim limit lapses with the last point."""
    board.points = 0
    for pawn in board.pawns:  # Only the active player's can have it.
        if stance_of(pawn) >= TIRED:
            board.move_pawn(pawn, cell_of(pawn), SWIMMING)


def move(board: Board, seat: i64, cell: i64, to: i64) -> None:
    board.move_pawn(pawn_at(seat, cell, DRY), to, DRY)
    _spend_point(board)
    board.tell(notation.MOVED, seat, cell, to)


def jump(board: Board, seat: i64, cell: i64, to: i64) -> None:
    board.move_pawn(pawn_at(seat, cell, DRY), to, JUMPED)
    _spend_point(board)
    board.tell(notation.JUMPED_IN, seat, cell, to)
    perils.eat_swimmers(board, to)


def go_overboard(board: Board, seat: i64, cell: i64) -> None:
    board.move_pawn(pawn_at(seat, cell, DRY), cell, JUMPED)
    _spend_point(board)
    board.tell(notation.WENT_OVERBOARD, seat, cell)
    perils.eat_swimmers(board, cell)


def go_aboard(board: Board, seat: i64, cell: i64, stance: i64) -> None:
    board.move_pawn(pawn_at(seat, cell, stance), cell, DRY)
    _spend_point(board)
    board.tell(notation.BOARDED, seat, cell)


def swim(board: Board, seat: i64, cell: i64, to: i64) -> None:
    board.move_pawn(pawn_at(seat, cell, SWIMMING), to, TIRED)
    _spend_point(board)
    board.tell(notation.SWAM, seat, cell, to)
    perils.eat_swimmers(board, to)


def climb(board: Board, seat: i64, cell: i64, to: i64) -> None:
    board.move_pawn(pawn_at(seat, cell, SWIMMING), to, DRY)
    _spend_point(board)
    board.tell(notation.CLIMBED, seat, cell, to)


def ride(board: Board, seat: i64, cell: i64, to: i64, stance: i64) -> None:
    """Riding is not swimming. The swimmers left behind lose that dolphin's protection."""
    board.move_pawn(pawn_at(seat, cell, stance), to, stance)
    board.move_animal(DOLPHIN, cell, to)
    _spend_point(board)
    board.tell(notation.RODE, seat, cell, to)
    perils.eat_swimmers(board, cell)
    perils.eat_swimmers(board, to)


def land(board: Board, seat: i64, cell: i64, stance: i64) -> None:
    """Coral is safe for good. A boat or a dolphin stays in the landing cell."""
    board.remove_pawn(pawn_at(seat, cell, stance))
    board.saved = added(board.saved, piece_at(seat, CORAL_AT[cell]))
    board.quiet_turns = 0
    _spend_point(board)
    board.tell(notation.LANDED, seat, cell, CORAL_AT[cell], stance)


def sail(board: Board, seat: i64, cell: i64, to: i64) -> None:
    board.move_boat(cell, to)
    _spend_point(board)
    board.tell(notation.SAILED, seat, cell, to)
