"""What is on the table, and what can be read from it at a glance."""

from __future__ import annotations

from enum import IntEnum
from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u8

from rescapes.core.box import Box
from rescapes.core.engine.rules import Rules
from rescapes.core.engine.team import Team
from rescapes.core.primitives.bits import NONE, bit, everything, has
from rescapes.core.primitives.deck import Deck
from rescapes.games.desert.rules.components import (
    ALL_PARTS,
    BACKS,
    BLOCKING_SAND,
    CLIMBER,
    EQUIPMENT,
    FIRST_CLUE,
    LAUNCH_PAD,
    PART_COUNT,
    POOLS,
    STORM_CARDS,
    STORM_TRACKS,
)
from rescapes.games.desert.rules.grid import ALL_CELLS, CELL_COUNT, CENTRE
from rescapes.games.desert.rules.house import DesertRules

UNKNOWN: Final = 255  # The back of a tile not yet laid, or a face not yet seen.

_ALL_UNKNOWN: Final = vec[u8]([UNKNOWN] * CELL_COUNT)
_NO_PART: Final = vec[i64]([NONE] * PART_COUNT)
_EACH_AT_HOME: Final = vec[u8](list(range(CELL_COUNT)))


class Phase(IntEnum):
    ROLES = 0
    TILES = 1
    ACTIONS = 2
    LOOK = 3  # The Meteorologist draws the cards that she looks at,
    BOTTOM = 4  # may put one under the deck,
    ORDER = 5  # and puts the rest back.
    STORM = 6
    OVER = 7


@mypyc_attr(acyclic=True)
class Desert(Team):
    def __init__(self, box: Box[Any], players: i64, difficulty: i64, rules: DesertRules) -> None:
        super().__init__(box, players, difficulty)
        self.rules = rules
        self.phase = Phase.ROLES
        self.unlaid: i64 = BACKS.all
        # A tile's number is the cell where it was laid. The storm has the centre's.
        self.tiles = _EACH_AT_HOME[:]  # By cell.
        self.storm: i64 = CENTRE
        # These four are replaced, never changed, so copies share them.
        self.backs = _ALL_UNKNOWN  # By tile.
        self.faces = _ALL_UNKNOWN  # By tile.
        self.pools = POOLS  # By back, the faces not yet seen.
        self.parts = _NO_PART  # The cell of each that lies in the desert.
        self.sand = vec[u8]([0] * CELL_COUNT)  # By cell.
        self.sand_left: i64 = rules.sand_markers
        # Sets of cells, which follow the tiles as they slide.
        self.sandy: i64 = 0
        self.blocked: i64 = 0
        self.seen: i64 = 0
        self.excavated: i64 = 0
        self.tunnels: i64 = 0  # Excavated ones.

        self.taken: i64 = 0
        self.water = vec[i64]([0] * players)
        self.gifts: i64 = 0  # Made this turn: a byte for each seat.
        self.shields: i64 = 0  # The seats that have one up.
        self.track = STORM_TRACKS[players]
        self.tick = difficulty + 1
        self.storm_deck = Deck(STORM_CARDS, rules.storm_cards)
        self.equipment_deck = Deck(EQUIPMENT, EQUIPMENT.all)  # Its discard never comes back.

        self.draws: i64 = 0  # Storm cards left, once the actions are over.
        self.spared: i64 = 0
        self.guided: i64 = NONE  # The pawn that the Navigator's last action can still move,
        self.steps: i64 = 0  # and how far.
        self.looked: i64 = 0  # The storm cards in the Meteorologist's hand,
        self.placed = vec[u8]()  # and those that she has put in order, top first.
        self.excavating: i64 = NONE  # The cell whose face is about to be drawn,
        self.peeking: i64 = NONE  # or the same for a Terrascope.
        self.equipping = False  # A gear's card is about to be drawn.

    def house_rules(self) -> Rules:
        return self.rules

    def set_water(self, canteens: list[int]) -> None:
        self.water = vec[i64](canteens)

    def set_placed(self, cards: list[int]) -> None:
        self.placed = vec[u8](cards)

    def with_tile(self) -> i64:
        return ALL_CELLS & ~bit(self.storm)

    def back_on(self, cell: i64) -> i64:
        return i64(self.backs[i64(self.tiles[cell])])

    def face_on(self, cell: i64) -> i64:
        return i64(self.faces[i64(self.tiles[cell])])

    def shows(self, cell: i64, face: i64) -> bool:
        return has(self.excavated, cell) and self.face_on(cell) == face

    def cell_showing(self, face: i64) -> i64:
        """Where a face lies excavated, or `NONE`."""
        for cell in range(i64(CELL_COUNT)):
            if self.shows(cell, face):
                return cell
        return NONE

    def clues(self, part: i64) -> tuple[i64, i64]:
        """The cells of a part's row and column clues, `NONE` until they are excavated."""
        row_clue = FIRST_CLUE + 2 * part
        return self.cell_showing(row_clue), self.cell_showing(row_clue + 1)

    def parts_on(self, cell: i64) -> i64:
        found: i64 = 0
        for part in range(len(self.parts)):
            if self.parts[part] == cell:
                found |= bit(part)
        return found

    def put_part(self, part: i64, cell: i64) -> None:
        self.parts = self.parts[:]
        self.parts[part] = cell

    def sand_on(self, cell: i64) -> i64:
        return i64(self.sand[cell])

    def add_sand(self, cell: i64, amount: i64) -> None:
        """From the supply, or back to it if the amount is negative."""
        depth = self.sand_on(cell) + amount
        self.sand[cell] = u8(depth)
        self.sand_left -= amount
        self.sandy &= ~bit(cell)
        self.blocked &= ~bit(cell)
        if depth:
            self.sandy |= bit(cell)
        if depth >= BLOCKING_SAND:
            self.blocked |= bit(cell)

    def is_buried(self, seat: i64) -> bool:
        """On a blocked tile, unless the Climber is there."""
        cell = self.pawns[seat]
        if not has(self.blocked, cell):
            return False
        climber = self.seat_with(CLIMBER)
        return climber == NONE or self.pawns[climber] != cell

    def is_shielded(self, seat: i64) -> bool:
        return self.shields != 0 and self.shields & self.pawns_on(self.pawns[seat]) != 0

    def is_in_tunnel(self, seat: i64) -> bool:
        return has(self.tunnels, self.pawns[seat])

    def room(self, seat: i64) -> i64:
        """How much more water the seat's canteen can take."""
        return self.rules.canteens[self.roles[seat]] - self.water[seat]

    def holds(self, seat: i64, card: i64) -> bool:
        return EQUIPMENT.holds(self.hands[seat], card)

    def gifts_by(self, seat: i64) -> i64:
        return self.gifts >> 8 * seat & 255

    def count_gifts(self, seat: i64, number: i64) -> None:
        self.gifts += number << 8 * seat

    def is_swept_away(self) -> bool:
        return self.tick > len(self.track)

    def storm_level(self) -> i64:
        if self.is_swept_away():
            return 0
        return self.track[self.tick - 1]

    def can_take_off(self) -> bool:
        """Four parts taken, and everyone on the excavated, unblocked launch pad."""
        if self.taken != ALL_PARTS:
            return False
        cell = self.pawns[0]
        return (
            self.shows(cell, LAUNCH_PAD)
            and not has(self.blocked, cell)
            and self.pawns_on(cell) == everything(self.players)
        )

    def end_path(self) -> None:
        self.guided = NONE
        self.steps = 0

    def end_phase(self, following: Phase, draws: i64) -> None:
        self.phase = following
        self.draws = draws
        self.actions = 0
        self.spared = 0
        self.end_path()

    def end_game(self, reason: str) -> None:
        self.end_phase(Phase.OVER, 0)
        self.gifts = 0
        if reason == "escaped":
            self.win(reason)
        else:
            self.lose(reason)
