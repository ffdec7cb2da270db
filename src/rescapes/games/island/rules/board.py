"""What is on the table, and what can be read from it at a glance."""

from __future__ import annotations

from enum import IntEnum
from typing import Any

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.core.box import Box
from rescapes.core.engine.rules import Rules
from rescapes.core.engine.team import Team
from rescapes.core.primitives.bits import NONE, bit, count, everything, has
from rescapes.core.primitives.deck import Deck
from rescapes.games.island.rules.components import (
    ALL_TILES,
    ALL_TREASURES,
    CARDS,
    FLOOD_TRACK,
    FOOLS_LANDING,
    LAST_TICK,
    TILE_CARDS,
)
from rescapes.games.island.rules.house import IslandRules
from rescapes.games.island.rules.layouts import Layout


class Phase(IntEnum):
    ROLES = 0
    TILES = 1
    FIRST_FLOODS = 2
    DEAL = 3
    ACTIONS = 4
    TREASURE = 5
    FLOOD = 6
    OVER = 7


@mypyc_attr(acyclic=True)
class Island(Team):
    def __init__(
        self, box: Box[Any], players: i64, difficulty: i64, layout: Layout, rules: IslandRules
    ) -> None:
        super().__init__(box, players, difficulty)
        self.layout = layout
        self.rules = rules
        self.phase = Phase.ROLES
        # These three never change once the island is laid, so copies share them.
        self.tiles = vec[i64]()  # Cell by cell.
        self.beside = vec[i64]()  # Each tile's orthogonal neighbours, sunk or not.
        self.around = vec[i64]()  # The same with the diagonals.
        self.unlaid: i64 = ALL_TILES
        self.flooded: i64 = 0
        self.sunk: i64 = 0
        self.captured: i64 = 0
        self.water = difficulty + 1
        self.flood_deck = Deck(TILE_CARDS, ALL_TILES)
        # Waters Rise joins the deck after the deal.
        self.treasure_deck = Deck(CARDS, rules.cards & ~rules.rises)
        self.draws: i64 = 0  # Left in this phase.
        self.flown = False
        self.second_shore_up = False  # The Engineer's last action can still dry a tile.

    def house_rules(self) -> Rules:
        return self.rules

    def lay(self, tiles: list[int]) -> None:
        self.tiles = vec[i64](tiles)

    def standing(self) -> i64:
        return ALL_TILES & ~self.sunk

    def flood_cards(self) -> i64:
        if self.water == LAST_TICK:
            return 0
        return FLOOD_TRACK[self.water - 1]

    def holds(self, seat: i64, card: i64) -> bool:
        return CARDS.holds(self.hands[seat], card)

    def holders(self, card: i64) -> i64:
        seats: i64 = 0
        for seat in range(self.players):
            if self.holds(seat, card):
                seats |= bit(seat)
        return seats

    def swimmers(self) -> i64:
        seats: i64 = 0
        for seat in range(self.players):
            if has(self.sunk, self.pawns[seat]):
                seats |= bit(seat)
        return seats

    def over_the_limit(self) -> i64:
        """The seat that must discard, or `NONE`."""
        for seat in range(self.players):
            if count(self.hands[seat]) > self.rules.hand_limit:
                return seat
        return NONE

    def first_from_active(self, seats: i64) -> i64:
        seat = self.active
        while not has(seats, seat):
            seat = self.seat_after(seat)
        return seat

    def ready_to_take_off(self) -> bool:
        return self.captured == ALL_TREASURES and (
            self.pawns_on(FOOLS_LANDING) == everything(self.players)
        )

    def discard(self, seat: i64, card: i64) -> None:
        self.hands[seat] = CARDS.remove(self.hands[seat], card)
        self.treasure_deck.discard(card)

    def end_phase(self, following: Phase, draws: i64) -> None:
        self.phase = following
        self.draws = draws
        self.actions = 0
        self.flown = False
        self.second_shore_up = False
