"""Which of a position's moves are worth a look."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.bots.atlantis.search.distances import CELL_COUNT, TO_LANDING, Distances, apart
from rescapes.core.primitives.bits import NONE
from rescapes.core.primitives.moves import first_of, second_of, verb_of
from rescapes.games.atlantis.rules import notation, sinking
from rescapes.games.atlantis.rules.board import Board, Phase
from rescapes.games.atlantis.rules.components import (
    ANIMAL_SPUN,
    BESIDE,
    DIVE,
    DOLPHIN,
    MONSTER,
    SHARK,
    STEPS_SPUN,
)
from rescapes.games.atlantis.rules.pieces import DRY, cell_of, owner_of, stance_of

_FETCHING: Final = 5  # An empty boat any further from one's pawns isn't worth the points.
_A_BOAT_BESIDE: Final = 5  # In the chart's costs.
_CORNER: Final = 3  # A cell with so few neighbours is out of everybody's way.


@mypyc_attr(acyclic=True)
class Pruning:
    def __init__(self, distances: Distances) -> None:
        self._distances = distances
        self._evacuee: i64 = NONE
        self._refuge: i64 = NONE
        self._other_refuge: i64 = NONE
        self._has_prey = vec[bool]([False] * CELL_COUNT)  # For the animal spun.

    def prepare(self, board: Board) -> None:
        if board.phase is Phase.MOVEMENT and board.points:
            self._distances.update(board)
        elif board.phase is Phase.EVACUATION:
            self._distances.update(board)
            self._choose_refuges(board)
        elif board.phase is Phase.ANIMAL:
            self._find_prey(board)

    def holds(self, board: Board, move: i64) -> bool:
        verb, first, to = verb_of(move), first_of(move), second_of(move)
        if verb == notation.SEND:
            return self._is_worth_sending(board, to)
        if verb == notation.EVACUATE:
            return first == self._evacuee and to in (self._refuge, self._other_refuge)
        if verb == notation.SAIL:
            return self._is_worth_sailing(board, first, to)
        if verb == notation.OVERBOARD:
            return _may_end_it(board) or not _is_deadly(board, first)
        if verb in (notation.JUMP, notation.SWIM):
            if _is_deadly(board, to):
                return _may_end_it(board)
            if board.has(DOLPHIN, to) or (verb == notation.SWIM and board.has_room(to)):
                return True
            if verb == notation.JUMP:
                return self._distances.alone[to] < self._distances.alone[first]
            return self._distances.alone[to] <= self._distances.alone[first] or _may_end_it(board)
        if verb == notation.MOVE and board.is_land(to):
            is_nearer = self._distances.alone[to] < self._distances.alone[first]
            return is_nearer or _to_a_berth(board, to) < min(_to_a_berth(board, first), 3)
        if verb == notation.RIDE:
            return TO_LANDING[to] <= TO_LANDING[first] or board.has_room(to)
        return True

    def _is_worth_sailing(self, board: Board, boat: i64, to: i64) -> bool:
        if board.dry(boat):
            if self._distances.by_boat[to] <= self._distances.by_boat[boat]:
                return True
            if not board.has_room(boat):
                return False
        elif _is_in_demand(board, boat):
            return True
        return _to_a_passenger(board, to) < min(_to_a_passenger(board, boat), _FETCHING)

    def _choose_refuges(self, board: Board) -> None:
        """One's own pawns leave first, for either of the two best places. Rivals' get the worst."""
        evacuee = board.active
        while not board.dry_of(evacuee, board.sinking):
            evacuee = board.seat_after(evacuee)
        self._evacuee, self._refuge, self._other_refuge = evacuee, NONE, NONE
        least: i64 = 1000
        next_least: i64 = 1000
        for cell in sinking.refuges(board):
            cost = self._distances.alone[cell]
            if _to_a_berth(board, cell) <= 1:
                cost -= _A_BOAT_BESIDE
            if evacuee != board.active:
                cost = -cost
            if cost < least:
                self._refuge, self._other_refuge = cell, self._refuge
                least, next_least = cost, least
            elif cost < next_least:
                self._other_refuge, next_least = cell, cost
        if evacuee != board.active and board.is_land(self._refuge):
            self._other_refuge = NONE

    def _find_prey(self, board: Board) -> None:
        animal, has_prey = ANIMAL_SPUN[board.spin], self._has_prey
        for cell in range(CELL_COUNT):
            has_prey[cell] = False
        for pawn in board.pawns:
            if board.is_land(cell_of(pawn)):
                continue
            is_aboard = stance_of(pawn) == DRY
            if animal == MONSTER or is_aboard != (animal in (SHARK, DOLPHIN)):
                has_prey[cell_of(pawn)] = True

    def _is_worth_sending(self, board: Board, to: i64) -> bool:
        if self._has_prey[to]:
            return True
        if STEPS_SPUN[board.spin] != DIVE or not TO_LANDING[to] or board.has_boat(to):
            return True
        for cell in BESIDE[to]:
            is_ahead = TO_LANDING[to] < TO_LANDING[cell] and not board.is_land(cell)
            if is_ahead and (board.has_swimmer(cell) or board.dry(cell)):
                return True
        return len(BESIDE[to]) <= _CORNER


def _is_deadly(board: Board, cell: i64) -> bool:
    return board.predator(cell) != NONE and not board.is_guarded(cell)


def _may_end_it(board: Board) -> bool:
    """Losing one's last pawns brings the hurricane, which suits whoever is ahead."""
    if not board.hurricane or len(board.pawns_of(board.active)) > board.rules.points:
        return False
    for seat in range(board.players):  # noqa: SIM110 (a generator would allocate)
        if board.score(seat) > board.score(board.active) + 1:
            return False
    return True


def _to_a_berth(board: Board, cell: i64) -> i64:
    least: i64 = 99
    for boat in board.boats:
        if apart(boat, cell) < least and board.has_room(boat):
            least = apart(boat, cell)
    return least


def _to_a_passenger(board: Board, cell: i64) -> i64:
    """The steps to the nearest of the active seat's pawns that has no boat."""
    least: i64 = 99
    for pawn in board.pawns_of(board.active):
        if stance_of(pawn) != DRY or board.is_land(cell_of(pawn)):
            least = min(least, apart(cell, cell_of(pawn)))
    return least


def _is_in_demand(board: Board, boat: i64) -> bool:
    """Whether an empty boat is in the way of one's own, or a rival's pawn is about to take it."""
    for pawn in board.pawns:
        cell = cell_of(pawn)
        if apart(cell, boat) <= 1:
            is_aboard = stance_of(pawn) == DRY and not board.is_land(cell)
            if is_aboard == (owner_of(pawn) == board.active):
                return True
    return False
