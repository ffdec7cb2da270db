"""The few places and cards worth a thought, out of the many that the rules allow."""

from typing import Final

from mypy_extensions import i64

from rescapes.bots.pandemic.search.cures import missing_cards, shares_freely
from rescapes.bots.pandemic.search.threats import chain_from, shielded
from rescapes.bots.pandemic.search.travel import around, cities_of_all, drives_to
from rescapes.core.primitives.bits import NONE, bit, but_lowest, count, has, lowest
from rescapes.games.pandemic.rules.board import World
from rescapes.games.pandemic.rules.components import (
    ALL_CITIES,
    COLOUR_COUNT,
    CUBES_A_CITY,
    LINKS,
    MEDIC,
    MUTATION_CARD,
    PURPLE,
    QUARANTINE_SPECIALIST,
    SCIENTIST,
    cities_of,
    colour_of,
)

_LOW_SUPPLY: Final = 4


def can_cure(world: World, seat: i64, lacking: i64 = 0) -> bool:
    for colour in range(world.rules.colours):
        if not has(world.cured, colour) and missing_cards(world, seat, colour) <= lacking:
            return True
    return False


def hot_spots(world: World) -> i64:
    """Cities about to break out, to empty the supply, or to be a cured disease's last."""
    cities: i64 = 0
    for colour in range(world.rules.colours):
        infected = world.cities_with(1, colour)
        is_last = has(world.cured, colour) and count(infected) == 1
        is_last = is_last or (colour == PURPLE and count(world.cured) >= COLOUR_COUNT - 1)
        if is_last or world.supply(colour) <= _LOW_SUPPLY:
            cities |= infected
        elif full := world.cities_with(CUBES_A_CITY, colour):
            cities |= full
        elif twos := world.cities_with(2, colour):
            cities |= bit(best_linked(twos, infected))
    return cities


def best_linked(cities: i64, others: i64) -> i64:
    """The city with the most neighbours among the others."""
    best: i64 = NONE
    most: i64 = NONE
    while cities:
        city = lowest(cities)
        cities = but_lowest(cities)
        if count(LINKS[city] & others) > most:
            best, most = city, count(LINKS[city] & others)
    return best


def venues(world: World, seat: i64) -> i64:
    """Where a team-mate stands, or nearly, and a useful card could change hands."""
    cities: i64 = 0
    for mate in range(world.players):
        if mate == seat:
            continue
        city = world.pawns[mate]
        for colour in range(i64(COLOUR_COUNT)):
            if has(world.cured, colour):
                continue
            cities |= _venues(world, mate, seat, colour, city)
            cities |= _venues(world, seat, mate, colour, city)
    return cities


def _venues(world: World, giver: i64, taker: i64, colour: i64, city: i64) -> i64:
    cards, missing = world.hands[giver] & cities_of(colour), missing_cards(world, taker, colour)
    if not cards or not 0 < missing <= 3:
        return 0
    if shares_freely(world, giver, taker):
        return bit(city)
    return cards & around(city, 3 - missing)


def destinations(world: World, seat: i64) -> i64:
    """Where it may be worth a card to send this seat's pawn."""
    cities = hot_spots(world) | venues(world, seat)
    if can_cure(world, seat):
        cities |= world.stations
    if world.roles[seat] == QUARANTINE_SPECIALIST:
        cities |= lookout(world)
    return cities


def full_cities(world: World) -> i64:
    """Those that their own card would make break out."""
    cities: i64 = 0
    for colour in range(i64(COLOUR_COUNT)):
        cities |= world.cities_with(CUBES_A_CITY, colour) & cities_of(colour)
    return cities & ~world.quarantined()


def lookout(world: World) -> i64:
    """The city from which the Quarantine Specialist would cover most full ones, if several."""
    full = full_cities(world)
    if count(full) < 2:
        return 0
    city = best_linked(ALL_CITIES, full)
    if count(LINKS[city] & full) < 2:
        return 0
    return bit(city)


def next_infections(world: World) -> i64:
    """The cities whose card may come up in what is left of this infection step."""
    deck = world.infection_deck
    cities, depth = deck.top, i64(len(deck.below))
    while depth and count(cities) < world.draws:
        depth -= 1
        cities |= deck.below[depth]
    return cities


def in_danger(world: World) -> i64:
    """Among the next infections, those that would break out or may empty the supply."""
    cities = full_cities(world)
    for colour in range(i64(COLOUR_COUNT)):
        if world.supply(colour) < world.draws:
            cities |= cities_of(colour) & ~shielded(world, colour)
    return cities & next_infections(world)


def rescues(world: World, seat: i64) -> i64:
    """Where this pawn would stop an infection just by being there."""
    role = world.roles[seat]
    if role == QUARANTINE_SPECIALIST and (cities := in_danger(world)):
        return cities | lookout(world)
    if role == MEDIC:
        return in_danger(world) & cities_of_all(world.cured)
    return 0


def new_hub(world: World) -> i64:
    """The site that brings most cities near a station."""
    served: i64 = 0
    stations = world.stations
    while stations:
        served |= around(lowest(stations), 2)
        stations = but_lowest(stations)
    return best_linked(ALL_CITIES & ~world.stations, ~served)


def idlest_station(world: World) -> i64:
    """The one to move: the closest to another, and not under the active pawn."""
    idlest: i64 = NONE
    least: i64 = NONE
    stations = world.stations & ~bit(world.pawns[world.active])
    while stations:
        city = lowest(stations)
        stations = but_lowest(stations)
        use = 2 * drives_to(city, world.stations & ~bit(city)) + 3 * count(world.pawns_on(city))
        if idlest == NONE or use < least:
            idlest, least = city, use
    return idlest


def cheapest_cards(world: World, seat: i64) -> i64:
    """The cards of cured colours, or else all but those of the set nearest to a cure."""
    cards = world.hands[seat] & ALL_CITIES
    if spare := cards & cities_of_all(world.cured):
        return spare
    best: i64 = 0
    for colour in range(i64(COLOUR_COUNT)):
        if count(cards & cities_of(colour)) > count(best):
            best = cards & cities_of(colour)
    if (
        best == cards
        or count(best) > world.rules.cards_to_cure - i64(world.roles[seat] == SCIENTIST)
        or count(best) < 3
    ):
        return cards
    # The last cards of another colour may be needed more than a set that is easily made again.
    return cards & ~but_lowest(best)


def cards_to_spend(world: World, seat: i64, colour: i64) -> i64:
    """For a cure. Any card left over is the one that flies furthest from a station."""
    cards = world.hands[seat] & cities_of(colour)
    while count(cards) > world.fewest_cards(seat, colour):
        furthest, others = lowest(cards), but_lowest(cards)
        while others:
            city = lowest(others)
            others = but_lowest(others)
            if drives_to(city, world.stations) > drives_to(furthest, world.stations):
                furthest = city
        cards &= ~bit(furthest)
    return cards


def harm(world: World, city: i64) -> i64:
    """How bad it is for the city's card to come up, as a rank."""
    if city == MUTATION_CARD:
        return 5
    colour = colour_of(city)
    safe = shielded(world, colour)
    if has(world.eradicated, colour) or has(safe, city):
        return 0
    cubes, rank = world.cubes(city, colour), i64(1)
    if not world.supply(colour):
        rank += 1000
    elif world.supply(colour) <= _LOW_SUPPLY:
        rank += 25
    if cubes < CUBES_A_CITY:
        return rank + 10 * cubes
    pawns: i64 = 0
    for pawn in world.pawns:
        pawns |= bit(pawn)
    chain = chain_from(city, world.cities_with(CUBES_A_CITY, colour) & ~safe)
    # The further from help, the later it should come.
    return rank + 50 * count(chain) + count(LINKS[city]) + 4 * drives_to(city, pawns)


def mildest(world: World, cities: i64) -> i64:
    cities &= ~bit(MUTATION_CARD + 1)
    best = lowest(cities)
    while cities := but_lowest(cities):
        if harm(world, lowest(cities)) < harm(world, best):
            best = lowest(cities)
    return best


def worth_removing(world: World) -> i64:
    """For Resilient Population: the discard's fullest cities."""
    discards = world.infection_deck.discards & ALL_CITIES & ~cities_of_all(world.eradicated)
    for cubes in range(i64(CUBES_A_CITY), i64(0), -1):
        cities: i64 = 0
        for colour in range(i64(COLOUR_COUNT)):
            cities |= world.cities_with(cubes, colour) & cities_of(colour) & discards
        if cities:
            return cities
    return discards & -discards
