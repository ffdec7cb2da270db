"""The features of each adventurer."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from rescapes.bots.desert.finds import sand_over
from rescapes.bots.desert.notes import KINDS, NEARNESS, Notes
from rescapes.bots.desert.routes import FAR, SEATS, steps_between
from rescapes.bots.sheet import Sheet
from rescapes.core.bits import bit, count, has
from rescapes.games.desert.board import Desert
from rescapes.games.desert.components import (
    ACTIONS_A_TURN,
    ARCHEOLOGIST,
    DUNE_BLASTER,
    EQUIPMENT,
    JET_PACK,
    SOLAR_SHIELD,
    WATER_CARRIER,
    WATER_FOUND,
    WATER_RESERVE,
)
from rescapes.games.desert.grid import BESIDE, CENTRE
from rescapes.games.desert.reach import sand_nearby

PLAYER_FEATURES: Final = 62
# For the hunch, in log odds.
_THIRST: Final = vec[float]([1.3, 0.65, 0.28, 0.1, 0.03, 0.0, 0.0, 0.0])  # By water left.


def write_players(notes: Notes, desert: Desert, sheet: Sheet) -> None:
    for place in range(desert.players):
        _write_adventurer(notes, desert, place, sheet)
        _write_thirst(notes, desert, place, sheet)
        _write_errands(notes, desert, notes.order[place], sheet)
        _write_means(notes, desert, place, sheet)
    sheet.blank((SEATS - desert.players) * PLAYER_FEATURES)


def _write_adventurer(notes: Notes, desert: Desert, place: i64, sheet: Sheet) -> None:
    seat = notes.order[place]
    cell, hand = desert.pawns[seat], desert.hands[seat]
    sand, exposure = desert.sand_on(cell), notes.weather.exposure[cell]
    sheet.put(1.0)
    sheet.one_of(desert.roles[seat], KINDS)
    sheet.flag(place == 0)
    sheet.amount(place, 0.3)
    sheet.put(0.4 * float(notes.actions) if seat == desert.active else 0.0)
    sheet.flag(desert.is_buried(seat))
    sheet.amount(sand, 0.4)
    sheet.put(exposure)
    sheet.put(exposure if sand else 0.0)
    sheet.put(NEARNESS[steps_between(cell, desert.storm)])
    sheet.amount(steps_between(cell, CENTRE), 0.3)
    sheet.flag(hand & EQUIPMENT.run[DUNE_BLASTER] != 0)
    sheet.flag(hand & EQUIPMENT.run[JET_PACK] != 0)
    sheet.flag(hand & EQUIPMENT.run[SOLAR_SHIELD] != 0)
    sheet.flag(hand & EQUIPMENT.run[WATER_RESERVE] != 0)


def _write_thirst(notes: Notes, desert: Desert, place: i64, sheet: Sheet) -> None:
    """Pawns on one tile can share water and cards between two storm cards."""
    seat, suns = notes.order[place], notes.weather.suns
    cell, own = desert.pawns[seat], desert.water[seat]
    company, pooled, cards, shaded = i64(0), i64(0), i64(0), i64(0)
    for turns in range(desert.players):
        other = notes.order[turns]
        if desert.pawns[other] == cell:
            company += 1
            pooled += desert.water[other]
            cards |= desert.hands[other]
            if has(desert.shields, other):
                shaded = notes.draws + turns * notes.level
    wait, in_tunnel = notes.draws + place * notes.level, desert.is_in_tunnel(seat)
    if in_tunnel:
        shaded = max(shaded, wait)
    water = pooled // company
    if cards & EQUIPMENT.run[WATER_RESERVE]:
        water += WATER_FOUND
    well = notes.well_odds if has(notes.turning, cell) else 0.0
    at_once = 0.0
    if not (own or shaded) and notes.draws:
        at_once = (1.0 - well) * suns.odds(1, 1)
    soon = _thirst_odds(notes, water, well, wait - shaded)
    unaided = _thirst_odds(notes, own, well, wait - shaded)
    if cards & EQUIPMENT.run[SOLAR_SHIELD]:
        soon = at_once
    later = _thirst_odds(notes, water, well, wait + desert.players * notes.level - shaded)
    ever = _thirst_odds(notes, own, well, notes.cards_to_go - shaded)
    filled = own + min(desert.room(seat), i64(WATER_FOUND))
    need = _THIRST[own] + well * (_THIRST[filled] - _THIRST[own])
    worst = notes.thirst
    worst[0], worst[1] = max(worst[0], at_once), max(worst[1], soon)
    worst[2], worst[3] = max(worst[2], later), max(worst[3], ever)
    sheet.put(0.3 * (float(own) + well * float(filled - own)))
    sheet.put(0.0 if own else 1.0 - well)
    sheet.put(need)
    sheet.amount(water, 0.3)
    sheet.amount(company - 1, 0.5)
    sheet.flag(in_tunnel)
    sheet.amount(shaded, 0.1)
    sheet.put(suns.wait(own + 1) * 0.04)
    sheet.put(4.0 * at_once)
    sheet.put(3.0 * soon)
    sheet.put(2.0 * unaided)
    sheet.put(1.5 * later)
    sheet.put(ever)
    sheet.put(0.0 if shaded >= wait else suns.odds(1, wait - shaded))
    notes.hunch -= need + 5.0 * at_once + 3.0 * soon + 0.6 * later
    if shaded:
        notes.hunch += (0.1 + 0.5 * need) * suns.odds(1, shaded)
    _write_relief(notes, desert, seat, need, soon, later, sheet)


def _thirst_odds(notes: Notes, water: i64, well: float, cards: i64) -> float:
    if cards <= 0:
        return 0.0
    odds = notes.weather.suns.odds(water + 1, cards)
    if well:
        odds += well * (notes.weather.suns.odds(water + WATER_FOUND + 1, cards) - odds)
    return odds


def _write_relief(
    notes: Notes, desert: Desert, seat: i64, need: float, soon: float, later: float, sheet: Sheet
) -> None:
    """How far it is to shade, to a well, and to someone with water to spare."""
    routes, springs = notes.routes, notes.finds.springs & notes.covered
    mates, givers = i64(0), i64(0)
    for other in range(desert.players):
        if other != seat:
            cell = desert.pawns[other]
            mates |= bit(cell)
            if desert.water[other] > desert.water[seat] + 1:
                givers |= bit(cell)
                if desert.roles[other] == WATER_CARRIER:
                    givers |= BESIDE[cell]
    tunnel, giver = routes.walk(seat, desert.tunnels), routes.walk(seat, givers)
    spring = min(routes.excavation(seat, springs) + 1, i64(FAR))
    refill: i64 = FAR
    if desert.roles[seat] == WATER_CARRIER:
        refill = routes.walk(seat, notes.finds.wells & ~notes.covered)
    water = min(spring, min(giver, refill))
    relief = min(tunnel, water)
    sheet.put(NEARNESS[tunnel])
    sheet.put(NEARNESS[spring])
    sheet.put(NEARNESS[giver])
    sheet.put(NEARNESS[refill])
    sheet.put(NEARNESS[routes.walk(seat, mates)])
    sheet.put(need * (1.0 - NEARNESS[water]))
    sheet.put(2.0 * later if relief > ACTIONS_A_TURN else 0.0)
    sheet.put(3.0 * soon if seat == desert.active and relief <= notes.actions else 0.0)
    sheet.flag(has(springs, desert.pawns[seat]))
    notes.hunch += need * (0.25 * NEARNESS[water] + 0.1 * NEARNESS[tunnel])


def _write_errands(notes: Notes, desert: Desert, seat: i64, sheet: Sheet) -> None:
    routes, sought, pad = notes.routes, notes.finds.sought & notes.covered, notes.finds.pad
    dune, part = routes.excavation(seat, sought), i64(FAR)
    if notes.parts:
        part = min(notes.fetch(desert, seat, notes.parts) - 1, part)
    home, in_reach = routes.walk(seat, pad), routes.cleared(seat, ACTIONS_A_TURN - 1) & sought
    notes.in_reach |= in_reach
    if sought or notes.parts:
        notes.approach += min(dune, part)
        notes.hunch -= 0.035 * float(min(dune, part))
    sheet.put(NEARNESS[dune])
    sheet.flag(in_reach != 0)
    sheet.amount(count(in_reach), 0.25)
    sheet.amount(count(routes.cleared(seat, 1) & sought), 0.5)
    sheet.amount(count(routes.within(seat, 2) & sought), 0.25)
    sheet.amount(count(routes.within(seat, 3)), 0.08)
    sheet.put(NEARNESS[part])
    sheet.flag(part < ACTIONS_A_TURN)
    sheet.put(NEARNESS[routes.excavation(seat, notes.finds.gears & notes.covered)])
    sheet.put(NEARNESS[home])
    sheet.put(0.25 * notes.ending * float(home) if pad else 0.0)
    sheet.put(notes.ending if home == 0 else 0.0)
    sheet.put(notes.ending if home <= ACTIONS_A_TURN else 0.0)
    sheet.put(notes.ending)
    sheet.put(notes.work * 0.015)


def _write_means(notes: Notes, desert: Desert, place: i64, sheet: Sheet) -> None:
    """The sand at hand, and what the pawn's company has to offer."""
    seat = notes.order[place]
    cell, role = desert.pawns[seat], desert.roles[seat]
    at_hand = sand_over(desert, sand_nearby(desert, seat))
    company, cards, drink = i64(0), i64(0), i64(0)
    for other in range(desert.players):
        if desert.pawns[other] == cell:
            company += 1
            drink += min(desert.room(other), i64(WATER_FOUND))
            if desert.hands[other]:
                cards += EQUIPMENT.number(desert.hands[other], JET_PACK)
    if has(notes.finds.springs & notes.covered, cell):
        notes.best_drink = max(notes.best_drink, drink)
    walk: i64 = 0
    if notes.finds.pad and 2 * cards < company:
        walk = notes.routes.walk(seat, notes.finds.pad)
    if walk:
        notes.trudging += walk
        arrival = place + 1 + desert.players * ((walk - 1) >> 2)
        notes.last_on_foot = max(notes.last_on_foot, arrival)
    sheet.amount(min(at_hand, i64(8 if role == ARCHEOLOGIST else 4)), 0.25)
    sheet.put(6.0 / (6.0 + float(desert.sand_left)))
    sheet.put(0.25 * notes.ending * float(walk))
    sheet.flag(cards != 0)
