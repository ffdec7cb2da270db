"""The features of each player."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from rescapes.bots.pandemic.search.shared_features import (
    ROLE_COUNT,
    SETTING_FEATURES,
    SharedFeatures,
    excess,
    near,
    write_setting,
)
from rescapes.bots.pandemic.search.travel import FAR, by_air, cities_of_all, drives_to
from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.core.primitives.bits import bit, but_lowest, count, has, lowest
from rescapes.games.pandemic.rules.board import World
from rescapes.games.pandemic.rules.components import (
    ALL_CITIES,
    LINKS,
    MEDIC,
    MOST_SEATS,
    QUARANTINE_SPECIALIST,
)
from rescapes.games.pandemic.rules.odds import Odds

PLAYER_FEATURES: Final = 48 + SETTING_FEATURES + 9
_WORTH_AT: Final = vec[float]([0.2, 0.15, 0.11, 0.07, 0.03])


def write_players(notes: SharedFeatures, world: World, odds: Odds, buffer: FeatureBuffer) -> None:
    for place in range(world.players):
        _write_hand(notes, world, odds, place, buffer)
        _write_whereabouts(notes, world, odds, place, buffer)
        write_setting(world, odds, buffer)
        _write_flights(notes, world, place, buffer)
        _write_expansion(notes, world, place, buffer)
    buffer.blank((MOST_SEATS - world.players) * PLAYER_FEATURES)


def _write_hand(
    notes: SharedFeatures, world: World, odds: Odds, place: i64, buffer: FeatureBuffer
) -> None:
    seat = notes.travel.seats[place]
    hand, kept = world.hands[seat], count(notes.kept[place])
    spare = count(hand & cities_of_all(world.cured))
    size = count(hand)
    if place == world.players - 1:
        size += odds.cards_due
    buffer.put(1.0)
    buffer.one_of(world.roles[seat], ROLE_COUNT)
    buffer.one_of(place, 4)
    buffer.amount(count(hand), 0.2)
    buffer.put(excess(size, world.hand_limit(seat)) * 0.5)
    buffer.put(excess(size - spare, world.hand_limit(seat) - 1) * 0.4)
    buffer.amount(kept, 0.25)
    buffer.put(excess(kept, world.rules.cards_to_cure) * 0.5)
    buffer.amount(spare, 0.4)
    buffer.amount(count(hand & ALL_CITIES) - kept - spare, 0.3)
    buffer.amount(count(world.events_of(seat)), 0.5)
    buffer.one_of(notes.fewest[place], 3)
    buffer.flag(has(hand & ~notes.kept[place], world.pawns[seat]))
    buffer.flag(place >= odds.turns_left)
    notes.heuristic_value += 0.03 * float(count(hand & ALL_CITIES))


def _write_whereabouts(
    notes: SharedFeatures, world: World, odds: Odds, place: i64, buffer: FeatureBuffer
) -> None:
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
        buffer.put(work)
        worth += work * _WORTH_AT[actions]
    mates: i64 = 0
    for other in range(world.players):
        if other != seat:
            mates |= bit(world.pawns[other])
    cured, heavy = notes.curable, notes.heavy
    to_station = travel.actions_to(place, world.stations)
    buffer.put(worth * 3.0)
    buffer.put(worth * 3.0 if role == MEDIC else 0.0)
    buffer.put(found.averted[place])
    buffer.put(_nearness(notes, place, found.full))
    buffer.put(_nearness(notes, place, heavy))
    buffer.put(_nearness(notes, place, mates))
    buffer.put(_nearness(notes, place, notes.venues[place]))
    buffer.put(near(to_station))
    buffer.put(0.0 if notes.fewest[place] > 1 else near(to_station))
    buffer.amount(count(travel.reach(place, 2) & cured), 0.3)
    buffer.amount(count(travel.reach(place, 2) & heavy), 0.4)
    buffer.amount(count(travel.reach(place, 3)), 0.04)
    buffer.amount(count(travel.reach(place, 2) & odds.drawn_before), 0.2)
    now = soon = 0.0
    if role == QUARANTINE_SPECIALIST:
        cities = (bit(city) | LINKS[city]) & ~cities_of_all(world.eradicated)
        while cities:
            now += odds.infection(lowest(cities), 0)
            soon += odds.infection(lowest(cities), place)
            cities = but_lowest(cities)
    buffer.put(now)
    buffer.put(soon)
    notes.heuristic_value += worth * (0.5 if role == MEDIC else 0.3) + 0.06 * soon


def _write_flights(notes: SharedFeatures, world: World, place: i64, buffer: FeatureBuffer) -> None:
    """What a loose card would bring within reach."""
    travel, found = notes.travel, notes.threats
    city, cards = world.pawns[travel.seats[place]], travel.fares[place]
    best = 0.0
    cities = found.full & ~travel.reach(place, 2)
    while cities:
        target = lowest(cities)
        cities = but_lowest(cities)
        best = max(best, found.work[target] * near(2 * by_air(city, bit(target), cards) - 2))
    buffer.put(best * 2.0)
    buffer.flag(has(cards, city))
    buffer.put(near(2 * drives_to(city, cards)) if cards else 0.0)


def _write_expansion(
    notes: SharedFeatures, world: World, place: i64, buffer: FeatureBuffer
) -> None:
    seat = notes.travel.seats[place]
    is_held_back = has(world.held_back(), world.pawns[seat])
    buffer.one_of(world.roles[seat] - ROLE_COUNT, 7)
    buffer.flag(place == MOST_SEATS - 1)
    buffer.flag(is_held_back)


def _nearness(notes: SharedFeatures, place: i64, cities: i64) -> float:
    actions = notes.travel.actions_to(place, cities)
    return 0.0 if actions == FAR else near(actions)
