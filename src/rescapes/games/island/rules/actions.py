"""What each move does."""

from mypy_extensions import i64

from rescapes.core.primitives.bits import bit, has
from rescapes.games.island.rules import notation, reach
from rescapes.games.island.rules.board import Island, Phase
from rescapes.games.island.rules.components import (
    CARDS,
    ENGINEER,
    LIFT_CARD,
    SANDBAGS_CARD,
)


def _spend_action(island: Island) -> None:
    island.actions -= 1
    island.second_shore_up = False


def move(island: Island, seat: i64, tile: i64) -> None:
    _spend_action(island)
    island.pawns[seat] = tile
    island.tell(notation.MOVED, seat, tile)


def fly(island: Island, seat: i64, tile: i64) -> None:
    _spend_action(island)
    island.flown = True
    island.pawns[seat] = tile
    island.tell(notation.FLEW, seat, tile)


def navigate(island: Island, seat: i64, pawn: i64, tile: i64) -> None:
    _spend_action(island)
    island.pawns[pawn] = tile
    island.tell(notation.NAVIGATED, seat, pawn, tile)


def shore_up(island: Island, seat: i64, tile: i64) -> None:
    """The Engineer's action dries a second tile too, if he does nothing else in between."""
    island.flooded &= ~bit(tile)
    if island.second_shore_up:
        island.second_shore_up = False
    else:
        _spend_action(island)
        island.second_shore_up = (
            island.roles[seat] == ENGINEER and reach.shorable(island, seat) != 0
        )
    island.tell(notation.SHORED_UP, seat, tile)


def give(island: Island, seat: i64, receiver: i64, card: i64) -> None:
    _spend_action(island)
    island.hands[seat] = CARDS.remove(island.hands[seat], card)
    island.hands[receiver] = CARDS.add(island.hands[receiver], card)
    island.tell(notation.GAVE, seat, receiver, card)


def capture(island: Island, seat: i64, treasure: i64) -> None:
    _spend_action(island)
    for _ in range(island.rules.cards_to_capture):
        island.discard(seat, treasure)
    island.captured |= bit(treasure)
    island.tell(notation.CAPTURED, seat, treasure)


def discard(island: Island, seat: i64, card: i64) -> None:
    island.discard(seat, card)
    island.tell(notation.DISCARDED, seat, card)


def swim(island: Island, seat: i64, tile: i64) -> None:
    island.pawns[seat] = tile
    island.tell(notation.SWAM, seat, tile)


def sandbags(island: Island, seat: i64, tile: i64) -> None:
    island.discard(seat, SANDBAGS_CARD)
    island.flooded &= ~bit(tile)
    if not reach.shorable(island, island.active):
        island.second_shore_up = False
    island.tell(notation.SANDBAGGED, seat, tile)


def lift(island: Island, seat: i64, tile: i64, pawns: i64) -> None:
    island.discard(seat, LIFT_CARD)
    for pawn in range(island.players):
        if has(pawns, pawn):
            island.pawns[pawn] = tile
    if has(pawns, island.active):
        island.second_shore_up = False
    island.tell(notation.LIFTED, seat, pawns, tile)


def take_off(island: Island, seat: i64) -> None:
    island.discard(seat, LIFT_CARD)
    island.tell(notation.TOOK_OFF, seat)
    island.end_phase(Phase.OVER, 0)
    island.win("escaped")
