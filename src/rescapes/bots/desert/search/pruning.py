"""Free moves are so many that they would swamp the search. These are the ones with a purpose."""

from mypy_extensions import i64

from rescapes.bots.desert.search.hidden_tiles import HiddenTiles, part_cells
from rescapes.bots.desert.search.routes import steps_between
from rescapes.bots.desert.search.storm_odds import blown, draws_left
from rescapes.core.primitives.bits import NONE, bit, but_lowest, count, has, lowest
from rescapes.games.desert.rules import notation
from rescapes.games.desert.rules.board import Desert
from rescapes.games.desert.rules.components import (
    ALL_PARTS,
    CLIMBER,
    DUNE_BLASTER,
    EXPLORER,
    JET_PACK,
    NAVIGATOR,
    SOLAR_SHIELD,
    STORM_CARDS,
    STORM_PICKS_UP,
    STRONGEST_WIND,
    SUN_BEATS_DOWN,
    TIME_THROTTLE,
    WATER_CARRIER,
    WATER_FOUND,
    WATER_RESERVE,
    WELL,
)
from rescapes.games.desert.rules.grid import BESIDE


def sun_is_near(desert: Desert) -> bool:
    """Whether the next storm card may be a sun."""
    return draws_left(desert) > 0 and STORM_CARDS.holds(desert.storm_deck.top, SUN_BEATS_DOWN)


def exposed(desert: Desert, most_water: i64) -> i64:
    """The seats out in the sun with no more water than that."""
    seats: i64 = 0
    for seat in range(desert.players):
        if desert.water[seat] <= most_water and not (
            desert.is_in_tunnel(seat) or desert.is_shielded(seat)
        ):
            seats |= bit(seat)
    return seats


def parched(desert: Desert) -> i64:
    """The seats that the next storm card may kill."""
    if sun_is_near(desert):
        return exposed(desert, 0)
    return 0


def sand_is_short(desert: Desert) -> bool:
    return desert.sand_left < STRONGEST_WIND


def wants_water(desert: Desert, giver: i64, taker: i64, amount: i64) -> bool:
    """Canteens are evened out, unless one of the two has shade or a well."""
    own, other = desert.water[giver], desert.water[taker]
    if has(parched(desert), taker) and amount == 1:
        return own > 1 or not has(exposed(desert, own), giver)
    is_carrier = desert.roles[giver] == WATER_CARRIER
    if desert.at_window:
        # The wind may part her from her neighbours, but not those who share a tile.
        is_apart = desert.pawns[giver] != desert.pawns[taker]
        return is_apart and other < 2 and amount == (own - other) >> 1
    if desert.pawns[giver] == desert.pawns[taker] and not _may_part(desert, giver, taker):
        return False
    if is_carrier and desert.shows(desert.pawns[giver], WELL):
        return amount == min(own, desert.room(taker)) or amount == (own - other) >> 1
    if own - other > 1:
        return amount == min((own - other) >> 1, desert.room(taker))
    is_leaving_shade = taker == desert.active and desert.actions > 0 and desert.is_in_tunnel(giver)
    return amount == 1 and other < 2 and is_leaving_shade


def _may_part(desert: Desert, one: i64, other: i64) -> bool:
    """Until then, two pawns on a tile lose nothing by waiting to share."""
    active = desert.active
    if active in (one, other) or desert.roles[active] == NAVIGATOR:
        return True
    return desert.roles[active] == CLIMBER and desert.pawns[active] == desert.pawns[one]


def wants_card(desert: Desert, giver: i64, taker: i64, card: i64) -> bool:
    """Those who share a tile share its cards' effects, so a card only goes with whoever acts."""
    if desert.holds(taker, card):
        return False
    if card == DUNE_BLASTER and desert.roles[taker] == EXPLORER:
        return not desert.at_window or sand_is_short(desert) or desert.taken == ALL_PARTS
    if not desert.actions:
        return card == TIME_THROTTLE and taker == desert.active and not desert.at_window
    if card in (SOLAR_SHIELD, WATER_RESERVE):
        is_parting = desert.active in (giver, taker)
        return is_parting and desert.water[taker] < min(desert.water[giver], i64(2))
    return taker == desert.active and card in (DUNE_BLASTER, JET_PACK, TIME_THROTTLE)


def wants_blast(desert: Desert, hidden_tiles: HiddenTiles, cell: i64) -> bool:
    if sand_is_short(desert):
        return True
    if desert.taken == ALL_PARTS and has(hidden_tiles.pad, cell):
        return has(desert.blocked, cell) or not has(desert.excavated, cell)
    if desert.at_window:
        return has(desert.blocked, cell) and has(desert.tunnels, cell) and parched(desert) != 0
    if has(desert.blocked, cell):
        return True
    is_last_job = count(desert.taken) >= 3 and has(part_cells(desert), cell)
    return is_last_job or (
        has(hidden_tiles.springs & ~desert.excavated, cell) and parched(desert) != 0
    )


def wants_shield(desert: Desert, holder: i64) -> bool:
    """It can wait until the actions are over and the next card may be a sun."""
    company = desert.pawns_on(desert.pawns[holder])
    if company & parched(desert):
        return True
    if desert.actions or not sun_is_near(desert):
        return False
    if desert.at_window and count(desert.storm_deck.top) > 4:
        return company & exposed(desert, 1) != 0
    return company & exposed(desert, 3) != 0


def wants_reserve(desert: Desert, holder: i64) -> bool:
    company = desert.pawns_on(desert.pawns[holder])
    if company & parched(desert):
        return True
    gain: i64 = 0
    for seat in range(desert.players):
        if has(company, seat):
            gain += min(desert.room(seat), i64(WATER_FOUND))
    return gain > WATER_FOUND and not desert.at_window


def landings(desert: Desert, hidden_tiles: HiddenTiles, holder: i64, passenger: i64) -> i64:
    """Where it is worth flying."""
    flyers, here = bit(holder), desert.pawns[holder]
    if passenger != notation.ALONE:
        flyers |= bit(passenger - 1)
    parts, in_danger = part_cells(desert), parched(desert)
    cells: i64 = 0
    if count(desert.taken) + count(parts) >= 3 and (desert.taken == ALL_PARTS or desert.actions):
        cells |= hidden_tiles.pad
    if flyers & in_danger:
        cells |= desert.tunnels
    if in_danger:
        for seat in range(desert.players):
            if flyers & in_danger or has(in_danger, seat):
                cells |= bit(desert.pawns[seat])
                if desert.roles[seat] == WATER_CARRIER or desert.roles[holder] == WATER_CARRIER:
                    cells |= BESIDE[desert.pawns[seat]]
    if desert.at_window:
        return cells
    if flyers & exposed(desert, 1):
        springs = hidden_tiles.springs & ~desert.excavated
        if has(flyers, desert.active):
            cells |= springs | desert.tunnels
        elif desert.actions:
            cells |= springs & bit(desert.pawns[desert.active])
    if has(flyers, desert.active) and desert.actions:
        jobs = parts | hidden_tiles.needed & ~desert.excavated
        if desert.roles[desert.active] == WATER_CARRIER and desert.water[desert.active] < 3:
            jobs |= hidden_tiles.wells
        sought = hidden_tiles.sought & ~desert.excavated
        if count(sought) <= 6 or desert.is_buried(desert.active):
            jobs |= sought
        if not desert.is_buried(desert.active) and desert.actions > 1 and count(desert.taken) < 3:
            jobs &= ~BESIDE[here]
        cells |= jobs
    return cells


def must_peek(desert: Desert, hidden_tiles: HiddenTiles) -> bool:
    """With so little left to find, a Terrascope will have no better use."""
    return hidden_tiles.hidden <= 2 and _doubtful(desert, hidden_tiles) != 0


def worth_a_peek(desert: Desert, hidden_tiles: HiddenTiles, has_acted: bool) -> i64:
    """An oasis that may be the mirage, and the dune that would cost most to excavate."""
    if desert.at_window:
        return 0
    if must_peek(desert, hidden_tiles):
        return 0 if has_acted else _extreme(desert, _doubtful(desert, hidden_tiles), 1)
    if desert.actions:
        return 0
    return _extreme(desert, hidden_tiles.oases, -1) | _extreme(
        desert, _doubtful(desert, hidden_tiles), 1
    )


def _doubtful(desert: Desert, hidden_tiles: HiddenTiles) -> i64:
    """The dunes that may not need excavating."""
    if 0 < hidden_tiles.hidden < count(hidden_tiles.dunes):
        return hidden_tiles.dunes & ~part_cells(desert)
    return 0


def _extreme(desert: Desert, cells: i64, sign: i64) -> i64:
    found, most = i64(0), i64(-1000)
    while cells:
        cell = lowest(cells)
        steps: i64 = 8
        for pawn in desert.pawns:
            steps = min(steps, steps_between(pawn, cell))
        if (cost := sign * (steps + 2 * desert.sand_on(cell))) > most:
            found, most = bit(cell), cost
        cells = but_lowest(cells)
    return found


def wants_bottom(desert: Desert, card: i64) -> bool:
    return card >= SUN_BEATS_DOWN or card == _by_harm(desert, -1, SUN_BEATS_DOWN)


def wants_place(desert: Desert, card: i64) -> bool:
    """The mildest card first. A sun may jump the queue, in case everyone is in the shade now."""
    if card == SUN_BEATS_DOWN and not len(desert.placed):
        return True
    return card == _by_harm(desert, 1, STORM_PICKS_UP + 1)


def _by_harm(desert: Desert, sign: i64, limit: i64) -> i64:
    """Of the cards in hand below `limit`, the mildest to come next, or with -1 the worst."""
    storm = desert.storm
    for index in range(len(desert.placed)):
        storm = blown(storm, i64(desert.placed[index]))[0]
    found, least = i64(NONE), i64(1000)
    for card in range(limit):
        if STORM_CARDS.holds(desert.looked, card):
            # A strong wind that the edge stops is better spent than a weak one.
            harm = 4 * blown(storm, card)[1] - card % STRONGEST_WIND
            if card >= SUN_BEATS_DOWN:
                harm = 13 + STORM_PICKS_UP - card
            if sign * harm < least:
                found, least = card, sign * harm
    return found
