"""Set-up: the island, the first boats, then the pawns one at a time."""

from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE
from rescapes.games.atlantis.rules import notation, turn
from rescapes.games.atlantis.rules.board import Board
from rescapes.games.atlantis.rules.components import PAWNS_EACH, STARTING_BOATS, TERRAIN_AT
from rescapes.games.atlantis.rules.pieces import DRY, pawn_at


def begin(board: Board) -> None:
    board.hidden = board.symbols
    for cell in range(len(TERRAIN_AT)):
        if TERRAIN_AT[cell] != NONE:
            board.add_hex(cell)
    for boat in STARTING_BOATS[board.players]:
        board.add_boat(boat)
    board.wait_for(0)


def place(board: Board, seat: i64, cell: i64) -> None:
    board.add_pawn(pawn_at(seat, cell, DRY))
    board.active = board.seat_after(seat)
    board.wait_for(board.active)
    board.tell(notation.PLACED, seat, cell)
    if len(board.pawns) == PAWNS_EACH * board.players:
        turn.begin(board, 0)
