"""Set-up: the island, the first boats, then the pawns one at a time."""

from mypy_extensions import i64

from rescapes.core.engine.state import BY_LOT
from rescapes.core.primitives.bits import NONE
from rescapes.games.atlantis.rules import notation, turn
from rescapes.games.atlantis.rules.board import Board
from rescapes.games.atlantis.rules.components import LOT_DECK, STARTING_BOATS, TERRAIN_AT
from rescapes.games.atlantis.rules.pieces import DRY, pawn_at


def begin(board: Board) -> None:
    board.hidden = board.symbols
    for cell in range(len(TERRAIN_AT)):
        if TERRAIN_AT[cell] != NONE:
            board.add_hex(cell)
    for boat in STARTING_BOATS[board.players]:
        board.add_boat(boat)
    if board.first == BY_LOT:
        board.draw_from(LOT_DECK)
    else:
        start_placing(board)


def start_placing(board: Board) -> None:
    board.active = board.first
    board.wait_for(board.first)


def place(board: Board, seat: i64, cell: i64) -> None:
    board.add_pawn(pawn_at(seat, cell, DRY))
    board.active = board.seat_after(seat)
    board.wait_for(board.active)
    board.tell(notation.PLACED, seat, cell)
    if len(board.pawns) == board.rules.pawns * board.players:
        turn.begin(board, board.first)
