"""The features of the desert as a whole."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from rescapes.bots.desert.finds import sand_over
from rescapes.bots.desert.notes import KINDS, Notes
from rescapes.bots.desert.routes import FAR, steps_between
from rescapes.bots.sheet import Sheet
from rescapes.core.bits import NONE, bit, but_lowest, count, has, lowest
from rescapes.games.desert.board import Desert, Phase
from rescapes.games.desert.components import (
    ALL_PARTS,
    DUNE_BLASTER,
    EQUIPMENT,
    NAVIGATOR,
    PART_COUNT,
    WATER_CARRIER,
)
from rescapes.games.desert.grid import BESIDE, CENTRE

DESERT_FEATURES: Final = 132
_SCHEDULE_FEATURES: Final = 14
_FEW_TO_FIND: Final = 3  # Clues and launch pad.
# For the hunch, in log odds.
_CARD_WORTH: Final = vec[float]([0.25, 0.35, 0.35, 0.04, 0.45, 0.17])


def write_desert(notes: Notes, desert: Desert, sheet: Sheet) -> None:
    _write_turn(notes, desert, sheet)
    _write_storm(notes, desert, sheet)
    _write_sand(notes, desert, sheet)
    _write_supplies(notes, desert, sheet)
    _write_work(notes, desert, sheet)
    sheet.put(0.25 * notes.hunch + 2.0)
    _write_leftovers(notes, desert, sheet)
    _write_prospects(notes, desert, sheet)
    _write_landmarks(notes, desert, sheet)
    _write_schedule(notes, desert, sheet)


def _write_turn(notes: Notes, desert: Desert, sheet: Sheet) -> None:
    finds, routes, seat = notes.finds, notes.routes, desert.active
    actions, sought = notes.actions, finds.sought & notes.covered
    is_looking, is_peeking = desert.phase is Phase.LOOK, desert.peeking != NONE
    sheet.put(1.0)
    sheet.one_of(desert.players - 2, 4)
    sheet.one_of(min(actions, i64(4)) - 1, 4)
    sheet.amount(actions, 0.4)
    sheet.amount(notes.draws, 0.3)
    sheet.flag(notes.draws == 0)
    sheet.flag(notes.turning != 0)
    sheet.put(notes.well_odds)
    sheet.put(notes.dune_odds * float(finds.hidden))
    sheet.put(2.0 * notes.dune_odds * float(finds.hidden_tunnels))
    sheet.put(2.0 * notes.parts_to_come)
    sheet.flag(is_looking)
    sheet.put(notes.weather.suns.odds(1, notes.level) if is_looking else 0.0)
    sheet.put(notes.weather.rises.odds(1, notes.level) if is_looking else 0.0)
    sheet.flag(is_peeking and has(finds.oases, desert.peeking))
    sheet.flag(is_peeking and has(finds.dunes, desert.peeking))
    if actions:
        sheet.flag(routes.excavation(seat, sought) < actions)
        sheet.amount(count(routes.within(seat, actions - 1) & sought), 0.3)
        sheet.flag(routes.walk(seat, desert.tunnels) <= actions)
        sheet.put(notes.ending if routes.walk(seat, finds.pad) <= actions else 0.0)
    else:
        sheet.blank(4)
    if is_looking:
        notes.hunch += 0.03 * float(notes.level)
    if is_peeking:
        notes.hunch += 0.1


def _write_storm(notes: Notes, desert: Desert, sheet: Sheet) -> None:
    weather, track, tick = notes.weather, desert.track, desert.tick
    rises, ticks = weather.rises, len(track) + 1 - tick
    calm: i64 = 1  # Ticks before the level changes.
    while calm < ticks and track[tick - 1 + calm] == notes.level:
        calm += 1
    turns = weather.turns - float(notes.draws) / float(notes.level)
    whole_round = notes.draws + desert.players * notes.level
    sheet.amount(notes.level, 0.25)
    sheet.amount(ticks, 0.12)
    sheet.amount(calm, 0.3)
    sheet.put(0.07 * turns)
    sheet.put(3.0 / (3.0 + max(turns, 0.0)))
    sheet.put(min(notes.work / (4.0 * max(turns, 0.0) + float(notes.actions) + 2.0), 2.5))
    sheet.put(rises.odds(calm, whole_round))
    sheet.put(2.0 * rises.odds(ticks, notes.draws))
    sheet.put(rises.odds(ticks, whole_round))
    sheet.put(rises.odds(ticks, notes.cards_to_go))
    sheet.put(rises.odds(ticks, notes.draws + (notes.last_arrival - 1) * notes.level))
    sheet.put(rises.odds(1, notes.draws))
    sheet.put(rises.wait(3) * 0.03)
    sheet.put(weather.suns.odds(1, notes.draws))
    sheet.put(weather.suns.odds(2, whole_round))
    sheet.put(weather.suns.wait(2) * 0.06)
    sheet.put(weather.suns.wait(4) * 0.04)
    sheet.amount(weather.size, 0.03)
    sheet.amount(weather.known, 0.25)
    sheet.amount(steps_between(desert.storm, CENTRE), 0.3)
    notes.hunch += 0.15 * turns


def _write_sand(notes: Notes, desert: Desert, sheet: Sheet) -> None:
    falling = notes.weather.sand[notes.draws]
    left = float(desert.sand_left + notes.actions) - falling
    scarcity = 6.0 / (6.0 + max(left, -3.0))
    sheet.put(0.04 * left)
    sheet.put(2.0 * scarcity)
    sheet.put(max(1.0 - 0.25 * left, 0.0))
    sheet.put(max(1.0 - 0.08 * left, 0.0))
    sheet.put(min(float(notes.cards_to_go) * 0.3 / (max(left, 0.0) + 4.0), 3.0))
    sheet.put(0.25 * falling)
    sheet.amount(count(desert.blocked), 0.12)
    sheet.amount(count(desert.sandy), 0.07)
    sheet.amount(count(desert.tunnels & desert.blocked), 0.5)
    notes.hunch += 0.02 * left - 3.0 * scarcity - 0.015 * float(count(desert.blocked))


def _write_supplies(notes: Notes, desert: Desert, sheet: Sheet) -> None:
    finds = notes.finds
    for card in range(i64(KINDS)):
        held: i64 = 0
        for hand in desert.hands:
            if hand & EQUIPMENT.run[card]:
                held += EQUIPMENT.number(hand, card)
        sheet.amount(held, 0.6)
        notes.hunch += _CARD_WORTH[card] * float(held)
    coming = notes.dune_odds * float(count(finds.dunes) - finds.hidden)
    if desert.equipping or notes.turning & finds.gears:
        coming = 1.0
    wells = float(count(finds.wells & notes.covered) + finds.hidden_wells)
    if notes.turning & finds.oases:
        wells -= notes.well_odds
    water, least = i64(0), i64(FAR)
    for own in desert.water:
        water += own
        least = min(least, own)
    has_carrier = desert.seat_with(WATER_CARRIER) != NONE
    sheet.put(coming)
    sheet.amount(count(desert.equipment_deck.top), 0.1)
    sheet.amount(count(finds.gears & notes.covered), 0.5)
    sheet.put(0.0 if has_carrier else 0.6 * wells)
    sheet.put(0.6 * wells)
    sheet.flag(finds.oases & notes.covered != 0)
    sheet.flag(has_carrier)
    sheet.flag(has_carrier and finds.wells & ~notes.covered != 0)
    sheet.amount(count(desert.tunnels), 0.4)
    sheet.put(0.3 * float(water) / float(desert.players))
    sheet.amount(least, 0.4)
    for horizon in range(i64(4)):
        sheet.put((3.0 - 0.6 * float(horizon)) * notes.thirst[horizon])
    notes.hunch += 0.25 * coming + (0.1 if has_carrier else 0.5) * wells


def _write_work(notes: Notes, desert: Desert, sheet: Sheet) -> None:
    pad, ending = notes.finds.pad, notes.ending
    is_built = desert.taken == ALL_PARTS
    sheet.put(0.025 * notes.work)
    sheet.put(0.1 * notes.excavations)
    sheet.put(0.1 * notes.digging)
    sheet.put(0.1 * notes.fetching)
    sheet.put(0.2 * float(notes.finds.hidden) * (1.0 - notes.dune_odds))
    sheet.amount(count(desert.taken), 0.4)
    sheet.flag(is_built)
    sheet.put(ending)
    sheet.amount(count(notes.in_reach), 0.2)
    sheet.put(0.25 * float(notes.approach) / float(desert.players))
    sheet.flag(pad != 0)
    sheet.flag(pad & ~notes.covered != 0)
    sheet.put(0.4 * ending * float(sand_over(desert, pad)))
    sheet.put(0.12 * ending * float(notes.gathering))
    sheet.put(0.25 * ending * float(notes.longest_walk))
    sheet.put(0.25 * ending * float(notes.last_arrival))
    sheet.put(0.4 * ending * float(desert.players - notes.on_pad))
    sheet.flag(is_built and notes.last_arrival <= 1)


def _write_leftovers(notes: Notes, desert: Desert, sheet: Sheet) -> None:
    """A tile left behind, alone or in the storm's path, will cost more than its share."""
    sought = notes.finds.sought & notes.covered
    near, middling, far = i64(0), i64(0), i64(0)
    for seat in range(desert.players):
        near |= notes.routes.cleared(seat, 2)
        middling |= notes.routes.cleared(seat, 4)
        far |= notes.routes.cleared(seat, 6)
    cells, alone, exposure = sought, i64(0), 0.0
    while cells:
        cell = lowest(cells)
        exposure += notes.weather.exposure[cell]
        if not BESIDE[cell] & sought:
            alone += 1
        cells = but_lowest(cells)
    sheet.amount(count(sought & ~near), 0.12)
    sheet.amount(count(sought & ~middling), 0.2)
    sheet.amount(count(sought & ~far), 0.3)
    sheet.amount(alone, 0.4)
    sheet.put(0.5 * exposure)
    sheet.amount(count(sought & desert.blocked), 0.3)


def _write_prospects(notes: Notes, desert: Desert, sheet: Sheet) -> None:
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
    sheet.amount(deepest, 0.2)
    sheet.amount(deepest * blasters, 0.15)
    sheet.put(0.12 * ending * float(notes.trudging))
    sheet.put(0.0 if has_navigator else 0.12 * ending * float(notes.trudging))
    sheet.put(0.25 * ending * float(notes.last_on_foot))
    sheet.amount(notes.best_drink, 0.25)
    sheet.put(0.02 * cards)
    sheet.put(0.3 * max(0.13 * cards - float(water) / float(desert.players), 0.0))
    sheet.put(0.03 * max(cards - float(desert.sand_left), 0.0))
    sheet.put(0.3 * min(notes.work / (4.0 * notes.weather.turns + 2.0), 2.5) * level)


def _write_landmarks(notes: Notes, desert: Desert, sheet: Sheet) -> None:
    """Work beside a tunnel can be done from the shade."""
    finds, tunnels = notes.finds, desert.tunnels & ~desert.blocked
    shade = tunnels
    while tunnels:
        shade |= BESIDE[lowest(tunnels)]
        tunnels = but_lowest(tunnels)
    sheet.amount(count(finds.sought & notes.covered & ~shade), 0.15)
    sheet.amount(count(notes.parts & ~shade), 0.5)
    sheet.put(notes.ending if finds.pad & shade else 0.0)
    sheet.amount(sand_over(desert, finds.pad), 0.3)
    sheet.amount(sand_over(desert, finds.springs & notes.covered), 0.2)
    sheet.amount(sand_over(desert, desert.tunnels), 0.25)
    sheet.amount(sand_over(desert, finds.sought & notes.covered & desert.blocked), 0.12)


def _write_schedule(notes: Notes, desert: Desert, sheet: Sheet) -> None:
    """Near the end, what counts is the last pawn's last turn, and lasting until then."""
    finds, schedule, weather = notes.finds, notes.schedule, notes.weather
    if finds.hidden > _FEW_TO_FIND:
        sheet.blank(_SCHEDULE_FEATURES)
        return
    schedule.read(desert, lowest(finds.pad or bit(CENTRE)), notes.covered, notes.actions)
    searching = 2.2 * notes.excavations + 0.7 * notes.digging
    for part in range(i64(PART_COUNT)):
        if desert.parts[part] == NONE and not has(desert.taken, part):
            searching += 5.0
    if finds.pad & notes.covered:
        searching -= 2.2 + 0.7 * float(sand_over(desert, finds.pad))
    sure = 1.0 / (1.0 + 0.2 * searching)
    turns = float(schedule.turns) + 0.3 * searching
    cards = float(notes.draws) + max(turns - 1.0, 0.0) * float(notes.level)
    thirst = 0.0
    for seat in range(desert.players):
        thirst = max(thirst, weather.suns.odds(desert.water[seat] + 1, i64(cards)))
    margin = (float(desert.sand_left) - cards) / (4.0 + 0.3 * cards)
    sheet.put(1.0)
    sheet.put(sure)
    sheet.put(0.12 * turns)
    sheet.put(3.0 / (2.0 + turns))
    sheet.put(sure if schedule.turns <= 1 else 0.0)
    sheet.put(sure if schedule.turns <= desert.players else 0.0)
    sheet.put(0.12 * sure * float(schedule.actions))
    sheet.put(0.25 * sure * float(schedule.shortfall(desert.players)))
    sheet.put(0.25 * sure * float(schedule.shortfall(max(schedule.turns - 1, i64(0)))))
    sheet.put(min(max(margin, -2.0), 2.0))
    sheet.put(sure * min(max(margin, -1.0), 1.0))
    sheet.put(thirst)
    sheet.put(weather.rises.odds(len(desert.track) + 1 - desert.tick, i64(cards)))
    sheet.put(0.05 * sure * cards)
