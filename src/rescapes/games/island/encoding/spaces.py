"""Actions and observations for learning libraries."""

from math import ceil
from typing import Final, cast

from mypy_extensions import i64, mypyc_attr

from rescapes.core.engine.encoding import Block, TeamEncoding
from rescapes.core.engine.observation import View
from rescapes.core.engine.state import State
from rescapes.core.primitives.bits import count, everything
from rescapes.core.primitives.moves import first_of, seat_of, second_of, verb_of
from rescapes.games.island.rules import notation
from rescapes.games.island.rules.board import Island, Phase
from rescapes.games.island.rules.components import (
    ACTIONS_A_TURN,
    CARDS,
    CARDS_A_TURN,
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
_RISES: Final = count(CARDS.run[WATERS_RISE])
_CARDS_HELD: Final = count(CARDS.all) - _RISES
_MOST_FLOODS: Final = max(FLOOD_TRACK)


@mypyc_attr(acyclic=True)
class IslandEncoding(TeamEncoding):
    def __init__(self, start: Island) -> None:
        super().__init__(start, 0, CARDS)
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
        passes = ceil((LAST_TICK - 1) / _RISES)
        self.turns = ceil(passes * count(CARDS.all) / CARDS_A_TURN)
        # The Engineer's double actions, `end`, a window before each draw, each card drawn spent.
        a_turn = 2 * ACTIONS_A_TURN + 1 + CARDS_A_TURN + _MOST_FLOODS + CARDS_A_TURN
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
        self.fill_team(island, view, TILE_COUNT, _CARDS_HELD, ACTIONS_A_TURN)
        view.one_of("phase", island.phase.value, _PHASES)
        view.amount("draws", island.draws, _MOST_FLOODS)
        view.flag("flown", island.flown)
        view.flag("second_shore_up", island.second_shore_up)
        view.one_of("layout", LAYOUT_NAMES.numbers[island.layout.name], len(LAYOUT_NAMES.names))
        view.part("tiles", 2, TILE_COUNT, GRID_WIDTH)
        for cell in range(len(island.tiles)):
            spot = island.layout.on_grid[cell]
            view.add(0, island.tiles[cell], spot // GRID_WIDTH + 1)
            view.add(1, island.tiles[cell], spot % GRID_WIDTH + 1)
        view.members("flooded", island.flooded, TILE_COUNT)
        view.members("sunk", island.sunk, TILE_COUNT)
        view.members("captured", island.captured, TREASURE_COUNT)
        view.amount("water", island.water, LAST_TICK)
        view.deck("flood_deck", island.flood_deck)
        view.deck("treasure_deck", island.treasure_deck)
