"""The features of each treasure."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from rescapes.bots.island.search.routes import CUT_OFF
from rescapes.bots.island.search.shared_features import SharedFeatures
from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.core.primitives.bits import bit, but_lowest, count, has, lowest
from rescapes.games.island.rules.board import Island
from rescapes.games.island.rules.components import (
    CARDS,
    MESSENGER,
    SHRINES,
    TILE_COUNT,
    TREASURE_COUNT,
)

TREASURE_FEATURES: Final = 36
_SET_WORTH: Final = vec[float]([0.0, 0.25, 0.65, 1.25, 2.1, 2.1])


def write_treasures(
    notes: SharedFeatures, island: Island, draws: i64, buffer: FeatureBuffer
) -> None:
    for treasure in range(TREASURE_COUNT):
        if has(island.captured, treasure):
            notes.heuristic_value += 3.0
            buffer.blank(TREASURE_FEATURES)
        else:
            buffer.put(1.0)
            _write_shrines(notes, island, treasure, buffer)
            _write_set(notes, island, treasure, draws, buffer)


def _write_shrines(
    notes: SharedFeatures, island: Island, treasure: i64, buffer: FeatureBuffer
) -> None:
    shrines, floods = SHRINES[treasure], notes.floods
    one, other = lowest(shrines), lowest(but_lowest(shrines))
    buffer.flag(shrines & island.sunk != 0)
    buffer.amount(count(shrines & island.flooded), 0.5)
    buffer.flag(shrines & ~island.flooded & ~island.sunk == 0)
    buffer.flag(shrines & notes.routes.mainland == 0)
    for kind in range(4):
        turn = bit(kind) - 1 if kind < 3 else kind + 2  # 0, 1, 3 and 5.
        risk = floods.sinking(island, one, turn) * floods.sinking(island, other, turn)
        notes.danger[kind] += risk
        buffer.put(2.0 * risk)
    first, second = notes.untended(island, one), notes.untended(island, other)
    notes.danger[4] += first * second
    buffer.put(3.0 * first * second)
    buffer.put(first + second - float(count(shrines & island.sunk)))
    buffer.put(floods.sinking(island, one, 2) + floods.sinking(island, other, 2))
    buffer.put(0.5 * (_drawn_soon(notes, island, one) + _drawn_soon(notes, island, other)))


def _drawn_soon(notes: SharedFeatures, island: Island, tile: i64) -> float:
    return 1.0 if has(island.sunk, tile) else notes.floods.once[2 * TILE_COUNT + tile]


def _write_set(
    notes: SharedFeatures, island: Island, treasure: i64, draws: i64, buffer: FeatureBuffer
) -> None:
    """The cards are best gathered by whoever would take the fewest actions to capture."""
    keeper: i64 = 0
    least: i64 = 1000
    total: i64 = 0
    for place in range(island.players):
        total += notes.cards[place * TREASURE_COUNT + treasure]
        if (work := _work_for(notes, island, treasure, place)) < least:
            keeper, least = place, work
    notes.keeper[treasure] = keeper
    notes.work += least
    seat, held = notes.order[keeper], notes.cards[keeper * TREASURE_COUNT + treasure]
    walk = notes.routes.distance(seat, island.pawns[seat], SHRINES[treasure] & ~island.sunk)
    in_time: i64 = 0  # Cards that the players before the keeper could bring.
    at_hand: i64 = 0  # Cards that need no walk.
    for place in range(island.players):
        if place != keeper and (cards := notes.cards[place * TREASURE_COUNT + treasure]):
            spare = island.rules.actions - notes.meeting(island, notes.order[place], seat)
            if spare == island.rules.actions:
                at_hand += cards
            if place < keeper and spare > 0:
                in_time += cards if cards < spare else spare
    deck = island.treasure_deck
    coming = CARDS.number(deck.top, treasure)
    is_complete, is_near = held >= island.rules.cards_to_capture, walk < island.rules.actions
    notes.sets += 1 if total >= island.rules.cards_to_capture else 0
    notes.nearly += 1 if total + coming >= island.rules.cards_to_capture else 0
    buffer.one_of(
        held - 1 if held < island.rules.cards_to_capture else island.rules.cards_to_capture - 1, 4
    )
    buffer.amount(total, 0.25)
    buffer.flag(total >= island.rules.cards_to_capture)
    buffer.flag(total + coming >= island.rules.cards_to_capture)
    buffer.amount(coming, 0.3)
    odds = float(coming * draws) / float(count(deck.top))
    buffer.put(odds)
    buffer.put(odds if seat == island.active and held == island.rules.cards_to_capture - 1 else 0.0)
    buffer.amount(keeper, 0.33)
    buffer.flag(keeper == 0)
    buffer.amount(least, 0.08)
    buffer.amount(walk if walk < 5 else 5, 0.3)
    buffer.flag(walk == CUT_OFF)
    buffer.flag(is_near)
    buffer.flag(is_complete and is_near)
    buffer.flag(held + in_time >= island.rules.cards_to_capture)
    buffer.flag(held + in_time >= island.rules.cards_to_capture and is_near)
    buffer.amount(in_time, 0.4)
    buffer.amount(at_hand, 0.4)
    buffer.amount(count(island.hands[seat]) - held, 0.25)
    buffer.flag(island.roles[seat] == MESSENGER)
    notes.heuristic_value += _SET_WORTH[held] - 0.06 * float(least)
    if is_complete:
        notes.heuristic_value -= 0.12 * float(walk)


def _work_for(notes: SharedFeatures, island: Island, treasure: i64, keeper: i64) -> i64:
    """In actions, with five for each card that nobody holds yet."""
    seat = notes.order[keeper]
    missing = island.rules.cards_to_capture - notes.cards[keeper * TREASURE_COUNT + treasure]
    work = notes.routes.distance(seat, island.pawns[seat], SHRINES[treasure] & ~island.sunk)
    if work > 4:
        work = 4
    for place in range(island.players):
        cards = notes.cards[place * TREASURE_COUNT + treasure]
        if place != keeper and cards and missing > 0:
            given = cards if cards < missing else missing
            meeting = notes.meeting(island, notes.order[place], seat)
            work += 2 * given + (meeting if meeting < 3 else 3)
            missing -= given
    return work + 5 * missing if missing > 0 else work
