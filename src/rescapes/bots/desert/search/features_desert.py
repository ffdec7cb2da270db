"""The features of the desert as a whole."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from rescapes.bots.desert.search.hidden_tiles import sand_over
from rescapes.bots.desert.search.routes import FAR, steps_between
from rescapes.bots.desert.search.shared_features import KINDS, SharedFeatures
from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.core.primitives.bits import NONE, bit, but_lowest, count, has, lowest
from rescapes.games.desert.rules.board import Desert, Phase
from rescapes.games.desert.rules.components import (
    ALL_PARTS,
    DUNE_BLASTER,
    EQUIPMENT,
    NAVIGATOR,
    PART_COUNT,
    WATER_CARRIER,
)
from rescapes.games.desert.rules.grid import BESIDE, CENTRE

DESERT_FEATURES: Final = 132
_SCHEDULE_FEATURES: Final = 14
_FEW_TO_FIND: Final = 3  # Clues and launch pad.
# For the heuristic value, in log odds.
_CARD_WORTH: Final = vec[float]([0.25, 0.35, 0.35, 0.04, 0.45, 0.17])


def write_desert(notes: SharedFeatures, desert: Desert, buffer: FeatureBuffer) -> None:
    _write_turn(notes, desert, buffer)
    _write_storm(notes, desert, buffer)
    _write_sand(notes, desert, buffer)
    _write_supplies(notes, desert, buffer)
    _write_work(notes, desert, buffer)
    buffer.put(0.25 * notes.heuristic_value + 2.0)
    _write_leftovers(notes, desert, buffer)
    _write_prospects(notes, desert, buffer)
    _write_landmarks(notes, desert, buffer)
    _write_schedule(notes, desert, buffer)


def _write_turn(notes: SharedFeatures, desert: Desert, buffer: FeatureBuffer) -> None:
    hidden_tiles, routes, seat = notes.hidden_tiles, notes.routes, desert.active
    actions, sought = notes.actions, hidden_tiles.sought & notes.covered
    is_looking, is_peeking = desert.phase is Phase.LOOK, desert.peeking != NONE
    buffer.put(1.0)
    buffer.one_of(desert.players - 2, 4)
    buffer.one_of(min(actions, i64(4)) - 1, 4)
    buffer.amount(actions, 0.4)
    buffer.amount(notes.draws, 0.3)
    buffer.flag(notes.draws == 0)
    buffer.flag(notes.turning != 0)
    buffer.put(notes.well_odds)
    buffer.put(notes.dune_odds * float(hidden_tiles.hidden))
    buffer.put(2.0 * notes.dune_odds * float(hidden_tiles.hidden_tunnels))
    buffer.put(2.0 * notes.parts_to_come)
    buffer.flag(is_looking)
    buffer.put(notes.storm_odds.suns.odds(1, notes.level) if is_looking else 0.0)
    buffer.put(notes.storm_odds.rises.odds(1, notes.level) if is_looking else 0.0)
    buffer.flag(is_peeking and has(hidden_tiles.oases, desert.peeking))
    buffer.flag(is_peeking and has(hidden_tiles.dunes, desert.peeking))
    if actions:
        buffer.flag(routes.excavation(seat, sought) < actions)
        buffer.amount(count(routes.within(seat, actions - 1) & sought), 0.3)
        buffer.flag(routes.walk(seat, desert.tunnels) <= actions)
        buffer.put(notes.ending if routes.walk(seat, hidden_tiles.pad) <= actions else 0.0)
    else:
        buffer.blank(4)
    if is_looking:
        notes.heuristic_value += 0.03 * float(notes.level)
    if is_peeking:
        notes.heuristic_value += 0.1


def _write_storm(notes: SharedFeatures, desert: Desert, buffer: FeatureBuffer) -> None:
    storm_odds, track, tick = notes.storm_odds, desert.track, desert.tick
    rises, ticks = storm_odds.rises, len(track) + 1 - tick
    calm: i64 = 1  # Ticks before the level changes.
    while calm < ticks and track[tick - 1 + calm] == notes.level:
        calm += 1
    turns = storm_odds.turns - float(notes.draws) / float(notes.level)
    whole_round = notes.draws + desert.players * notes.level
    buffer.amount(notes.level, 0.25)
    buffer.amount(ticks, 0.12)
    buffer.amount(calm, 0.3)
    buffer.put(0.07 * turns)
    buffer.put(3.0 / (3.0 + max(turns, 0.0)))
    buffer.put(min(notes.work / (4.0 * max(turns, 0.0) + float(notes.actions) + 2.0), 2.5))
    buffer.put(rises.odds(calm, whole_round))
    buffer.put(2.0 * rises.odds(ticks, notes.draws))
    buffer.put(rises.odds(ticks, whole_round))
    buffer.put(rises.odds(ticks, notes.cards_to_go))
    buffer.put(rises.odds(ticks, notes.draws + (notes.last_arrival - 1) * notes.level))
    buffer.put(rises.odds(1, notes.draws))
    buffer.put(rises.wait(3) * 0.03)
    buffer.put(storm_odds.suns.odds(1, notes.draws))
    buffer.put(storm_odds.suns.odds(2, whole_round))
    buffer.put(storm_odds.suns.wait(2) * 0.06)
    buffer.put(storm_odds.suns.wait(4) * 0.04)
    buffer.amount(storm_odds.size, 0.03)
    buffer.amount(storm_odds.known, 0.25)
    buffer.amount(steps_between(desert.storm, CENTRE), 0.3)
    notes.heuristic_value += 0.15 * turns


def _write_sand(notes: SharedFeatures, desert: Desert, buffer: FeatureBuffer) -> None:
    falling = notes.storm_odds.sand[notes.draws]
    left = float(desert.sand_left + notes.actions) - falling
    scarcity = 6.0 / (6.0 + max(left, -3.0))
    buffer.put(0.04 * left)
    buffer.put(2.0 * scarcity)
    buffer.put(max(1.0 - 0.25 * left, 0.0))
    buffer.put(max(1.0 - 0.08 * left, 0.0))
    buffer.put(min(float(notes.cards_to_go) * 0.3 / (max(left, 0.0) + 4.0), 3.0))
    buffer.put(0.25 * falling)
    buffer.amount(count(desert.blocked), 0.12)
    buffer.amount(count(desert.sandy), 0.07)
    buffer.amount(count(desert.tunnels & desert.blocked), 0.5)
    notes.heuristic_value += 0.02 * left - 3.0 * scarcity - 0.015 * float(count(desert.blocked))


def _write_supplies(notes: SharedFeatures, desert: Desert, buffer: FeatureBuffer) -> None:
    hidden_tiles = notes.hidden_tiles
    for card in range(i64(KINDS)):
        held: i64 = 0
        for hand in desert.hands:
            if hand & EQUIPMENT.run[card]:
                held += EQUIPMENT.number(hand, card)
        buffer.amount(held, 0.6)
        notes.heuristic_value += _CARD_WORTH[card] * float(held)
    coming = notes.dune_odds * float(count(hidden_tiles.dunes) - hidden_tiles.hidden)
    if desert.equipping or notes.turning & hidden_tiles.gears:
        coming = 1.0
    wells = float(count(hidden_tiles.wells & notes.covered) + hidden_tiles.hidden_wells)
    if notes.turning & hidden_tiles.oases:
        wells -= notes.well_odds
    water, least = i64(0), i64(FAR)
    for own in desert.water:
        water += own
        least = min(least, own)
    has_carrier = desert.seat_with(WATER_CARRIER) != NONE
    buffer.put(coming)
    buffer.amount(count(desert.equipment_deck.top), 0.1)
    buffer.amount(count(hidden_tiles.gears & notes.covered), 0.5)
    buffer.put(0.0 if has_carrier else 0.6 * wells)
    buffer.put(0.6 * wells)
    buffer.flag(hidden_tiles.oases & notes.covered != 0)
    buffer.flag(has_carrier)
    buffer.flag(has_carrier and hidden_tiles.wells & ~notes.covered != 0)
    buffer.amount(count(desert.tunnels), 0.4)
    buffer.put(0.3 * float(water) / float(desert.players))
    buffer.amount(least, 0.4)
    for horizon in range(i64(4)):
        buffer.put((3.0 - 0.6 * float(horizon)) * notes.thirst[horizon])
    notes.heuristic_value += 0.25 * coming + (0.1 if has_carrier else 0.5) * wells


def _write_work(notes: SharedFeatures, desert: Desert, buffer: FeatureBuffer) -> None:
    pad, ending = notes.hidden_tiles.pad, notes.ending
    is_built = desert.taken == ALL_PARTS
    buffer.put(0.025 * notes.work)
    buffer.put(0.1 * notes.excavations)
    buffer.put(0.1 * notes.digging)
    buffer.put(0.1 * notes.fetching)
    buffer.put(0.2 * float(notes.hidden_tiles.hidden) * (1.0 - notes.dune_odds))
    buffer.amount(count(desert.taken), 0.4)
    buffer.flag(is_built)
    buffer.put(ending)
    buffer.amount(count(notes.in_reach), 0.2)
    buffer.put(0.25 * float(notes.approach) / float(desert.players))
    buffer.flag(pad != 0)
    buffer.flag(pad & ~notes.covered != 0)
    buffer.put(0.4 * ending * float(sand_over(desert, pad)))
    buffer.put(0.12 * ending * float(notes.gathering))
    buffer.put(0.25 * ending * float(notes.longest_walk))
    buffer.put(0.25 * ending * float(notes.last_arrival))
    buffer.put(0.4 * ending * float(desert.players - notes.on_pad))
    buffer.flag(is_built and notes.last_arrival <= 1)


def _write_leftovers(notes: SharedFeatures, desert: Desert, buffer: FeatureBuffer) -> None:
    """A tile left behind, alone or in the storm's path, will cost more than its share."""
    sought = notes.hidden_tiles.sought & notes.covered
    near, middling, far = i64(0), i64(0), i64(0)
    for seat in range(desert.players):
        near |= notes.routes.cleared(seat, 2)
        middling |= notes.routes.cleared(seat, 4)
        far |= notes.routes.cleared(seat, 6)
    cells, alone, exposure = sought, i64(0), 0.0
    while cells:
        cell = lowest(cells)
        exposure += notes.storm_odds.exposure[cell]
        if not BESIDE[cell] & sought:
            alone += 1
        cells = but_lowest(cells)
    buffer.amount(count(sought & ~near), 0.12)
    buffer.amount(count(sought & ~middling), 0.2)
    buffer.amount(count(sought & ~far), 0.3)
    buffer.amount(alone, 0.4)
    buffer.put(0.5 * exposure)
    buffer.amount(count(sought & desert.blocked), 0.3)


def _write_prospects(notes: SharedFeatures, desert: Desert, buffer: FeatureBuffer) -> None:
    """Whether the blasters, the water and the sand will see the team home."""
    ending, blasters, water = notes.ending, i64(0), i64(0)
    for seat in range(desert.players):
        blasters += count(desert.hands[seat] & EQUIPMENT.run[DUNE_BLASTER])
        water += desert.water[seat]
    cells, deepest = desert.blocked, i64(1)
    while cells:
        deepest = max(deepest, desert.sand_on(lowest(cells)))
        cells = but_lowest(cells)
    cards, level = float(notes.cards_to_go), float(notes.level)
    has_navigator = desert.seat_with(NAVIGATOR) != NONE
    buffer.amount(deepest, 0.2)
    buffer.amount(deepest * blasters, 0.15)
    buffer.put(0.12 * ending * float(notes.trudging))
    buffer.put(0.0 if has_navigator else 0.12 * ending * float(notes.trudging))
    buffer.put(0.25 * ending * float(notes.last_on_foot))
    buffer.amount(notes.best_drink, 0.25)
    buffer.put(0.02 * cards)
    buffer.put(0.3 * max(0.13 * cards - float(water) / float(desert.players), 0.0))
    buffer.put(0.03 * max(cards - float(desert.sand_left), 0.0))
    buffer.put(0.3 * min(notes.work / (4.0 * notes.storm_odds.turns + 2.0), 2.5) * level)


def _write_landmarks(notes: SharedFeatures, desert: Desert, buffer: FeatureBuffer) -> None:
    """Work beside a tunnel can be done from the shade."""
    hidden_tiles, tunnels = notes.hidden_tiles, desert.tunnels & ~desert.blocked
    shade = tunnels
    while tunnels:
        shade |= BESIDE[lowest(tunnels)]
        tunnels = but_lowest(tunnels)
    buffer.amount(count(hidden_tiles.sought & notes.covered & ~shade), 0.15)
    buffer.amount(count(notes.parts & ~shade), 0.5)
    buffer.put(notes.ending if hidden_tiles.pad & shade else 0.0)
    buffer.amount(sand_over(desert, hidden_tiles.pad), 0.3)
    buffer.amount(sand_over(desert, hidden_tiles.springs & notes.covered), 0.2)
    buffer.amount(sand_over(desert, desert.tunnels), 0.25)
    buffer.amount(sand_over(desert, hidden_tiles.sought & notes.covered & desert.blocked), 0.12)


def _write_schedule(notes: SharedFeatures, desert: Desert, buffer: FeatureBuffer) -> None:
    """Near the end, what counts is the last pawn's last turn, and lasting until then."""
    hidden_tiles, schedule, storm_odds = notes.hidden_tiles, notes.schedule, notes.storm_odds
    if hidden_tiles.hidden > _FEW_TO_FIND:
        buffer.blank(_SCHEDULE_FEATURES)
        return
    schedule.read(desert, lowest(hidden_tiles.pad or bit(CENTRE)), notes.covered, notes.actions)
    searching = 2.2 * notes.excavations + 0.7 * notes.digging
    for part in range(i64(PART_COUNT)):
        if desert.parts[part] == NONE and not has(desert.taken, part):
            searching += 5.0
    if hidden_tiles.pad & notes.covered:
        searching -= 2.2 + 0.7 * float(sand_over(desert, hidden_tiles.pad))
    sure = 1.0 / (1.0 + 0.2 * searching)
    turns = float(schedule.turns) + 0.3 * searching
    cards = float(notes.draws) + max(turns - 1.0, 0.0) * float(notes.level)
    thirst = 0.0
    for seat in range(desert.players):
        thirst = max(thirst, storm_odds.suns.odds(desert.water[seat] + 1, i64(cards)))
    margin = (float(desert.sand_left) - cards) / (4.0 + 0.3 * cards)
    buffer.put(1.0)
    buffer.put(sure)
    buffer.put(0.12 * turns)
    buffer.put(3.0 / (2.0 + turns))
    buffer.put(sure if schedule.turns <= 1 else 0.0)
    buffer.put(sure if schedule.turns <= desert.players else 0.0)
    buffer.put(0.12 * sure * float(schedule.actions))
    buffer.put(0.25 * sure * float(schedule.shortfall(desert.players)))
    buffer.put(0.25 * sure * float(schedule.shortfall(max(schedule.turns - 1, i64(0)))))
    buffer.put(min(max(margin, -2.0), 2.0))
    buffer.put(sure * min(max(margin, -1.0), 1.0))
    buffer.put(thirst)
    buffer.put(storm_odds.rises.odds(len(desert.track) + 1 - desert.tick, i64(cards)))
    buffer.put(0.05 * sure * cards)
