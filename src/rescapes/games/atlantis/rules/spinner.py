"""The third step of a turn: the spin, and the animal that it moves."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE
from rescapes.games.atlantis.rules import notation, perils
from rescapes.games.atlantis.rules.board import Board, Phase
from rescapes.games.atlantis.rules.components import (
    ANIMAL_SPUN,
    BESIDE,
    CELLS,
    DIVE,
    DOLPHIN,
    STEPS_SPUN,
)
from rescapes.games.atlantis.rules.pieces import cell_of, of_kind

_EVERYWHERE: Final = vec[i64](list(range(len(CELLS))))
_UNSEEN: Final = vec[bool]([False] * len(CELLS))


def spin(board: Board, result: i64) -> None:
    animal = ANIMAL_SPUN[result]
    board.phase = Phase.ANIMAL
    board.spin = result
    board.tell(notation.SPUN, board.active, result, animal, STEPS_SPUN[result])
    if not can_send(board):
        board.spin = NONE
        is_in_play = len(of_kind(board.animals, animal)) != 0
        board.tell(notation.ANIMAL_STUCK if is_in_play else notation.NO_ANIMAL, animal)


def send(board: Board, seat: i64, cell: i64, to: i64) -> None:
    """Only the last cell is attacked. A dolphin moves without its swimmer."""
    animal = ANIMAL_SPUN[board.spin]
    event = notation.ANIMAL_DIVED if STEPS_SPUN[board.spin] == DIVE else notation.ANIMAL_MOVED
    board.spin = NONE
    board.move_animal(animal, cell, to)
    board.tell(event, seat, animal, cell, to)
    if animal == DOLPHIN:
        perils.eat_swimmers(board, cell)
    perils.attack(board, animal, to)


def animals_spun(board: Board) -> vec[i64]:
    return of_kind(board.animals, ANIMAL_SPUN[board.spin])


def may_stop(board: Board, cell: i64) -> bool:
    """An animal stops at sea, but never with a dolphin and a swimmer."""
    return not board.is_land(cell) and not (board.has_swimmer(cell) and board.is_guarded(cell))


def can_send(board: Board) -> bool:
    for animal in animals_spun(board):
        # Every result allows one step, which nearly always settles it without a search.
        for cell in BESIDE[cell_of(animal)]:
            if may_stop(board, cell):
                return True
        for cell in within_reach(board, cell_of(animal)):
            if cell != cell_of(animal) and may_stop(board, cell):
                return True
    return False


def within_reach(board: Board, start: i64) -> vec[i64]:
    """Every cell for a dive. Otherwise `start`, and those within the steps spun, counted by sea."""
    steps = STEPS_SPUN[board.spin]
    if steps == DIVE:
        return _EVERYWHERE
    seen = _UNSEEN[:]
    seen[start] = True
    found = append(vec[i64](capacity=1 + 3 * steps * (steps + 1)), start)
    ring: i64 = 0
    for _step in range(steps):
        next_ring = len(found)
        for place in range(ring, next_ring):
            for cell in BESIDE[found[place]]:
                if not seen[cell] and not board.is_land(cell):
                    seen[cell] = True
                    found = append(found, cell)
        ring = next_ring
    return found
