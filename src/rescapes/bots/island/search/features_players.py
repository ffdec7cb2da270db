"""The features of each player."""

from typing import Final

from mypy_extensions import i64

from rescapes.bots.island.search.routes import CUT_OFF
from rescapes.bots.island.search.shared_features import SEATS, SharedFeatures, vital
from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.core.primitives.bits import bit, but_lowest, count, has, lowest
from rescapes.games.island.rules import reach
from rescapes.games.island.rules.board import Island
from rescapes.games.island.rules.components import (
    ALL_TREASURES,
    CARDS,
    ENGINEER,
    EXPLORER,
    FOOLS_LANDING,
    LIFT_CARD,
    NAVIGATOR,
    PILOT,
    SANDBAGS_CARD,
    TREASURE_COUNT,
)

PLAYER_FEATURES: Final = 36


def write_players(notes: SharedFeatures, island: Island, buffer: FeatureBuffer) -> None:
    for place in range(island.players):
        _write_player(notes, island, place, buffer)
    buffer.blank((SEATS - island.players) * PLAYER_FEATURES)


def _write_player(notes: SharedFeatures, island: Island, place: i64, buffer: FeatureBuffer) -> None:
    seat, routes = notes.order[place], notes.routes
    tile, hand, role = island.pawns[seat], island.hands[seat], island.roles[seat]
    buffer.put(1.0)
    buffer.one_of(place, SEATS)
    buffer.flag(place == island.players - 1)
    buffer.one_of(role, 6)
    kept: i64 = 0  # Cards of the sets that this player is gathering.
    to_give: i64 = 0
    errand: i64 = CUT_OFF
    for treasure in range(TREASURE_COUNT):
        cards = notes.cards[place * TREASURE_COUNT + treasure]
        if has(island.captured, treasure) or not cards:
            continue
        if notes.keeper[treasure] == place:
            kept += cards
        else:
            to_give += cards
            meeting = notes.meeting(island, seat, notes.order[notes.keeper[treasure]])
            errand = meeting if meeting < errand else errand
    specials = count(hand & (CARDS.run[LIFT_CARD] | CARDS.run[SANDBAGS_CARD]))
    useful = kept + to_give + specials
    buffer.amount(kept, 0.3)
    buffer.amount(to_give, 0.4)
    buffer.amount(specials, 0.6)
    buffer.amount(count(hand), 0.2)
    buffer.flag(useful >= island.rules.hand_limit - 1)
    buffer.flag(useful >= island.rules.hand_limit)
    buffer.flag(errand == 0)
    buffer.amount(errand if errand < 4 else 4, 0.3 if to_give else 0.0)
    walk = routes.distance(seat, tile, bit(FOOLS_LANDING))
    buffer.amount(walk if walk < 6 else 6, 0.25)
    buffer.flag(walk == CUT_OFF)
    buffer.flag(walk <= island.rules.actions)
    buffer.amount(count(routes.within(seat, tile, 1)), 0.0 if role == PILOT else 0.25)
    buffer.amount(count(notes.tended[place]), 0.06)
    buffer.amount(count(island.pawns_on(tile)) - 1, 0.6)
    _write_footing(notes, island, seat, place, buffer)
    _write_shoring(notes, island, seat, buffer)
    buffer.flag(role == NAVIGATOR and island.captured == ALL_TREASURES)


def _write_footing(
    notes: SharedFeatures, island: Island, seat: i64, place: i64, buffer: FeatureBuffer
) -> None:
    tile = island.pawns[seat]
    sinks = notes.floods.sinking(island, tile, place)
    drowns = sinks
    shores = reach.swims(island, seat)
    while shores and drowns > 0.001:
        drowns *= notes.floods.sinking(island, lowest(shores), place)
        shores = but_lowest(shores)
    buffer.flag(has(island.flooded, tile))
    buffer.put(sinks)
    buffer.put(3.0 * drowns)
    notes.heuristic_value -= 3.0 * drowns


def _write_shoring(notes: SharedFeatures, island: Island, seat: i64, buffer: FeatureBuffer) -> None:
    tile, role = island.pawns[seat], island.roles[seat]
    near = reach.shorable(island, seat)
    further = notes.routes.within(seat, tile, 2) & island.flooded & ~near
    buffer.amount(count(near), 0.4)
    at_hand, in_reach = _worth_of(notes, near), _worth_of(notes, further)
    buffer.put(0.5 * at_hand)
    buffer.put(0.3 * in_reach)
    buffer.put(0.4 * (at_hand + in_reach) if role in (ENGINEER, EXPLORER) else 0.0)
    buffer.flag(notes.routes.within(seat, tile, 2) & island.flooded & vital(island) != 0)
    buffer.amount(count(notes.routes.within(seat, tile, 2) & vital(island)), 0.5)


def _worth_of(notes: SharedFeatures, tiles: i64) -> float:
    worth = 0.0
    while tiles:
        worth += notes.worth[lowest(tiles)]
        tiles = but_lowest(tiles)
    return worth
