"""Actions and observations for learning libraries."""

from math import ceil
from typing import Final, cast

from mypy_extensions import i64, mypyc_attr

from rescapes.core.engine.encoding import Block, TeamEncoding
from rescapes.core.engine.observation import View
from rescapes.core.engine.state import State
from rescapes.core.primitives.bits import NONE, count, everything
from rescapes.core.primitives.moves import first_of, seat_of, second_of, verb_of
from rescapes.games.island.rules import notation
from rescapes.games.island.rules.board import Island, Phase
from rescapes.games.island.rules.components import (
    ALL_TILES,
    CARDS,
    CARDS_DEALT,
    FLOOD_TRACK,
    LAST_TICK,
    LIFT_CARD,
    SANDBAGS_CARD,
    TILE_COUNT,
    TREASURE_COUNT,
    WATERS_RISE,
)
from rescapes.games.island.rules.layouts import GRID_WIDTH, LAYOUT_NAMES

_PHASES: Final = len(Phase)
_MOST_FLOODS: Final = max(FLOOD_TRACK)


@mypyc_attr(acyclic=True)
class IslandEncoding(TeamEncoding):
    def __init__(self, start: Island) -> None:
        rules = start.rules
        super().__init__(start, 0, CARDS, rules.cards & ~rules.rises)
        players = start.players
        self.block([notation.MOVE, notation.SWIM], [TILE_COUNT])
        self.block([notation.SHORE_UP], [TILE_COUNT])
        self.block([notation.GIVE], [players - 1, TREASURE_COUNT])
        self.block([notation.CAPTURE], [])
        self.block([notation.FLY], [TILE_COUNT])
        self.block([notation.NAVIGATE], [players - 1, TILE_COUNT])
        self.block([notation.DISCARD], [WATERS_RISE])
        self.block([notation.SANDBAGS], [self.most_holders(SANDBAGS_CARD), TILE_COUNT])
        self.block([notation.LIFT], [self.most_holders(LIFT_CARD), everything(players), TILE_COUNT])
        self.block([notation.TAKE_OFF], [self.most_holders(LIFT_CARD)])

        # Each pass through the treasure deck brings every Waters Rise.
        passes = ceil((LAST_TICK - 1) / int(count(rules.rises)))
        self.turns = ceil(passes * int(count(rules.cards)) / int(rules.cards_drawn))
        # The Engineer's double actions, `end`, a window before each draw, each card drawn spent.
        a_turn = 2 * rules.actions + 1 + 2 * rules.cards_drawn + _MOST_FLOODS
        # Each seat may also spend the cards that it was dealt, and swim from every tile.
        self.longest = self.turns * a_turn + players * (CARDS_DEALT + TILE_COUNT)

    def index(self, state: State, move: i64, block: Block) -> i64:
        island = cast(Island, state)
        verb, seat, first, second = verb_of(move), seat_of(move), first_of(move), second_of(move)
        if verb == notation.LIFT:
            group = (second << self.players | second) >> island.awaited & everything(self.players)
            return block.at(self.holder(island, seat, LIFT_CARD), group - 1, first)
        if verb == notation.SANDBAGS:
            return block.at(self.holder(island, seat, SANDBAGS_CARD), first)
        if verb == notation.TAKE_OFF:
            return block.at(self.holder(island, seat, LIFT_CARD))
        if verb in (notation.GIVE, notation.NAVIGATE):
            return block.at(self.after(seat, first) - 1, second)
        if verb == notation.CAPTURE:  # The tile says which treasure.
            return block.at()
        return block.at(first)

    def fill(self, state: State, view: View) -> None:
        island = cast(Island, state)
        self.fill_team(island, view, TILE_COUNT, island.rules.actions)
        view.one_of("phase", island.phase.value, _PHASES)
        view.amount("draws", island.draws, _MOST_FLOODS)
        view.flag("flown", island.flown)
        view.flag("second_shore_up", island.second_shore_up)
        view.one_of(
            "layout", LAYOUT_NAMES.numbers.get(island.layout.name, NONE), len(LAYOUT_NAMES.names)
        )
        view.part("tiles", 2, TILE_COUNT, GRID_WIDTH)
        for cell in range(len(island.tiles)):
            spot = island.layout.on_grid[cell]
            view.add(0, island.tiles[cell], spot // GRID_WIDTH + 1)
            view.add(1, island.tiles[cell], spot % GRID_WIDTH + 1)
        view.members("flooded", island.flooded, TILE_COUNT)
        view.members("sunk", island.sunk, TILE_COUNT)
        view.members("captured", island.captured, TREASURE_COUNT)
        view.amount("water", island.water, LAST_TICK)
        view.deck("flood_deck", island.flood_deck, ALL_TILES)
        view.deck("treasure_deck", island.treasure_deck, island.rules.cards)
