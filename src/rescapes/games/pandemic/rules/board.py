"""What is on the table, and what can be read from it at a glance."""

from __future__ import annotations

from enum import IntEnum
from typing import Any

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.core.box import Box
from rescapes.core.engine.team import Team
from rescapes.core.primitives.bits import NONE, bit, count, has
from rescapes.core.primitives.deck import Deck
from rescapes.games.pandemic.rules.components import (
    ALL_CITIES,
    ALL_EVENTS,
    ATLANTA,
    CARDS_TO_CURE,
    CITY_CARDS,
    COLOUR_COUNT,
    CUBES_A_CITY,
    CUBES_A_COLOUR,
    FEWEST_EPIDEMICS,
    HAND_LIMIT,
    INFECTION_TRACK,
    LINKS,
    PLANNER,
    QUARANTINE_SPECIALIST,
    SCIENTIST,
)
from rescapes.games.pandemic.rules.player_deck import PlayerDeck


class Phase(IntEnum):
    ROLES = 0
    FIRST_INFECTIONS = 1
    DEAL = 2
    ACTIONS = 3
    DRAW = 4
    # An epidemic's three steps.
    INCREASE = 5
    EPIDEMIC = 6
    INTENSIFY = 7
    INFECT = 8
    OVER = 9


@mypyc_attr(acyclic=True)
class World(Team):
    def __init__(self, box: Box[Any], players: i64, difficulty: i64, events: bool) -> None:
        super().__init__(box, players, difficulty)
        self.events = events
        self.phase = Phase.ROLES
        for seat in range(players):
            self.pawns[seat] = ATLANTA
        self.stations = bit(ATLANTA)
        # Colour by colour: the cities with a first cube, those with a second, those with a third.
        self.planes = vec[i64]([0] * (COLOUR_COUNT * CUBES_A_CITY))
        self.cured: i64 = 0
        self.eradicated: i64 = 0
        self.outbreaks: i64 = 0
        self.epidemics: i64 = 0  # Those that have moved the rate's marker.
        self.epidemics_pending: i64 = 0  # Those drawn, that have not yet.
        self.infection_deck = Deck(CITY_CARDS, ALL_CITIES)
        self.player_deck = PlayerDeck(self.cards_in_game())
        self.draws: i64 = 0  # Left in this phase.
        self.flown = False  # The Operations Expert has had this turn's flight.
        self.flight: i64 = NONE  # Where he lands, once he has chosen a card to pay with.
        self.stored: i64 = NONE  # The Contingency Planner's event.
        self.quiet_night = False
        self.forecaster: i64 = NONE
        self.forecast_hand: i64 = 0
        self.forecast_placed = vec[i64]()  # Top first. Replaced, never changed.

    def set_forecast_placed(self, cities: list[int]) -> None:
        self.forecast_placed = vec[i64](cities)

    def cards_in_game(self) -> i64:
        if self.events:
            return ALL_CITIES | ALL_EVENTS
        return ALL_CITIES

    def epidemics_in_game(self) -> i64:
        return FEWEST_EPIDEMICS + self.difficulty

    def infection_rate(self) -> i64:
        return INFECTION_TRACK[self.epidemics]

    def cities_with(self, cubes: i64, colour: i64) -> i64:
        """The cities that have at least this many cubes of the colour, from 1 to 3."""
        return self.planes[colour * CUBES_A_CITY + cubes - 1]

    def cubes(self, city: i64, colour: i64) -> i64:
        cubes: i64 = 0
        while cubes < CUBES_A_CITY and has(self.cities_with(cubes + 1, colour), city):
            cubes += 1
        return cubes

    def set_cubes(self, city: i64, colour: i64, cubes: i64) -> None:
        first = colour * CUBES_A_CITY
        for plane in range(first, first + CUBES_A_CITY):
            if plane - first < cubes:
                self.planes[plane] |= bit(city)
            else:
                self.planes[plane] &= ~bit(city)

    def supply(self, colour: i64) -> i64:
        left: i64 = CUBES_A_COLOUR
        first = colour * CUBES_A_CITY
        for plane in range(first, first + CUBES_A_CITY):
            left -= count(self.planes[plane])
        return left

    def quarantined(self) -> i64:
        seat = self.seat_with(QUARANTINE_SPECIALIST)
        if seat == NONE:
            return 0
        return bit(self.pawns[seat]) | LINKS[self.pawns[seat]]

    def cards_to_cure(self, seat: i64) -> i64:
        if self.roles[seat] == SCIENTIST:
            return CARDS_TO_CURE - 1
        return CARDS_TO_CURE

    def events_of(self, seat: i64) -> i64:
        events = self.hands[seat] & ALL_EVENTS
        if self.stored != NONE and self.roles[seat] == PLANNER:
            events |= bit(self.stored)
        return events

    def over_the_limit(self) -> i64:
        """The seat that must discard, or `NONE`."""
        for seat in range(self.players):
            if count(self.hands[seat]) > HAND_LIMIT:
                return seat
        return NONE

    def discard(self, seat: i64, cards: i64) -> None:
        self.hands[seat] &= ~cards
        self.player_deck.discards |= cards

    def end_phase(self, following: Phase, draws: i64 = 0) -> None:
        self.phase = following
        self.draws = draws
        self.actions = 0
        self.flown = False

    def end_in_defeat(self, reason: str) -> None:
        self.end_phase(Phase.OVER)
        self.lose(reason)
