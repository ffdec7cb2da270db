"""The island's part of a turn, and whom the game waits for next."""

from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE, bit, count, has
from rescapes.core.primitives.deck import Deck
from rescapes.games.island.rules import legal_moves, notation, reach
from rescapes.games.island.rules.board import Island, Phase
from rescapes.games.island.rules.components import (
    CARDS,
    FLOOD_DECK,
    FOOLS_LANDING,
    LAST_TICK,
    LIFT_CARD,
    SHRINES,
    TREASURE_COUNT,
    TREASURE_DECK,
    WATERS_RISE,
)


def draw_treasure(island: Island, card: i64) -> None:
    seat = island.active
    island.draws -= 1
    island.treasure_deck.take(card)
    if card == WATERS_RISE:
        island.treasure_deck.discard(card)
        island.tell(notation.CARD_DRAWN, seat, card)
        _raise_waters(island)
    else:
        island.hands[seat] = CARDS.add(island.hands[seat], card)
        island.tell(notation.CARD_DRAWN, seat, card)
    _rebuild(island, island.treasure_deck, TREASURE_DECK)
    if island.water == LAST_TICK:
        end_if_lost(island)


def _raise_waters(island: Island) -> None:
    """The marker rises, and the flood discard is shuffled onto the top of its deck."""
    island.water += 1
    island.tell(notation.WATERS_ROSE, island.water, island.flood_cards())
    returned = count(island.flood_deck.discards)
    if returned and island.water < LAST_TICK:
        island.flood_deck.shuffle_discards_on_top()
        island.tell(notation.FLOODS_RETURNED, returned)


def draw_flood(island: Island, tile: i64) -> None:
    island.draws -= 1
    flood(island, tile)
    _rebuild(island, island.flood_deck, FLOOD_DECK)
    if has(island.sunk, tile):
        end_if_lost(island)


def flood(island: Island, tile: i64) -> None:
    """A dry tile floods; a flooded one sinks, and its card leaves the game."""
    island.flood_deck.take(tile)
    if has(island.flooded, tile):
        island.flooded &= ~bit(tile)
        island.sunk |= bit(tile)
        island.tell(notation.SANK, tile)
    else:
        island.flooded |= bit(tile)
        island.flood_deck.discard(tile)
        island.tell(notation.FLOODED, tile)


def _rebuild(island: Island, deck: Deck, name: i64) -> None:
    """A deck is rebuilt from its discard as soon as its last card is resolved."""
    if not deck.top:
        deck.shuffle_discards_on_top()
        island.tell(notation.DECK_REBUILT, name)


def lost_with(island: Island, sunk: i64) -> str | None:
    """The loss that follows from these tiles being sunk, wherever the pawns are."""
    if has(sunk, FOOLS_LANDING):
        return "landing_sunk"
    for treasure in range(TREASURE_COUNT):
        if not has(island.captured, treasure) and SHRINES[treasure] & ~sunk == 0:
            return "treasure_sunk"
    return None


def end_if_lost(island: Island) -> None:
    reason = lost_with(island, island.sunk)
    if reason is None and reach.stranded(island) and not island.holders(LIFT_CARD):
        reason = "drowned"
    if reason is None and island.water == LAST_TICK:
        reason = "waters_rose"
    if reason is not None:
        island.end_phase(Phase.OVER, 0)
        island.lose(reason)


def begin_turn(island: Island, seat: i64) -> None:
    island.phase = Phase.ACTIONS
    island.actions = island.rules.actions
    island.begin_turn(seat)


def carry_on(island: Island, pause: bool) -> None:
    """Swimming and discarding come first. With `pause`, a window precedes the next draw."""
    if island.phase is Phase.OVER:
        return
    if island.phase is Phase.FLOOD and (swimmers := island.swimmers()):
        seats = island.holders(LIFT_CARD) if reach.stranded(island) else swimmers
        island.wait_for(island.first_from_active(seats))
    elif island.phase is not Phase.FLOOD and (seat := island.over_the_limit()) != NONE:
        island.wait_for(seat)
    elif island.phase is Phase.ACTIONS:
        island.wait_for(island.active)
    elif island.phase is Phase.FLOOD and not island.draws:
        begin_turn(island, island.seat_after(island.active))
    else:
        if not island.draws:
            island.end_phase(Phase.FLOOD, island.flood_cards())
        if pause and legal_moves.anyone_can_play(island):
            island.open_window()
        elif island.phase is Phase.FLOOD:
            island.draw_from(FLOOD_DECK)
        else:
            island.draw_from(TREASURE_DECK)
