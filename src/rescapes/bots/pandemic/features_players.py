"""The features of each player."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from rescapes.bots.pandemic.notes import (
    ROLE_COUNT,
    SETTING_FEATURES,
    Notes,
    excess,
    near,
    write_setting,
)
from rescapes.bots.pandemic.odds import SEATS, Odds
from rescapes.bots.pandemic.travel import FAR, by_air, cities_of_all, drives_to
from rescapes.bots.sheet import Sheet
from rescapes.core.bits import bit, but_lowest, count, has, lowest
from rescapes.games.pandemic.board import World
from rescapes.games.pandemic.components import (
    ALL_CITIES,
    CARDS_TO_CURE,
    HAND_LIMIT,
    LINKS,
    MEDIC,
    QUARANTINE_SPECIALIST,
)

PLAYER_FEATURES: Final = 48 + SETTING_FEATURES
_WORTH_AT: Final = vec[float]([0.2, 0.15, 0.11, 0.07, 0.03])


def write_players(notes: Notes, world: World, odds: Odds, sheet: Sheet) -> None:
    for place in range(world.players):
        _write_hand(notes, world, odds, place, sheet)
        _write_whereabouts(notes, world, odds, place, sheet)
        write_setting(world, odds, sheet)
        _write_flights(notes, world, place, sheet)
    sheet.blank((SEATS - world.players) * PLAYER_FEATURES)


def _write_hand(notes: Notes, world: World, odds: Odds, place: i64, sheet: Sheet) -> None:
    seat = notes.travel.seats[place]
    hand, kept = world.hands[seat], count(notes.kept[place])
    spare = count(hand & cities_of_all(world.cured))
    size = count(hand)
    if place == world.players - 1:
        size += odds.cards_due
    sheet.put(1.0)
    sheet.one_of(world.roles[seat], ROLE_COUNT)
    sheet.one_of(place, SEATS)
    sheet.amount(count(hand), 0.2)
    sheet.put(excess(size, HAND_LIMIT) * 0.5)
    sheet.put(excess(size - spare, HAND_LIMIT - 1) * 0.4)
    sheet.amount(kept, 0.25)
    sheet.put(excess(kept, CARDS_TO_CURE) * 0.5)
    sheet.amount(spare, 0.4)
    sheet.amount(count(hand & ALL_CITIES) - kept - spare, 0.3)
    sheet.amount(count(world.events_of(seat)), 0.5)
    sheet.one_of(notes.fewest[place], 3)
    sheet.flag(has(hand & ~notes.kept[place], world.pawns[seat]))
    sheet.flag(place >= odds.turns_left)
    notes.hunch += 0.03 * float(count(hand & ALL_CITIES))


def _write_whereabouts(notes: Notes, world: World, odds: Odds, place: i64, sheet: Sheet) -> None:
    travel, found = notes.travel, notes.threats
    seat = travel.seats[place]
    city, role = world.pawns[seat], world.roles[seat]
    nearer: i64 = 0
    worth = 0.0
    for actions in range(i64(5)):
        cities = travel.reach(place, actions) & found.infected & ~nearer
        nearer |= cities
        work = 0.0
        while cities:
            work += found.work[lowest(cities)]
            cities = but_lowest(cities)
        sheet.put(work)
        worth += work * _WORTH_AT[actions]
    mates: i64 = 0
    for other in range(world.players):
        if other != seat:
            mates |= bit(world.pawns[other])
    cured, heavy = notes.curable, notes.heavy
    to_station = travel.actions_to(place, world.stations)
    sheet.put(worth * 3.0)
    sheet.put(worth * 3.0 if role == MEDIC else 0.0)
    sheet.put(found.averted[place])
    sheet.put(_nearness(notes, place, found.full))
    sheet.put(_nearness(notes, place, heavy))
    sheet.put(_nearness(notes, place, mates))
    sheet.put(_nearness(notes, place, notes.venues[place]))
    sheet.put(near(to_station))
    sheet.put(0.0 if notes.fewest[place] > 1 else near(to_station))
    sheet.amount(count(travel.reach(place, 2) & cured), 0.3)
    sheet.amount(count(travel.reach(place, 2) & heavy), 0.4)
    sheet.amount(count(travel.reach(place, 3)), 0.04)
    sheet.amount(count(travel.reach(place, 2) & odds.drawn_before), 0.2)
    now = soon = 0.0
    if role == QUARANTINE_SPECIALIST:
        cities = (bit(city) | LINKS[city]) & ~cities_of_all(world.eradicated)
        while cities:
            now += odds.infection(lowest(cities), 0)
            soon += odds.infection(lowest(cities), place)
            cities = but_lowest(cities)
    sheet.put(now)
    sheet.put(soon)
    notes.hunch += worth * (0.5 if role == MEDIC else 0.3) + 0.06 * soon


def _write_flights(notes: Notes, world: World, place: i64, sheet: Sheet) -> None:
    """What a loose card would bring within reach."""
    travel, found = notes.travel, notes.threats
    city, cards = world.pawns[travel.seats[place]], travel.fares[place]
    best = 0.0
    cities = found.full & ~travel.reach(place, 2)
    while cities:
        target = lowest(cities)
        cities = but_lowest(cities)
        best = max(best, found.work[target] * near(2 * by_air(city, bit(target), cards) - 2))
    sheet.put(best * 2.0)
    sheet.flag(has(cards, city))
    sheet.put(near(2 * drives_to(city, cards)) if cards else 0.0)


def _nearness(notes: Notes, place: i64, cities: i64) -> float:
    actions = notes.travel.actions_to(place, cities)
    return 0.0 if actions == FAR else near(actions)
