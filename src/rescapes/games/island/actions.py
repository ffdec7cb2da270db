"""What each move does."""

from mypy_extensions import i64

from rescapes.core.bits import bit, has
from rescapes.games.island import reach, words
from rescapes.games.island.board import Island, Phase
from rescapes.games.island.components import (
    CARDS,
    CARDS_TO_CAPTURE,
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
    island.tell(words.MOVED, seat, tile)


def fly(island: Island, seat: i64, tile: i64) -> None:
    _spend_action(island)
    island.flown = True
    island.pawns[seat] = tile
    island.tell(words.FLEW, seat, tile)


def navigate(island: Island, seat: i64, pawn: i64, tile: i64) -> None:
    _spend_action(island)
    island.pawns[pawn] = tile
    island.tell(words.NAVIGATED, seat, pawn, tile)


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
    island.tell(words.SHORED_UP, seat, tile)


def give(island: Island, seat: i64, receiver: i64, card: i64) -> None:
    _spend_action(island)
    island.hands[seat] = CARDS.remove(island.hands[seat], card)
    island.hands[receiver] = CARDS.add(island.hands[receiver], card)
    island.tell(words.GAVE, seat, receiver, card)


def capture(island: Island, seat: i64, treasure: i64) -> None:
    _spend_action(island)
    for _ in range(CARDS_TO_CAPTURE):
        island.discard(seat, treasure)
    island.captured |= bit(treasure)
    island.tell(words.CAPTURED, seat, treasure)


def discard(island: Island, seat: i64, card: i64) -> None:
    island.discard(seat, card)
    island.tell(words.DISCARDED, seat, card)


def swim(island: Island, seat: i64, tile: i64) -> None:
    island.pawns[seat] = tile
    island.tell(words.SWAM, seat, tile)


def sandbags(island: Island, seat: i64, tile: i64) -> None:
    island.discard(seat, SANDBAGS_CARD)
    island.flooded &= ~bit(tile)
    if not reach.shorable(island, island.active):
        island.second_shore_up = False
    island.tell(words.SANDBAGGED, seat, tile)


def lift(island: Island, seat: i64, tile: i64, pawns: i64) -> None:
    island.discard(seat, LIFT_CARD)
    for pawn in range(island.players):
        if has(pawns, pawn):
            island.pawns[pawn] = tile
    if has(pawns, island.active):
        island.second_shore_up = False
    island.tell(words.LIFTED, seat, pawns, tile)


def take_off(island: Island, seat: i64) -> None:
    island.discard(seat, LIFT_CARD)
    island.tell(words.TOOK_OFF, seat)
    island.end_phase(Phase.OVER, 0)
    island.win("escaped")
