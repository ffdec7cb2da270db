"""The features of the island as a whole."""

from typing import Final

from mypy_extensions import i64

from rescapes.bots.island.search.floods import flood_draws, treasure_draws
from rescapes.bots.island.search.routes import CUT_OFF
from rescapes.bots.island.search.shared_features import SharedFeatures, shrines_sought, vital
from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.core.primitives.bits import NONE, bit, but_lowest, count, has, lowest
from rescapes.games.island.rules.board import Island, Phase
from rescapes.games.island.rules.components import (
    ALL_TREASURES,
    CARDS,
    FOOLS_LANDING,
    LIFT_CARD,
    SANDBAGS_CARD,
    TILE_COUNT,
    TREASURE_COUNT,
    WATERS_RISE,
)

ISLAND_FEATURES: Final = 82


def write_island(
    notes: SharedFeatures, island: Island, is_next_turn: bool, buffer: FeatureBuffer
) -> None:
    _write_turn(notes, island, is_next_turn, buffer)
    _write_tiles(notes, island, buffer)
    _write_escape(notes, island, buffer)


def _write_turn(
    notes: SharedFeatures, island: Island, is_next_turn: bool, buffer: FeatureBuffer
) -> None:
    deck, floods = island.treasure_deck, notes.floods
    buffer.put(1.0)
    buffer.amount(treasure_draws(island, is_next_turn), 0.5)
    buffer.amount(flood_draws(island, is_next_turn), 0.3)
    buffer.flag(is_next_turn)
    buffer.one_of(island.players - 2, 3)
    for tick in range(2, 10):
        buffer.flag(island.water >= tick)
    rises = CARDS.number(deck.top, WATERS_RISE)
    buffer.amount(rises, 0.4)
    buffer.amount(count(deck.top), 0.07)
    buffer.amount(count(deck.discards), 0.07)
    buffer.put(floods.rise[0])
    buffer.put(floods.rise[1])
    buffer.put(floods.rise[3])
    buffer.put(floods.overflow[1])
    buffer.put(floods.overflow[3])
    buffer.put(floods.overflow[5])
    buffer.amount(count(island.flood_deck.discards), 0.12)
    buffer.amount(count(island.flood_deck.top), 0.1)
    for role in range(6):
        buffer.flag(island.seat_with(role) != NONE)


def _write_tiles(notes: SharedFeatures, island: Island, buffer: FeatureBuffer) -> None:
    floods, routes = notes.floods, notes.routes
    shrines, vitals = shrines_sought(island), vital(island)
    now = soon = later = untended = detours = hinges = worst = late_detours = 0.0
    tiles = island.flooded
    while tiles:
        tile = lowest(tiles)
        tiles = but_lowest(tiles)
        first, risk = floods.once[tile], notes.untended(island, tile)
        eventually = floods.once[3 * TILE_COUNT + tile]
        now += first
        soon += floods.once[TILE_COUNT + tile]
        later += eventually
        untended += risk
        detours += risk * routes.detour[tile]
        hinges += risk * routes.hinge[tile]
        link = routes.detour[tile] + routes.hinge[tile]
        late_detours += eventually * link
        worst = first * link if first * link > worst else worst
        stake = 4.0 if has(vitals, tile) else 1.5 if has(shrines, tile) else 0.5
        notes.worth[tile] = (stake + 0.5 * link) * floods.once[2 * TILE_COUNT + tile]
    buffer.amount(count(island.flooded), 0.2)
    buffer.amount(count(island.sunk), 0.12)
    buffer.amount(count(routes.mainland), 0.07)
    buffer.amount(count(island.flooded & routes.mainland), 0.2)
    buffer.amount(count(island.flooded & island.flood_deck.discards), 0.2)
    buffer.amount(count(island.flooded & vitals), 0.7)
    buffer.amount(count(vitals), 0.5)
    buffer.put(now)
    buffer.put(0.6 * soon)
    buffer.put(0.3 * later)
    buffer.put(0.7 * untended)
    buffer.put(detours)
    buffer.put(hinges)
    buffer.put(0.5 * late_detours)
    buffer.put(worst)
    notes.heuristic_value -= 0.2 * untended + 0.1 * later + 0.3 * (detours + hinges)
    notes.heuristic_value -= 0.06 * float(count(island.flooded))
    _write_next_card(notes, island, shrines, vitals, buffer)


def _write_next_card(
    notes: SharedFeatures, island: Island, shrines: i64, vitals: i64, buffer: FeatureBuffer
) -> None:
    """Between two flood cards, Sandbags can wait for all but the very next."""
    if island.phase is not Phase.FLOOD:
        buffer.blank(3)
        return
    top = island.flood_deck.top
    each = 3.0 / float(count(top))
    buffer.amount(count(top & island.flooded & vitals), each)
    buffer.amount(count(top & island.flooded & shrines), each)
    buffer.amount(count(top & island.flooded & notes.routes.links), each)
    notes.heuristic_value -= 3.0 * each * float(count(top & island.flooded & vitals))


def _write_escape(notes: SharedFeatures, island: Island, buffer: FeatureBuffer) -> None:
    floods, danger = notes.floods, notes.danger
    lifts: i64 = 0
    bags: i64 = 0
    walks: i64 = 0
    longest: i64 = 0
    stranded: i64 = 0
    away: i64 = 0
    for seat in range(island.players):
        lifts += CARDS.number(island.hands[seat], LIFT_CARD)
        bags += CARDS.number(island.hands[seat], SANDBAGS_CARD)
        walk = notes.routes.distance(seat, island.pawns[seat], bit(FOOLS_LANDING))
        if walk == CUT_OFF:
            stranded |= bit(island.pawns[seat])
        else:
            walks += walk
            longest = walk if walk > longest else longest
        away |= bit(island.pawns[seat]) & ~bit(FOOLS_LANDING)
    buffer.flag(has(island.flooded, FOOLS_LANDING))
    buffer.put(floods.once[2 * TILE_COUNT + FOOLS_LANDING])
    for kind in range(4):
        turn = bit(kind) - 1 if kind < 3 else kind + 2
        risk = floods.sinking(island, FOOLS_LANDING, turn)
        danger[kind] += risk
        buffer.put(2.0 * risk)
        buffer.put(2.0 * danger[kind])
    danger[4] += notes.untended(island, FOOLS_LANDING)
    buffer.put(3.0 * danger[4])
    buffer.put(0.0 if bags else 3.0 * danger[0])
    buffer.put(0.0 if bags else 3.0 * danger[4])
    for captured in range(TREASURE_COUNT):
        buffer.flag(count(island.captured) > captured)
    buffer.amount(notes.work, 0.03)
    buffer.amount(notes.sets, 0.5)
    buffer.amount(TREASURE_COUNT - count(island.captured) - notes.nearly, 0.5)
    buffer.amount(lifts, 0.6)
    buffer.flag(lifts > 0)
    buffer.amount(bags, 0.7)
    buffer.amount(CARDS.number(island.treasure_deck.top, LIFT_CARD), 0.5)
    buffer.amount(CARDS.number(island.treasure_deck.top, SANDBAGS_CARD), 0.5)
    buffer.amount(walks, 0.15)
    buffer.amount(count(stranded), 0.7)
    buffer.flag(count(stranded) >= lifts and stranded != 0)
    is_leaving = island.captured == ALL_TREASURES
    buffer.amount(walks if is_leaving else 0, 0.25)
    buffer.amount(longest if is_leaving else 0, 0.4)
    buffer.amount(count(away) if is_leaving else 0, 0.5)
    buffer.amount(_turns_to_gather(notes, island) if is_leaving else 0, 0.3)
    notes.heuristic_value -= (
        4.0 * (danger[0] + danger[4]) * (0.4 if bags else 1.0) + 1.2 * danger[2]
    )
    notes.heuristic_value += 0.55 * float(lifts) + 0.45 * float(bags) - 0.6 * float(count(stranded))
    if is_leaving:
        notes.heuristic_value += (
            2.5 - 0.3 * float(walks + 6 * count(stranded)) + (1.5 if lifts else 0.0)
        )


def _turns_to_gather(notes: SharedFeatures, island: Island) -> i64:
    """Until everyone has walked to the landing."""
    turns: i64 = 0
    for place in range(island.players):
        seat = notes.order[place]
        if walk := notes.routes.distance(seat, island.pawns[seat], bit(FOOLS_LANDING)):
            arrival = place + 1 + (walk - 1) // island.rules.actions * island.players
            turns = arrival if arrival > turns else turns
    return turns
