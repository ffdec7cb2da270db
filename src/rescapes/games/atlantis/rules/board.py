"""What is on the table, and what can be read from it at a glance."""

from __future__ import annotations

from enum import IntEnum
from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.core.box import Box
from rescapes.core.engine.rules import Rules
from rescapes.core.engine.state import State
from rescapes.core.primitives.bits import NONE
from rescapes.games.atlantis.rules.components import (
    CAPACITY,
    DOLPHIN,
    MONSTER,
    SHARK,
    SYMBOL_COUNT,
    TERRAIN_AT,
)
from rescapes.games.atlantis.rules.house import AtlantisRules
from rescapes.games.atlantis.rules.pieces import (
    DRY,
    SWIMMING,
    added,
    cell_of,
    kind_of,
    of_kind,
    owner_of,
    pawn_at,
    piece_at,
    place_of,
    removed,
    replaced,
    stance_of,
)

# A cell's tally is one number: two flags, then counts that start at these bits.
LAND: Final = 1
_BOAT: Final = 2
_DRY: Final = 2  # 2 bits.
_DRY_BY_SEAT: Final = 4  # 2 bits for each seat.
_SWIMMERS: Final = 12  # 6 bits.
_ANIMALS: Final = 18  # 6 bits for each kind.

_NOTHING: Final = vec[i64]()


class Phase(IntEnum):
    PLACING = 0
    MOVEMENT = 1
    SINKING = 2
    EVACUATION = 3
    SYMBOL = 4
    SPIN = 5
    ANIMAL = 6
    OVER = 7


@mypyc_attr(acyclic=True)
class Board(State):
    def __init__(
        self, box: Box[Any], players: i64, tallies: vec[i64], rules: AtlantisRules
    ) -> None:
        super().__init__(box, players)
        self.rules = rules
        self.hurricane = False
        self.dolphins_protect = True
        self.phase = Phase.PLACING
        self.points: i64 = 0  # Left this turn.
        self.sinking: i64 = NONE  # The hex chosen, until its symbol shows.
        self.spin: i64 = NONE  # The spinner's result, until an animal moves.
        self.quiet_turns: i64 = 0  # Begun since the last sinking, rescue or death.
        # Counts by terrain and symbol. Replaced, never changed, like the lists of pieces.
        self.symbols = _NOTHING
        self.hidden = _NOTHING
        self.hexes = _NOTHING  # By terrain.
        self.pawns = _NOTHING  # Those in play.
        self.saved = _NOTHING  # By seat, with a coral for a cell.
        self.boats = _NOTHING
        self.animals = _NOTHING
        # The same pieces, cell by cell. Only the methods below change either.
        self.tallies = tallies

    def house_rules(self) -> Rules:
        return self.rules

    def set_symbols(self, counts: list[int]) -> None:
        self.symbols = vec[i64](counts)

    def set_hidden(self, counts: list[int]) -> None:
        self.hidden = vec[i64](counts)

    def saved_by(self, seat: i64) -> vec[i64]:
        return of_kind(self.saved, seat)

    def add_saved(self, pawn: i64) -> None:
        self.saved = added(self.saved, pawn)

    def animals_of(self, kind: i64) -> vec[i64]:
        return of_kind(self.animals, kind)

    def hexes_of(self, terrain: i64) -> vec[i64]:
        return of_kind(self.hexes, terrain)

    # One cell.

    def is_land(self, cell: i64) -> bool:
        return self.tallies[cell] & LAND != 0

    def has_boat(self, cell: i64) -> bool:
        return self.tallies[cell] & _BOAT != 0

    def is_clear(self, cell: i64) -> bool:
        """Whether it has no land, boat or animal."""
        return self.tallies[cell] & (LAND | _BOAT | -1 << _ANIMALS) == 0

    def has_room(self, cell: i64) -> bool:
        """Whether the cell has a hex or a boat that can take one more pawn."""
        return self.tallies[cell] & (LAND | _BOAT) != 0 and self.dry(cell) < CAPACITY

    def dry(self, cell: i64) -> i64:
        """How many pawns are on the cell's hex, or aboard its boat."""
        return self.tallies[cell] >> _DRY & 3

    def dry_of(self, seat: i64, cell: i64) -> i64:
        return self.tallies[cell] >> (_DRY_BY_SEAT + 2 * seat) & 3

    def has_swimmer(self, cell: i64) -> bool:
        return self.tallies[cell] >> _SWIMMERS & 63 != 0

    def has_animal(self, cell: i64) -> bool:
        return self.tallies[cell] >> _ANIMALS != 0

    def has(self, animal: i64, cell: i64) -> bool:
        return self.tallies[cell] >> (_ANIMALS + 6 * animal) & 63 != 0

    def predator(self, cell: i64) -> i64:
        """The animal that would eat a swimmer here, or `NONE`."""
        if self.has(MONSTER, cell):
            return MONSTER
        if self.has(SHARK, cell):
            return SHARK
        return NONE

    def is_guarded(self, cell: i64) -> bool:
        return self.dolphins_protect and self.has(DOLPHIN, cell)

    def may_sail(self, seat: i64, cell: i64) -> bool:
        """A boat obeys whoever has the most pawns aboard, ties included: an empty one, anybody."""
        own = self.dry_of(seat, cell)
        for other in range(self.players):  # noqa: SIM110 (a generator would allocate)
            if self.dry_of(other, cell) > own:
                return False
        return True

    # The whole table.

    def pawns_of(self, seat: i64) -> vec[i64]:
        first = place_of(self.pawns, pawn_at(seat, 0, SWIMMING))
        return self.pawns[first : place_of(self.pawns, pawn_at(seat + 1, 0, SWIMMING))]

    def has_pawns(self, seat: i64) -> bool:
        first = place_of(self.pawns, pawn_at(seat, 0, SWIMMING))
        return first < len(self.pawns) and owner_of(self.pawns[first]) == seat

    def score(self, seat: i64) -> i64:
        return len(of_kind(self.saved, seat))

    def lowest_terrain(self) -> i64:
        """The terrain that sinks next, or `NONE` once the island has gone."""
        if len(self.hexes):
            return kind_of(self.hexes[0])
        return NONE

    def pool(self, terrain: i64) -> vec[i64]:
        """How many of each symbol a terrain still hides."""
        return self.hidden[terrain * SYMBOL_COUNT : (terrain + 1) * SYMBOL_COUNT]

    # Pieces come, move and go.

    def add_hex(self, cell: i64) -> None:
        self.hexes = added(self.hexes, piece_at(TERRAIN_AT[cell], cell))
        self.tallies[cell] += LAND

    def remove_hex(self, cell: i64) -> None:
        self.hexes = removed(self.hexes, piece_at(TERRAIN_AT[cell], cell))
        self.tallies[cell] -= LAND

    def add_pawn(self, pawn: i64) -> None:
        self.pawns = added(self.pawns, pawn)
        self.tallies[cell_of(pawn)] += _pawn_tally(pawn)

    def remove_pawn(self, pawn: i64) -> None:
        self.pawns = removed(self.pawns, pawn)
        self.tallies[cell_of(pawn)] -= _pawn_tally(pawn)

    def move_pawn(self, pawn: i64, cell: i64, stance: i64) -> None:
        moved = pawn_at(owner_of(pawn), cell, stance)
        self.pawns = replaced(self.pawns, pawn, moved)
        self.tallies[cell_of(pawn)] -= _pawn_tally(pawn)
        self.tallies[cell] += _pawn_tally(moved)

    def move_dry_pawns(self, cell: i64, to: i64, stance: i64) -> None:
        for seat in range(self.players):
            while self.dry_of(seat, cell):
                self.move_pawn(pawn_at(seat, cell, DRY), to, stance)

    def add_boat(self, cell: i64) -> None:
        self.boats = added(self.boats, cell)
        self.tallies[cell] += _BOAT

    def remove_boat(self, cell: i64) -> None:
        self.boats = removed(self.boats, cell)
        self.tallies[cell] -= _BOAT

    def move_boat(self, cell: i64, to: i64) -> None:
        self.boats = replaced(self.boats, cell, to)
        self.tallies[cell] -= _BOAT
        self.tallies[to] += _BOAT
        self.move_dry_pawns(cell, to, DRY)

    def add_animal(self, animal: i64, cell: i64) -> None:
        self.animals = added(self.animals, piece_at(animal, cell))
        self.tallies[cell] += _animal_tally(animal)

    def remove_animal(self, animal: i64, cell: i64) -> None:
        self.animals = removed(self.animals, piece_at(animal, cell))
        self.tallies[cell] -= _animal_tally(animal)

    def move_animal(self, animal: i64, cell: i64, to: i64) -> None:
        self.animals = replaced(self.animals, piece_at(animal, cell), piece_at(animal, to))
        self.tallies[cell] -= _animal_tally(animal)
        self.tallies[to] += _animal_tally(animal)


def _pawn_tally(pawn: i64) -> i64:
    if stance_of(pawn) == DRY:
        return 1 << (_DRY_BY_SEAT + 2 * owner_of(pawn)) | 1 << _DRY
    return 1 << _SWIMMERS


def _animal_tally(animal: i64) -> i64:
    return 1 << (_ANIMALS + 6 * animal)
