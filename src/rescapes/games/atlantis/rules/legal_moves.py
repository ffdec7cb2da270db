"""The legal moves. Pawns or animals that are alike and share a cell are listed once."""

from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE
from rescapes.core.primitives.moves import END, Moves, pack
from rescapes.games.atlantis.rules import notation, sinking, spinner
from rescapes.games.atlantis.rules.board import Board, Phase
from rescapes.games.atlantis.rules.components import (
    BEACH,
    BEACH_CAPACITY_IN_SET_UP,
    BESIDE,
    CORAL_AT,
    DOLPHIN,
    TERRAIN_AT,
)
from rescapes.games.atlantis.rules.pieces import (
    DRY,
    JUMPED,
    SWIMMING,
    cell_of,
    of_kind,
    owner_of,
    stance_of,
)


def list_moves(board: Board, moves: Moves) -> None:
    seat = board.active
    if board.phase is Phase.MOVEMENT:
        if board.points:
            _list_movement(board, moves)
        moves.add(pack(END, seat))
    elif board.phase is Phase.ANIMAL:
        _list_sendings(board, seat, moves)
    elif board.phase is Phase.SINKING:
        for piece in of_kind(board.hexes, board.lowest_terrain()):
            moves.add(pack(notation.SINK, seat, cell_of(piece)))
    elif board.phase is Phase.EVACUATION:
        _list_evacuations(board, seat, moves)
    else:
        for piece in board.hexes:
            if may_place(board, cell_of(piece)):
                moves.add(pack(notation.PLACE, seat, cell_of(piece)))


def may_place(board: Board, cell: i64) -> bool:
    """Asked of a hex, during set-up."""
    if TERRAIN_AT[cell] == BEACH:
        return board.dry(cell) < BEACH_CAPACITY_IN_SET_UP
    return board.has_room(cell)


def _list_movement(board: Board, moves: Moves) -> None:
    last: i64 = NONE
    for pawn in board.pawns:
        if pawn != last and owner_of(pawn) == board.active:
            list_pawn_moves(board, pawn, moves)
        last = pawn
    for boat in board.boats:
        list_sailings(board, boat, moves)


def list_pawn_moves(board: Board, pawn: i64, moves: Moves) -> None:
    if stance_of(pawn) == DRY:
        _list_dry_moves(board, board.active, cell_of(pawn), moves)
    else:
        _list_swimmer_moves(board, board.active, cell_of(pawn), stance_of(pawn), moves)


def _list_dry_moves(board: Board, seat: i64, cell: i64, moves: Moves) -> None:
    """To an adjacent hex or boat; into the sea, beside a hex or under a boat; or onto coral."""
    is_ashore = board.is_land(cell)
    for to in BESIDE[cell]:
        if board.has_room(to):
            moves.add(pack(notation.MOVE, seat, cell, to))
        if is_ashore and not board.is_land(to):
            moves.add(pack(notation.JUMP, seat, cell, to))
    if not is_ashore:
        moves.add(pack(notation.OVERBOARD, seat, cell))
    if CORAL_AT[cell] != NONE:
        moves.add(pack(notation.LAND, seat, cell, DRY))


def _list_swimmer_moves(board: Board, seat: i64, cell: i64, stance: i64, moves: Moves) -> None:
    """Any swimmer may board. One that has swum may also ride, and one that jumped in may not."""
    if board.has_room(cell):
        moves.add(pack(notation.BOARD, seat, cell, stance))
    may_swim = stance == SWIMMING
    may_ride = stance != JUMPED and board.has(DOLPHIN, cell)
    for to in BESIDE[cell]:
        if board.is_land(to):
            if may_swim and board.has_room(to):
                moves.add(pack(notation.CLIMB, seat, cell, to))
            continue
        if may_swim:
            moves.add(pack(notation.SWIM, seat, cell, to))
        if may_ride:
            moves.add(pack(notation.RIDE, seat, cell, to, stance))
    if CORAL_AT[cell] != NONE and (may_swim or may_ride):
        moves.add(pack(notation.LAND, seat, cell, stance))


def list_sailings(board: Board, cell: i64, moves: Moves) -> None:
    """One sea cell, never into another boat or any animal."""
    if board.dry(cell) and not board.may_sail(board.active, cell):
        return
    for to in BESIDE[cell]:
        if board.is_clear(to):
            moves.add(pack(notation.SAIL, board.active, cell, to))


def _list_evacuations(board: Board, seat: i64, moves: Moves) -> None:
    refuges = sinking.refuges(board)
    for owner in range(board.players):
        if board.dry_of(owner, board.sinking):
            for to in refuges:
                moves.add(pack(notation.EVACUATE, seat, owner, to))


def _list_sendings(board: Board, seat: i64, moves: Moves) -> None:
    last: i64 = NONE
    is_all_open = spinner.is_all_open(board)
    for animal in spinner.animals_spun(board):
        cell = cell_of(animal)
        if cell != last and is_all_open:
            moves.add_all(pack(notation.SEND, seat, cell), spinner.in_open_sea(board, cell))
        elif cell != last:
            for to in spinner.within_reach(board, cell):
                if to != cell and spinner.may_stop(board, to):
                    moves.add(pack(notation.SEND, seat, cell, to))
        last = cell
