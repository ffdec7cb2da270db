"""What is on the table, and what can be read from it at a glance."""

from __future__ import annotations

from enum import IntEnum
from typing import Any

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.core.box import Box
from rescapes.core.engine.rules import Rules
from rescapes.core.engine.team import Team
from rescapes.core.primitives.bits import NONE, bit, count, has
from rescapes.core.primitives.deck import Deck
from rescapes.games.pandemic.rules.components import (
    ALL_CITIES,
    ALL_COLOURS,
    ALL_EVENTS,
    ARCHIVIST,
    ATLANTA,
    BASE_ROLES,
    BRINK_ROLES,
    CARDS_SAVED_BY_SAMPLES,
    COLOUR_COUNT,
    COMPLEX_STRUCTURE,
    CUBES_A_CITY,
    FIELD_OPERATIVE,
    GENERALIST,
    INFECTION_CARDS,
    INTERFERENCE,
    LINKS,
    PLANNER,
    PURPLE,
    PURPLE_CUBES,
    QUARANTINE_SPECIALIST,
    SAMPLES_A_CURE,
    SCIENTIST,
    cities_of,
    rate_after,
)
from rescapes.games.pandemic.rules.house import PandemicRules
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
    # On the Brink.
    PEEK = 10  # The Troubleshooter's, as her turn opens.
    MUTATION = 11  # A mutation event is resolved.
    STRAIN = 12  # It is drawn by lot.


@mypyc_attr(acyclic=True)
class World(Team):
    def __init__(self, box: Box[Any], players: i64, difficulty: i64, rules: PandemicRules) -> None:
        super().__init__(box, players, difficulty)
        self.rules = rules
        self.phase = Phase.ROLES
        for seat in range(players):
            self.pawns[seat] = ATLANTA
        self.stations = bit(ATLANTA)
        # Colour by colour: the cities with a first cube, those with a second, those with a third.
        self.planes = vec[i64]([0] * (rules.colours * CUBES_A_CITY))
        self.cured: i64 = 0
        self.eradicated: i64 = 0
        self.outbreaks: i64 = 0
        self.epidemics: i64 = 0  # Those that have moved the rate's marker.
        self.epidemics_pending: i64 = 0  # Those drawn, that have not yet.
        self.infection_deck = Deck(INFECTION_CARDS, ALL_CITIES)
        self.player_deck = PlayerDeck()
        self.draws: i64 = 0  # Left in this phase.
        self.flown = False  # The Operations Expert has had this turn's flight.
        self.flight: i64 = NONE  # Where he lands, once he has chosen a card to pay with.
        self.stored: i64 = NONE  # The Contingency Planner's event.
        self.quiet_night = False
        self.forecaster: i64 = NONE
        self.forecast_hand: i64 = 0
        self.forecast_placed = vec[i64]()  # Top first. Replaced, never changed.

        # On the Brink's roles and events.
        self.powers_used: i64 = 0  # The roles whose power has served this turn.
        self.samples: i64 = 0  # The Field Operative's: a byte for each colour.
        self.hospital = False
        self.orders: i64 = 0  # The pawns that the active player may move by Special Orders.
        self.ban: i64 = NONE  # The seat whose next turn lifts the Commercial Travel Ban.
        self.ban_was_stored = False
        self.just_cured: i64 = NONE  # The colour, while Rapid Vaccine Deployment can be used on it.
        self.removing: i64 = NONE  # The event whose cubes are being chosen,
        self.remover: i64 = NONE  # by whom,
        self.removals: i64 = 0  # and how many more.
        self.vaccinated: i64 = 0  # The cities used so far.

        # Virulent Strain.
        self.strain: i64 = NONE
        self.virulent_done: i64 = 0  # The cards whose epidemic is over.
        self.virulent_drawn = vec[i64]()  # The others, in order. Replaced, never changed.
        self.cubes_lost: i64 = 0
        self.treated = vec[i64]()  # This turn, by colour: the cities. Likewise.
        self.rate_raised = False  # Rate Effect has added its card to this infection step.

        # Mutation.
        self.mutations_pending: i64 = 0  # The events drawn, that have yet to begin.
        self.mutating: i64 = NONE  # The one under way.
        self.bottom_draws: i64 = 0  # Left for it, or for a Mutation card.

    def house_rules(self) -> Rules:
        return self.rules

    def role_pool(self) -> i64:
        return BASE_ROLES | BRINK_ROLES * i64(self.rules.brink)

    def set_forecast_placed(self, cities: list[int]) -> None:
        self.forecast_placed = vec[i64](cities)

    def set_virulent_drawn(self, cards: list[int]) -> None:
        self.virulent_drawn = vec[i64](cards)

    def cards_in_game(self) -> i64:
        """With On the Brink, some of these events are in the box."""
        return ALL_CITIES | self.rules.event_pool

    def infection_rate(self) -> i64:
        if self.ban != NONE:
            return 1
        return rate_after(self.epidemics)

    def has_begun_infecting(self) -> bool:
        return self.draws < self.infection_rate() or self.rate_raised

    def suffers(self, effect: i64, colour: i64) -> bool:
        """Whether a lasting effect of the virulent strain holds for the colour."""
        return colour == self.strain and has(self.virulent_done, effect)

    def held_back(self) -> i64:
        """The cities that no pawn may leave."""
        if not has(self.virulent_done, INTERFERENCE):
            return 0
        return self.cities_with(1, self.strain) & ~self.treated_for(self.strain)

    def treated_for(self, colour: i64) -> i64:
        if len(self.treated):
            return self.treated[colour]
        return 0

    def note_treatment(self, city: i64, colour: i64) -> None:
        """Until the strain is known, any colour may turn out to matter."""
        if self.rules.virulent and colour != PURPLE and self.strain in (NONE, colour):
            self.treated = vec[i64]([self.treated_for(other) for other in range(COLOUR_COUNT)])
            self.treated[colour] |= bit(city)

    def samples_of(self, colour: i64) -> i64:
        return self.samples >> 8 * colour & 255

    def add_samples(self, colour: i64, number: i64) -> None:
        self.samples += number * bit(8 * colour)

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

    def infected(self) -> i64:
        cities: i64 = 0
        for colour in range(self.rules.colours):
            cities |= self.cities_with(1, colour)
        return cities

    def on_board(self, colour: i64) -> i64:
        cubes: i64 = 0
        first = colour * CUBES_A_CITY
        for plane in range(first, first + CUBES_A_CITY):
            cubes += count(self.planes[plane])
        return cubes

    def supply(self, colour: i64) -> i64:
        left = self.rules.cubes
        if colour == PURPLE:
            left = PURPLE_CUBES
        elif colour == self.strain:
            left -= self.cubes_lost
        return left - self.on_board(colour) - self.samples_of(colour)

    def quarantined(self) -> i64:
        seat = self.seat_with(QUARANTINE_SPECIALIST)
        if seat == NONE:
            return 0
        return bit(self.pawns[seat]) | LINKS[self.pawns[seat]]

    def cards_to_cure(self, seat: i64, colour: i64) -> i64:
        """Without samples."""
        cards = self.rules.cards_to_cure + i64(self.suffers(COMPLEX_STRUCTURE, colour))
        return cards - i64(self.roles[seat] == SCIENTIST)

    def fewest_cards(self, seat: i64, colour: i64) -> i64:
        """For a cure, with the samples that the seat has."""
        if self.roles[seat] == FIELD_OPERATIVE and self.samples_of(colour) >= SAMPLES_A_CURE:
            return self.cards_to_cure(seat, colour) - CARDS_SAVED_BY_SAMPLES
        return self.cards_to_cure(seat, colour)

    def cards_short(self, seat: i64, colour: i64) -> i64:
        """How many more cards the seat's cure of a colour takes."""
        hand, short = self.hands[seat], i64(0)
        cards = hand & cities_of(colour)
        if colour == PURPLE:
            cards = hand & ALL_CITIES
            short = i64(not cards & self.cities_with(1, PURPLE))
        return max(self.fewest_cards(seat, colour) - count(cards), short)

    def hand_limit(self, seat: i64) -> i64:
        return self.rules.hand_limit + i64(self.roles[seat] == ARCHIVIST)

    def actions_of(self, seat: i64) -> i64:
        return self.rules.actions + i64(self.roles[seat] == GENERALIST)

    def is_won(self) -> bool:
        if self.cured & ALL_COLOURS != ALL_COLOURS:
            return False
        return not self.rules.mutation or has(self.cured, PURPLE) or not self.cities_with(1, PURPLE)

    def events_of(self, seat: i64) -> i64:
        events = self.hands[seat] & ALL_EVENTS
        if self.stored != NONE and self.roles[seat] == PLANNER:
            events |= bit(self.stored)
        return events

    def over_the_limit(self) -> i64:
        """The seat that must discard, or `NONE`."""
        for seat in range(self.players):
            if count(self.hands[seat]) > self.hand_limit(seat):
                return seat
        return NONE

    def discard(self, seat: i64, cards: i64) -> None:
        self.hands[seat] &= ~cards
        self.player_deck.discards |= cards

    def end_phase(self, following: Phase, draws: i64 = 0) -> None:
        self.phase = following
        self.draws = draws
        self.actions = 0
        self.flown = self.hospital = self.rate_raised = False
        self.powers_used = self.orders = self.bottom_draws = 0
        self.mutating = NONE

    def stop_removing(self) -> None:
        self.removing = self.remover = self.just_cured = NONE
        self.removals = self.vaccinated = 0

    def end_in_victory(self) -> None:
        self.end_phase(Phase.OVER)
        self.stop_removing()
        self.win("cured")

    def end_in_defeat(self, reason: str) -> None:
        self.end_phase(Phase.OVER)
        self.lose(reason)
