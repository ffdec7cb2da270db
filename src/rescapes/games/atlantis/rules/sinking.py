"""The second step of a turn: a hex is chosen, emptied and sunk, and its symbol shows."""

from librt.vecs import append, vec
from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE
from rescapes.games.atlantis.rules import notation, perils
from rescapes.games.atlantis.rules.board import Board, Phase
from rescapes.games.atlantis.rules.components import (
    BESIDE,
    BOAT,
    SYMBOL_COUNT,
    TERRAIN_AT,
    WHIRLPOOL,
)
from rescapes.games.atlantis.rules.pieces import DRY, SWIMMING, cell_of, pawn_at


def choose(board: Board, seat: i64, cell: i64) -> None:
    board.phase = Phase.EVACUATION
    board.sinking = cell
    board.tell(notation.HEX_CHOSEN, seat, cell, TERRAIN_AT[cell])


def refuges(board: Board) -> vec[i64]:
    """Any other hex with room. Only when none has any, the adjacent sea cells with no animal."""
    found = vec[i64](capacity=len(board.hexes))
    for piece in board.hexes:
        cell = cell_of(piece)
        if cell != board.sinking and board.has_room(cell):
            found = append(found, cell)
    if not len(found):
        for cell in BESIDE[board.sinking]:
            if not board.is_land(cell) and not board.has_animal(cell):
                found = append(found, cell)
    return found


def can_evacuate(board: Board) -> bool:
    return board.dry(board.sinking) != 0 and len(refuges(board)) != 0


def evacuate(board: Board, seat: i64, owner: i64, to: i64) -> None:
    pawn = pawn_at(owner, board.sinking, DRY)
    if board.is_land(to):
        board.move_pawn(pawn, to, DRY)
        board.tell(notation.EVACUATED, seat, owner, board.sinking, to)
    else:
        board.move_pawn(pawn, to, SWIMMING)
        board.tell(notation.PUT_TO_SEA, seat, owner, board.sinking, to)


def submerge(board: Board) -> None:
    """Pawns with nowhere to go swim where the hex was."""
    cell = board.sinking
    stranded = board.dry(cell)
    board.move_dry_pawns(cell, cell, SWIMMING)
    board.remove_hex(cell)
    board.phase = Phase.SYMBOL
    board.tell(notation.SANK, cell, TERRAIN_AT[cell], stranded)


def show_symbol(board: Board, symbol: i64) -> None:
    cell = board.sinking
    terrain = TERRAIN_AT[cell]
    board.hidden = board.hidden[:]
    board.hidden[terrain * SYMBOL_COUNT + symbol] -= 1
    board.sinking = NONE
    board.phase = Phase.SPIN
    if symbol == BOAT:
        board.add_boat(cell)
    elif symbol != WHIRLPOOL:
        board.add_animal(symbol, cell)
    board.tell(notation.SYMBOL_SHOWN, cell, terrain, symbol)
    if symbol == WHIRLPOOL:
        perils.whirl(board, cell)
    elif symbol != BOAT:
        perils.attack(board, symbol, cell)


def faces(board: Board) -> vec[i64]:
    """Every symbol that the sinking hex could hide, copies included, in the box's order."""
    pool = board.pool(TERRAIN_AT[board.sinking])
    found = vec[i64]()
    for symbol in range(len(pool)):
        for _copy in range(pool[symbol]):
            found = append(found, symbol)
    return found
