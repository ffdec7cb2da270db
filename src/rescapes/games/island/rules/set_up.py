"""Set-up, one draw at a time: roles, tiles, six floods, two cards each."""

from librt.vecs import append, vec
from mypy_extensions import i64

from rescapes.core.engine.state import BY_LOT
from rescapes.core.primitives.bits import NONE, bit, count
from rescapes.games.island.rules import draws, notation
from rescapes.games.island.rules.board import Island, Phase
from rescapes.games.island.rules.components import (
    CARDS,
    CARDS_DEALT,
    FIRST_FLOODS,
    FLOOD_DECK,
    LOT_DECK,
    ROLE_DECK,
    STARTS,
    TILE_COUNT,
    TILE_DECK,
    TREASURE_DECK,
)
from rescapes.games.island.rules.layouts import link


def begin(island: Island) -> None:
    if island.first == BY_LOT:
        island.draw_from(LOT_DECK)
    elif island.seat_with(NONE) != NONE:
        island.draw_from(ROLE_DECK)
    else:
        island.phase = Phase.TILES
        island.draw_from(TILE_DECK)


def resolve(island: Island, card: i64) -> None:
    if island.phase is Phase.TILES:
        _lay(island, card)
    elif island.phase is Phase.FIRST_FLOODS:
        _flood(island, card)
    elif island.phase is Phase.DEAL:
        _deal(island, card)
    elif island.first == BY_LOT:
        island.draw_lot(card)
        begin(island)
    else:
        island.deal_role(card, notation.ROLE_DEALT)
        begin(island)


def next_to_be_dealt(island: Island) -> i64:
    """Each seat gets both its cards in turn. `NONE` once all have them."""
    for seat in range(island.players):
        if count(island.hands[seat]) < CARDS_DEALT:
            return seat
    return NONE


def chart(island: Island) -> None:
    """Work out every tile's neighbours, once all are laid."""
    island.beside = link(vec[i64]([0] * TILE_COUNT), island.layout.sides, island.tiles)
    island.around = link(island.beside[:], island.layout.corners, island.tiles)


def _lay(island: Island, tile: i64) -> None:
    cell = len(island.tiles)
    island.tiles = append(island.tiles, tile)
    island.unlaid &= ~bit(tile)
    island.tell(notation.TILE_LAID, island.layout.on_grid[cell], tile)
    if cell + 1 == TILE_COUNT:
        chart(island)
        island.phase = Phase.FIRST_FLOODS
        island.draw_from(FLOOD_DECK)


def _flood(island: Island, tile: i64) -> None:
    draws.flood(island, tile)
    if count(island.flooded) == FIRST_FLOODS:
        for seat in range(island.players):
            island.pawns[seat] = STARTS[island.roles[seat]]
            island.tell(notation.PAWN_PLACED, seat, island.pawns[seat])
        island.phase = Phase.DEAL
        island.draw_from(TREASURE_DECK)


def _deal(island: Island, card: i64) -> None:
    seat = next_to_be_dealt(island)
    island.treasure_deck.take(card)
    island.hands[seat] = CARDS.add(island.hands[seat], card)
    island.tell(notation.CARD_DEALT, seat, card)
    if next_to_be_dealt(island) == NONE:
        island.treasure_deck.top |= island.rules.rises
        draws.begin_turn(island, island.first)
