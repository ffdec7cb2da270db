"""What the features share: each part of a row notes here what the later ones need."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.bots.island.search.floods import Floods
from rescapes.bots.island.search.routes import Routes
from rescapes.core.primitives.bits import bit, has
from rescapes.games.island.rules.board import Island
from rescapes.games.island.rules.components import (
    CARDS,
    FOOLS_LANDING,
    MESSENGER,
    SHRINES,
    TILE_COUNT,
    TREASURE_COUNT,
)

SEATS: Final = 4


def shrines_sought(island: Island) -> i64:
    tiles: i64 = 0
    for treasure in range(TREASURE_COUNT):
        if not has(island.captured, treasure):
            tiles |= SHRINES[treasure]
    return tiles & ~island.sunk


def vital(island: Island) -> i64:
    """The tiles whose sinking would lose the game."""
    tiles = bit(FOOLS_LANDING)
    for treasure in range(TREASURE_COUNT):
        if not has(island.captured, treasure) and SHRINES[treasure] & island.sunk:
            tiles |= SHRINES[treasure]
    return tiles & ~island.sunk


@mypyc_attr(acyclic=True)
class SharedFeatures:
    def __init__(self, island: Island) -> None:
        self.floods = Floods()
        self.routes = Routes(island)
        self.order = vec[i64]([0] * SEATS)  # The seats, from the next to act.
        self.tended = vec[i64]([0] * SEATS)  # In that order, the tiles that each could shore up.
        self.cards = vec[i64]([0] * (SEATS * TREASURE_COUNT))  # In that order too.
        self.keeper = vec[i64]([0] * TREASURE_COUNT)  # The place of whoever should capture it.
        self.worth = vec[float]([0.0] * TILE_COUNT)  # Of saving a flooded tile.
        # Of a fatal sinking: within 0, 1, 3 and 5 turns, and before anyone can come.
        self.danger = vec[float]([0.0] * 5)
        self.heuristic_value = 0.0
        self.work: i64 = 0
        self.sets: i64 = 0
        self.nearly: i64 = 0

    def read(self, island: Island, is_next_turn: bool) -> None:
        self.heuristic_value = 0.0
        self.work = self.sets = self.nearly = 0
        for kind in range(5):
            self.danger[kind] = 0.0
        seat = island.active if is_next_turn else island.seat_after(island.active)
        for place in range(island.players):
            self.order[place] = seat
            self.tended[place] = self.routes.within(seat, island.pawns[seat], island.rules.actions)
            for treasure in range(TREASURE_COUNT):
                cards = CARDS.number(island.hands[seat], treasure)
                self.cards[place * TREASURE_COUNT + treasure] = cards
            seat = island.seat_after(seat)

    def untended(self, island: Island, tile: i64) -> float:
        """The tile's odds of sinking before anyone can come and shore it up."""
        for place in range(island.players):
            if has(self.tended[place], tile):
                return self.floods.sinking(island, tile, place)
        return self.floods.sinking(island, tile, 4)

    def meeting(self, island: Island, giver: i64, taker: i64) -> i64:
        if island.roles[giver] == MESSENGER:
            return 0
        return self.routes.distance(giver, island.pawns[giver], bit(island.pawns[taker]))
