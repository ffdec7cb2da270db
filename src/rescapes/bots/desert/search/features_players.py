"""The features of each adventurer."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from rescapes.bots.desert.search.hidden_tiles import sand_over
from rescapes.bots.desert.search.routes import FAR, SEATS, steps_between
from rescapes.bots.desert.search.shared_features import KINDS, NEARNESS, SharedFeatures
from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.core.primitives.bits import bit, count, has
from rescapes.games.desert.rules.board import Desert
from rescapes.games.desert.rules.components import (
    ARCHEOLOGIST,
    DUNE_BLASTER,
    EQUIPMENT,
    JET_PACK,
    SOLAR_SHIELD,
    WATER_CARRIER,
    WATER_FOUND,
    WATER_RESERVE,
)
from rescapes.games.desert.rules.grid import BESIDE, CENTRE
from rescapes.games.desert.rules.reach import sand_nearby

PLAYER_FEATURES: Final = 62
# For the heuristic value, in log odds.
_THIRST: Final = vec[float]([1.3, 0.65, 0.28, 0.1, 0.03])  # By water left.


def write_players(notes: SharedFeatures, desert: Desert, buffer: FeatureBuffer) -> None:
    for place in range(desert.players):
        _write_adventurer(notes, desert, place, buffer)
        _write_thirst(notes, desert, place, buffer)
        _write_errands(notes, desert, notes.order[place], buffer)
        _write_means(notes, desert, place, buffer)
    buffer.blank((SEATS - desert.players) * PLAYER_FEATURES)


def _write_adventurer(
    notes: SharedFeatures, desert: Desert, place: i64, buffer: FeatureBuffer
) -> None:
    seat = notes.order[place]
    cell, hand = desert.pawns[seat], desert.hands[seat]
    sand, exposure = desert.sand_on(cell), notes.storm_odds.exposure[cell]
    buffer.put(1.0)
    buffer.one_of(desert.roles[seat], KINDS)
    buffer.flag(place == 0)
    buffer.amount(place, 0.3)
    buffer.put(0.4 * float(notes.actions) if seat == desert.active else 0.0)
    buffer.flag(desert.is_buried(seat))
    buffer.amount(sand, 0.4)
    buffer.put(exposure)
    buffer.put(exposure if sand else 0.0)
    buffer.put(NEARNESS[steps_between(cell, desert.storm)])
    buffer.amount(steps_between(cell, CENTRE), 0.3)
    buffer.flag(hand & EQUIPMENT.run[DUNE_BLASTER] != 0)
    buffer.flag(hand & EQUIPMENT.run[JET_PACK] != 0)
    buffer.flag(hand & EQUIPMENT.run[SOLAR_SHIELD] != 0)
    buffer.flag(hand & EQUIPMENT.run[WATER_RESERVE] != 0)


def _write_thirst(notes: SharedFeatures, desert: Desert, place: i64, buffer: FeatureBuffer) -> None:
    """Pawns on one tile can share water and cards between two storm cards."""
    seat, suns = notes.order[place], notes.storm_odds.suns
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
    need = _need(own) + well * (_need(filled) - _need(own))
    worst = notes.thirst
    worst[0], worst[1] = max(worst[0], at_once), max(worst[1], soon)
    worst[2], worst[3] = max(worst[2], later), max(worst[3], ever)
    buffer.put(0.3 * (float(own) + well * float(filled - own)))
    buffer.put(0.0 if own else 1.0 - well)
    buffer.put(need)
    buffer.amount(water, 0.3)
    buffer.amount(company - 1, 0.5)
    buffer.flag(in_tunnel)
    buffer.amount(shaded, 0.1)
    buffer.put(suns.wait(own + 1) * 0.04)
    buffer.put(4.0 * at_once)
    buffer.put(3.0 * soon)
    buffer.put(2.0 * unaided)
    buffer.put(1.5 * later)
    buffer.put(ever)
    buffer.put(0.0 if shaded >= wait else suns.odds(1, wait - shaded))
    notes.heuristic_value -= need + 5.0 * at_once + 3.0 * soon + 0.6 * later
    if shaded:
        notes.heuristic_value += (0.1 + 0.5 * need) * suns.odds(1, shaded)
    _write_relief(notes, desert, seat, need, soon, later, buffer)


def _thirst_odds(notes: SharedFeatures, water: i64, well: float, cards: i64) -> float:
    if cards <= 0:
        return 0.0
    odds = notes.storm_odds.suns.odds(water + 1, cards)
    if well:
        odds += well * (notes.storm_odds.suns.odds(water + WATER_FOUND + 1, cards) - odds)
    return odds


def _write_relief(
    notes: SharedFeatures,
    desert: Desert,
    seat: i64,
    need: float,
    soon: float,
    later: float,
    buffer: FeatureBuffer,
) -> None:
    """How far it is to shade, to a well, and to someone with water to spare."""
    routes, springs = notes.routes, notes.hidden_tiles.springs & notes.covered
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
        refill = routes.walk(seat, notes.hidden_tiles.wells & ~notes.covered)
    water = min(spring, min(giver, refill))
    relief = min(tunnel, water)
    buffer.put(NEARNESS[tunnel])
    buffer.put(NEARNESS[spring])
    buffer.put(NEARNESS[giver])
    buffer.put(NEARNESS[refill])
    buffer.put(NEARNESS[routes.walk(seat, mates)])
    buffer.put(need * (1.0 - NEARNESS[water]))
    buffer.put(2.0 * later if relief > desert.rules.actions else 0.0)
    buffer.put(3.0 * soon if seat == desert.active and relief <= notes.actions else 0.0)
    buffer.flag(has(springs, desert.pawns[seat]))
    notes.heuristic_value += need * (0.25 * NEARNESS[water] + 0.1 * NEARNESS[tunnel])


def _write_errands(notes: SharedFeatures, desert: Desert, seat: i64, buffer: FeatureBuffer) -> None:
    routes, sought, pad = (
        notes.routes,
        notes.hidden_tiles.sought & notes.covered,
        notes.hidden_tiles.pad,
    )
    dune, part = routes.excavation(seat, sought), i64(FAR)
    if notes.parts:
        part = min(notes.fetch(desert, seat, notes.parts) - 1, part)
    home, in_reach = routes.walk(seat, pad), routes.cleared(seat, desert.rules.actions - 1) & sought
    notes.in_reach |= in_reach
    if sought or notes.parts:
        notes.approach += min(dune, part)
        notes.heuristic_value -= 0.035 * float(min(dune, part))
    buffer.put(NEARNESS[dune])
    buffer.flag(in_reach != 0)
    buffer.amount(count(in_reach), 0.25)
    buffer.amount(count(routes.cleared(seat, 1) & sought), 0.5)
    buffer.amount(count(routes.within(seat, 2) & sought), 0.25)
    buffer.amount(count(routes.within(seat, 3)), 0.08)
    buffer.put(NEARNESS[part])
    buffer.flag(part < desert.rules.actions)
    buffer.put(NEARNESS[routes.excavation(seat, notes.hidden_tiles.gears & notes.covered)])
    buffer.put(NEARNESS[home])
    buffer.put(0.25 * notes.ending * float(home) if pad else 0.0)
    buffer.put(notes.ending if home == 0 else 0.0)
    buffer.put(notes.ending if home <= desert.rules.actions else 0.0)
    buffer.put(notes.ending)
    buffer.put(notes.work * 0.015)


def _write_means(notes: SharedFeatures, desert: Desert, place: i64, buffer: FeatureBuffer) -> None:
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
    if has(notes.hidden_tiles.springs & notes.covered, cell):
        notes.best_drink = max(notes.best_drink, drink)
    walk: i64 = 0
    if notes.hidden_tiles.pad and 2 * cards < company:
        walk = notes.routes.walk(seat, notes.hidden_tiles.pad)
    if walk:
        notes.trudging += walk
        arrival = place + 1 + desert.players * ((walk - 1) >> 2)
        notes.last_on_foot = max(notes.last_on_foot, arrival)
    buffer.amount(min(at_hand, i64(8 if role == ARCHEOLOGIST else 4)), 0.25)
    buffer.put(6.0 / (6.0 + float(desert.sand_left)))
    buffer.put(0.25 * notes.ending * float(walk))
    buffer.flag(cards != 0)


def _need(water: i64) -> float:
    return _THIRST[water] if water < len(_THIRST) else 0.0
