"""How many actions it takes to get about."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.core.primitives.bits import NONE, bit, but_lowest, each, has, lowest
from rescapes.games.pandemic.rules.board import World
from rescapes.games.pandemic.rules.components import (
    ALL_CITIES,
    CITY_COUNT,
    COLOUR_COUNT,
    DISPATCHER,
    LINKS,
    MOST_SEATS,
    OPERATIONS_EXPERT,
    TROUBLESHOOTER,
    cities_of,
)

FAR: Final = 8  # No distance is counted further.
_A_FARE: Final = 1  # In actions: what it costs to part with a card that might have served.


def _surroundings() -> vec[i64]:
    found = vec[i64]([0] * (CITY_COUNT * FAR))
    for city in range(CITY_COUNT):
        reached = bit(city)
        for drives in range(FAR):
            found[city * FAR + drives] = reached
            for other in each(reached):
                reached |= LINKS[other]
    return found


_SURROUNDINGS: Final = _surroundings()


def around(city: i64, drives: i64) -> i64:
    return _SURROUNDINGS[city * FAR + drives]


def drives_to(city: i64, cities: i64) -> i64:
    """To the nearest of them."""
    drives: i64 = 0
    while drives < FAR and not around(city, drives) & cities:
        drives += 1
    return drives


def cities_of_all(colours: i64) -> i64:
    cities: i64 = 0
    for colour in range(i64(COLOUR_COUNT)):
        if has(colours, colour):
            cities |= cities_of(colour)
    return cities


def by_land_or_shuttle(world: World, start: i64, city: i64) -> i64:
    shuttle = drives_to(start, world.stations) + 1 + drives_to(city, world.stations)
    return min(drives_to(start, bit(city)), shuttle)


def by_air(start: i64, cities: i64, cards: i64) -> i64:
    """To the nearest of the cities, with a direct or a charter flight for one of the cards."""
    if not cards:
        return FAR
    drives = drives_to(start, cards)
    while cities and drives:
        drives = min(drives, drives_to(lowest(cities), cards))
        cities = but_lowest(cities)
    return drives + 1


def _loose_cards(hand: i64) -> i64:
    loose: i64 = 0
    for colour in range(i64(COLOUR_COUNT)):
        cards = hand & cities_of(colour)
        if not but_lowest(but_lowest(cards)):
            loose |= cards
    return loose


@mypyc_attr(acyclic=True)
class Travel:
    """The players are numbered by their place: 0 is the next to act."""

    def __init__(self) -> None:
        self.seats = vec[i64]([0] * MOST_SEATS)
        self.fares = vec[i64]([0] * MOST_SEATS)  # The cards that are in no set of three.
        self.dispatcher: i64 = NONE
        self._stations: i64 = 0
        self._near_stations = vec[i64]([0] * FAR)
        self._reach = vec[i64]([0] * (MOST_SEATS * FAR))

    def work_out(self, world: World, first_seat: i64) -> None:
        if world.stations != self._stations:
            self._stations = world.stations
            self._map_stations()
        seat, spare = first_seat, cities_of_all(world.cured)
        self.dispatcher = NONE
        for place in range(world.players):
            self.seats[place] = seat
            self.fares[place] = _loose_cards(world.hands[seat]) | world.hands[seat] & spare
            self._map_player(world, place, seat, world.hands[seat] & spare)
            seat = world.seat_after(seat)

    def near_stations(self, drives: i64) -> i64:
        return self._near_stations[drives]

    def reach(self, place: i64, actions: i64) -> i64:
        return self._reach[place * FAR + actions]

    def actions_to(self, place: i64, cities: i64) -> i64:
        """To the nearest of them."""
        reach, first = self._reach, place * FAR
        actions: i64 = 0
        while actions < FAR and not reach[first + actions] & cities:
            actions += 1
        return actions

    def actions_for(self, world: World, place: i64, cities: i64, colour: i64) -> i64:
        """For a cure's sake, another colour's loose card may pay for a flight."""
        actions = self.actions_to(place, cities)
        if actions <= 1 + _A_FARE:
            return actions
        cards = self.fares[place] & ~cities_of(colour)
        return min(actions, by_air(world.pawns[self.seats[place]], cities, cards) + _A_FARE)

    def _map_stations(self) -> None:
        for drives in range(i64(FAR)):
            cities: i64 = 0
            stations = self._stations
            while stations:
                cities |= around(lowest(stations), drives)
                stations = but_lowest(stations)
            self._near_stations[drives] = cities

    def _map_player(self, world: World, place: i64, seat: i64, spare: i64) -> None:
        """Only the cards of cured colours are counted on for flights."""
        city, role = world.pawns[seat], world.roles[seat]
        shuttle = drives_to(city, world.stations) + 1
        anywhere: i64 = FAR
        if spare:
            anywhere = drives_to(city, spare) + 1
        landings = spare
        if role == TROUBLESHOOTER:
            landings = world.hands[seat] & ALL_CITIES
        elif role == OPERATIONS_EXPERT:
            shuttle = min(shuttle, i64(2))
            if world.hands[seat] & ALL_CITIES:
                anywhere = min(anywhere, shuttle)
        elif role == DISPATCHER:
            self.dispatcher = place
            for pawn in world.pawns:
                landings |= bit(pawn)
        reach, near_stations, first = self._reach, self._near_stations, place * FAR
        for actions in range(i64(FAR)):
            cities = around(city, actions)
            if actions >= anywhere:
                cities = ALL_CITIES
            elif actions >= shuttle:
                cities |= near_stations[actions - shuttle]
            reach[first + actions] = cities
        while landings:
            landing = lowest(landings)
            landings = but_lowest(landings)
            for actions in range(i64(1), min(anywhere, i64(FAR))):
                reach[first + actions] |= around(landing, actions - 1)
