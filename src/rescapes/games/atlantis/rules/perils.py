"""What animals and whirlpools do to a cell."""

from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE
from rescapes.games.atlantis.rules import notation
from rescapes.games.atlantis.rules.board import Board
from rescapes.games.atlantis.rules.components import (
    ANIMAL_COUNT,
    BESIDE,
    DOLPHIN,
    MONSTER,
    OCTOPUS,
    WHIRLPOOL,
)
from rescapes.games.atlantis.rules.pieces import (
    DRY,
    SWIMMING,
    cell_of,
    owner_of,
    pawn_at,
    stance_of,
)


def eat_swimmers(board: Board, cell: i64) -> None:
    """Swimmers in a cell with a shark or a monster are eaten, unless a dolphin is there too."""
    predator = board.predator(cell)
    if predator == NONE or not board.has_swimmer(cell):
        return
    if board.is_guarded(cell):
        board.tell(notation.PROTECTED, cell, predator)
    else:
        _lose_swimmers(board, cell, predator)


def attack(board: Board, animal: i64, cell: i64) -> None:
    """An animal arrives. A monster takes any boat, an octopus capsizes a crewed one."""
    if animal == DOLPHIN:
        return
    if animal == OCTOPUS and board.has_swimmer(cell):
        board.tell(notation.SWIMMERS_SPARED, cell)
    if board.has_boat(cell):
        if animal == MONSTER:
            _lose_boat(board, cell, MONSTER)
        elif animal == OCTOPUS and board.dry(cell):
            _capsize(board, cell)
        else:
            board.tell(notation.BOAT_SPARED, cell, animal)
    eat_swimmers(board, cell)


def whirl(board: Board, cell: i64) -> None:
    """A whirlpool empties its cell and the adjacent sea cells, and spares the land."""
    _swallow(board, cell)
    for beside in BESIDE[cell]:
        if not board.is_land(beside):
            _swallow(board, beside)


def _swallow(board: Board, cell: i64) -> None:
    if board.has_swimmer(cell):
        _lose_swimmers(board, cell, WHIRLPOOL)
    if board.has_boat(cell):
        _lose_boat(board, cell, WHIRLPOOL)
    for animal in range(ANIMAL_COUNT):
        while board.has(animal, cell):
            board.remove_animal(animal, cell)
            board.tell(notation.ANIMAL_LOST, animal, cell)


def _capsize(board: Board, cell: i64) -> None:
    crew = board.dry(cell)
    board.move_dry_pawns(cell, cell, SWIMMING)
    board.remove_boat(cell)
    board.tell(notation.CAPSIZED, cell, crew)


def _lose_swimmers(board: Board, cell: i64, cause: i64) -> None:
    for pawn in board.pawns:
        if cell_of(pawn) == cell and stance_of(pawn) != DRY:
            _lose_pawn(board, pawn)
            board.tell(notation.SWIMMER_LOST, owner_of(pawn), cell, cause)


def _lose_boat(board: Board, cell: i64, cause: i64) -> None:
    for seat in range(board.players):
        while board.dry_of(seat, cell):
            _lose_pawn(board, pawn_at(seat, cell, DRY))
            board.tell(notation.CREW_LOST, seat, cell, cause)
    board.remove_boat(cell)
    board.tell(notation.BOAT_LOST, cell, cause)


def _lose_pawn(board: Board, pawn: i64) -> None:
    board.remove_pawn(pawn)
    board.quiet_turns = 0
