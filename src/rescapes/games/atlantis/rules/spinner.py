"""The third step of a turn: the spin, and the animal that it moves."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE
from rescapes.core.primitives.moves import pack
from rescapes.games.atlantis.rules import notation, perils
from rescapes.games.atlantis.rules.board import LAND, Board, Phase
from rescapes.games.atlantis.rules.components import (
    ANIMAL_SPUN,
    BESIDE,
    CELLS,
    DIVE,
    DOLPHIN,
    STEPS_SPUN,
)
from rescapes.games.atlantis.rules.pieces import cell_of, has_kind, kind_of, of_kind

_EVERYWHERE: Final = vec[i64](list(range(len(CELLS))))
_UNSEEN: Final = vec[bool]([False] * len(CELLS))


def spin(board: Board, result: i64) -> None:
    animal = ANIMAL_SPUN[result]
    board.phase = Phase.ANIMAL
    board.spin = result
    board.tell(notation.SPUN, board.active, result, animal, STEPS_SPUN[result])
    if not can_send(board):
        board.spin = NONE
        is_in_play = has_kind(board.animals, animal)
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


def is_all_open(board: Board) -> bool:
    """Whether an animal may stop anywhere, as it may for most of a long game."""
    if len(board.hexes):
        return False
    for animal in board.animals:
        if kind_of(animal) != DOLPHIN:
            break
        if board.has_swimmer(cell_of(animal)):
            return False
    return True


def animals_spun(board: Board) -> vec[i64]:
    return of_kind(board.animals, ANIMAL_SPUN[board.spin])


def may_stop(board: Board, cell: i64) -> bool:
    """An animal stops at sea, but never with a dolphin and a swimmer."""
    return not board.is_land(cell) and not (board.has_swimmer(cell) and board.is_guarded(cell))


def can_send(board: Board) -> bool:
    if is_all_open(board):
        return has_kind(board.animals, ANIMAL_SPUN[board.spin])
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
    return _by_sea(board.tallies, start, STEPS_SPUN[board.spin])


def _by_sea(tallies: vec[i64], start: i64, steps: i64) -> vec[i64]:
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
                if not seen[cell] and not tallies[cell] & LAND:
                    seen[cell] = True
                    found = append(found, cell)
        ring = next_ring
    return found


def _in_open_sea() -> vec[vec[i64]]:
    sea, found = vec[i64]([0] * len(CELLS)), vec[vec[i64]]()
    for start in range(len(CELLS)):
        for steps in range(_REACHES):
            cells = _by_sea(sea, start, steps)
            found = append(found, vec[i64]([pack(0, 0, 0, to) for to in cells if to != start]))
    return found


_REACHES: Final = 4
_OPEN_SEA: Final = _in_open_sea()


def in_open_sea(board: Board, start: i64) -> vec[i64]:
    """`within_reach` with no land, but for `start`, and as a move's second arguments."""
    return _OPEN_SEA[start * _REACHES + STEPS_SPUN[board.spin]]
