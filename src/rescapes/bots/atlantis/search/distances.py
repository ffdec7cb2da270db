"""How far each cell is from safety and from the animals. Only what has changed is redrawn."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.core.primitives.bits import NONE
from rescapes.games.atlantis.rules.board import Board
from rescapes.games.atlantis.rules.components import (
    ANIMAL_COUNT,
    BESIDE,
    CELLS,
    CORAL_AT,
    MONSTER,
    RECONSTRUCTION,
    SHARK,
)
from rescapes.games.atlantis.rules.pieces import cell_of, of_kind

CELL_COUNT: Final[i64] = len(CELLS)
LANDINGS: Final = vec[i64]([cell for cell in range(len(CELLS)) if CORAL_AT[cell] != NONE])

# What a step costs. An animal in the way is a delay and not a wall, since it will be moved.
WALK: Final = 2
SWIM: Final = 3
_PAST_A_PREDATOR: Final = 7
_SAILING_PAST_AN_ANIMAL: Final = 3
FAR: Final = 60

ONLY_BY_DIVING: Final = 4
_QUEUE: Final = 1023


def _straight_lines() -> vec[i64]:
    places = [(cell["q"], cell["r"]) for cell in RECONSTRUCTION["cells"]]
    return vec[i64](
        [max(abs(q - s), abs(r - t), abs(q + r - s - t)) for q, r in places for s, t in places]
    )


_APART: Final = _straight_lines()


def apart(cell: i64, other: i64) -> i64:
    """In steps, whatever lies between."""
    return _APART[cell * CELL_COUNT + other]


def nearest_landing(cell: i64) -> i64:
    best = LANDINGS[0]
    for landing in LANDINGS:
        if apart(cell, landing) < apart(cell, best):
            best = landing
    return best


TO_LANDING: Final = vec[i64]([apart(cell, nearest_landing(cell)) for cell in range(len(CELLS))])


@mypyc_attr(acyclic=True)
class Distances:
    def __init__(self) -> None:
        self.alone = vec[i64]([0] * len(CELLS))  # The cost of walking and swimming onto coral.
        self.by_boat = vec[i64]([0] * len(CELLS))  # That of sailing to a landing cell.
        self.inland: i64 = 0  # The highest cost of a hex: where a rival would evacuate a pawn.
        self._near = vec[i64]([0] * (ANIMAL_COUNT * len(CELLS)))
        self._entry = vec[i64]([0] * len(CELLS))
        self._queue = vec[i64]([0] * (_QUEUE + 1))
        self._hexes = vec[i64]([NONE])
        self._animals = vec[i64]()

    def near(self, animal: i64, cell: i64) -> i64:
        """The steps that the nearest such animal needs, up to `ONLY_BY_DIVING`."""
        return self._near[animal * CELL_COUNT + cell]

    def update(self, board: Board) -> None:
        has_sunk = not _same(board.hexes, self._hexes)
        if not has_sunk and _same(board.animals, self._animals):
            return
        is_swim_changed = has_sunk
        for animal in range(ANIMAL_COUNT):
            pieces = of_kind(board.animals, animal)
            if has_sunk or not _same(pieces, of_kind(self._animals, animal)):
                self._draw_reach(board, animal, pieces)
                is_swim_changed = is_swim_changed or animal in (SHARK, MONSTER)
        if is_swim_changed:
            self._draw_swims(board)
        self._draw_voyages(board)
        self._hexes, self._animals = board.hexes, board.animals

    def _draw_reach(self, board: Board, animal: i64, pieces: vec[i64]) -> None:
        near, queue, first = self._near, self._queue, animal * CELL_COUNT
        for place in range(first, first + CELL_COUNT):
            near[place] = ONLY_BY_DIVING
        head: i64 = 0
        tail: i64 = 0
        for piece in pieces:
            near[first + cell_of(piece)] = 0
            queue[tail] = cell_of(piece)
            tail += 1
        while head < tail:
            cell = queue[head]
            head += 1
            steps = near[first + cell] + 1
            for to in BESIDE[cell]:
                if steps < near[first + to]:
                    near[first + to] = steps
                    if steps + 1 < ONLY_BY_DIVING and not board.is_land(to):
                        queue[tail] = to
                        tail += 1

    def _draw_swims(self, board: Board) -> None:
        entry = self._entry
        for cell in range(CELL_COUNT):
            entry[cell] = SWIM
        for piece in board.hexes:
            entry[cell_of(piece)] = WALK
        for piece in board.animals:
            if board.predator(cell_of(piece)) != NONE:
                entry[cell_of(piece)] = SWIM + _PAST_A_PREDATOR
        self._spread(self.alone, SWIM)
        self.inland = 0
        for piece in board.hexes:
            self.inland = max(self.inland, self.alone[cell_of(piece)])

    def _draw_voyages(self, board: Board) -> None:
        entry = self._entry
        for cell in range(CELL_COUNT):
            entry[cell] = 1
        for piece in board.hexes:
            entry[cell_of(piece)] = FAR
        for piece in board.animals:
            entry[cell_of(piece)] = 1 + _SAILING_PAST_AN_ANIMAL
        self._spread(self.by_boat, 0)

    def _spread(self, costs: vec[i64], at_landing: i64) -> None:
        """Shortest ways, outwards from the landing cells."""
        entry, queue = self._entry, self._queue
        for cell in range(CELL_COUNT):
            costs[cell] = FAR
        head: i64 = 0
        tail: i64 = 0
        for landing in LANDINGS:
            costs[landing] = at_landing
            queue[tail] = landing
            tail += 1
        while head < tail:
            cell = queue[head & _QUEUE]
            head += 1
            cost = costs[cell] + entry[cell]
            for before in BESIDE[cell]:
                if cost < costs[before]:
                    costs[before] = cost
                    queue[tail & _QUEUE] = before
                    tail += 1


def _same(pieces: vec[i64], others: vec[i64]) -> bool:
    if len(pieces) != len(others):
        return False
    for place in range(len(pieces)):  # noqa: SIM110 (a generator would allocate)
        if pieces[place] != others[place]:
            return False
    return True
