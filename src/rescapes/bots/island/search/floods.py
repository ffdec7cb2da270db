"""Each tile's odds of being drawn in the coming turns, from the deck's layers.

Every run of turns with or without Waters Rise is followed. Two in one turn count as one, and the
cards of tiles that sink on the way stay in the deck, so later turns' odds are close, not exact.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.core.primitives.bits import bit, but_lowest, count, has, lowest
from rescapes.games.island.rules.board import Island, Phase
from rescapes.games.island.rules.components import (
    CARDS,
    FLOOD_TRACK,
    LAST_TICK,
    TILE_COUNT,
    WATERS_RISE,
)

TURNS: Final = 6  # The first is what remains of the present one.
_LAYERS: Final = 40
_RISES: Final = 3
_USUAL_DISCARD: Final = 14


def treasure_draws(island: Island, is_next_turn: bool) -> i64:
    if island.phase is Phase.TREASURE:
        return island.draws
    if island.phase is Phase.ACTIONS and not is_next_turn:
        return island.rules.cards_drawn
    return 0


def flood_draws(island: Island, is_next_turn: bool) -> i64:
    if island.phase is Phase.FLOOD:
        return island.draws
    if is_next_turn:
        return 0
    return island.flood_cards()


@mypyc_attr(acyclic=True)
class Floods:
    def __init__(self) -> None:
        # By turn, then by tile: drawn at least once by the end of that turn, and at least twice.
        self.once = vec[float]([0.0] * (TURNS * TILE_COUNT))
        self.twice = vec[float]([0.0] * (TURNS * TILE_COUNT))
        self.rise = vec[float]([0.0] * TURNS)  # By turn: the waters have risen at least once.
        self.overflow = vec[float]([0.0] * TURNS)  # By turn: they have reached the last tick.
        # Layers are numbered from the bottom. Today's discard follows, then the discards to come.
        self._piles = vec[i64]([0] * _LAYERS)
        self._once = vec[float]([0.0] * (TURNS * _LAYERS))
        self._twice = vec[float]([0.0] * (TURNS * _LAYERS))
        self._size = vec[i64]([0] * _LAYERS)
        self._left = vec[i64]([0] * _LAYERS)
        self._moved = vec[i64]([0] * (_LAYERS * _LAYERS))  # From one layer into another.
        self._known: i64 = 0  # Today's layers, with the discard.
        self._discard: i64 = 0

    def sinking(self, island: Island, tile: i64, turn: i64) -> float:
        """If nobody shores it up."""
        if has(island.flooded, tile):
            return self.once[turn * TILE_COUNT + tile]
        return 1.0 if has(island.sunk, tile) else self.twice[turn * TILE_COUNT + tile]

    def work_out(self, island: Island, is_next_turn: bool = False) -> None:
        deck, known = island.flood_deck, len(island.flood_deck.below) + 2
        for layer in range(known - 2):
            self._piles[layer] = deck.below[layer]
        self._piles[known - 2], self._piles[known - 1] = deck.top, deck.discards
        self._known = known
        for turn in range(TURNS):
            self.rise[turn] = self.overflow[turn] = 0.0
            for layer in range(known):
                self._once[turn * _LAYERS + layer] = self._twice[turn * _LAYERS + layer] = 0.0
        for rises in range(bit(TURNS)):
            if chance := _chance_of(island, rises, is_next_turn):
                self._follow(island, rises, chance, is_next_turn)
        for turn in range(TURNS):
            for layer in range(known):
                tiles = self._piles[layer]
                while tiles:
                    place = turn * TILE_COUNT + lowest(tiles)
                    self.once[place] = self._once[turn * _LAYERS + layer]
                    self.twice[place] = self._twice[turn * _LAYERS + layer]
                    tiles = but_lowest(tiles)

    def _follow(self, island: Island, rises: i64, chance: float, is_next_turn: bool) -> None:
        for layer in range(self._known):
            self._size[layer] = self._left[layer] = count(self._piles[layer])
        self._discard = self._known - 1
        self._clear_moves()
        water = island.water
        for turn in range(TURNS):
            if has(rises, turn):
                water += 1
                self._shuffle()
            if water >= LAST_TICK:
                self.overflow[turn] += chance
            if water > island.water:
                self.rise[turn] += chance
            if not turn and (is_next_turn or island.phase is Phase.FLOOD):
                self._draw(flood_draws(island, is_next_turn))
            else:
                self._draw(FLOOD_TRACK[water - 1 if water < LAST_TICK else LAST_TICK - 2])
            self._note(turn, chance)

    def _clear_moves(self) -> None:
        for layer in range(self._known):
            self._moved[layer * _LAYERS + self._discard] = 0

    def _shuffle(self) -> None:
        if self._discard + 1 < _LAYERS:
            self._discard += 1
            self._size[self._discard] = self._left[self._discard] = 0
            self._clear_moves()

    def _draw(self, cards: i64) -> None:
        layer = self._discard - 1
        while cards and layer >= 0:
            taken = self._left[layer] if self._left[layer] < cards else cards
            self._left[layer] -= taken
            self._size[self._discard] += taken
            self._left[self._discard] += taken
            if layer < self._known:
                self._moved[layer * _LAYERS + self._discard] += taken
            cards -= taken
            layer -= 1
        if cards and self._size[self._discard] and self._discard + 1 < _LAYERS:
            self._shuffle()
            self._draw(cards)

    def _note(self, turn: i64, chance: float) -> None:
        size, left, today = self._size, self._left, self._known - 1
        for layer in range(self._known):
            if not size[layer]:
                continue
            share = chance / float(size[layer])
            self._once[turn * _LAYERS + layer] += share * float(size[layer] - left[layer])
            for later in range(today, self._discard):
                if moved := self._moved[layer * _LAYERS + later]:
                    again = float(size[later] - left[later]) / float(size[later])
                    self._twice[turn * _LAYERS + layer] += share * float(moved) * again


def _chance_of(island: Island, turns: i64, is_next_turn: bool) -> float:
    """That Waters Rise comes in just these turns."""
    cards = count(island.treasure_deck.top)
    rises = CARDS.number(island.treasure_deck.top, WATERS_RISE)
    draws = treasure_draws(island, is_next_turn)
    chance = 1.0
    for turn in range(TURNS):
        calm = 1.0
        has_risen = has(turns, turn)
        while draws:
            if rises < cards:
                calm *= float(cards - rises) / float(cards)
            else:
                calm = 0.0
            cards -= 1
            draws -= 1
            if cards <= 0:
                has_risen = has_risen and not rises
                cards, rises = _USUAL_DISCARD, _RISES
        chance *= 1.0 - calm if has(turns, turn) else calm
        if has_risen and rises:
            rises -= 1
        draws = island.rules.cards_drawn
    return chance
