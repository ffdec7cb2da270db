"""Proofs that the cures can no longer all be found. Every count errs in the team's favour."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from rescapes.core.primitives.bits import NONE, bit, but_lowest, count, has, lowest
from rescapes.games.pandemic.rules.board import Phase, World
from rescapes.games.pandemic.rules.components import (
    AIRLIFT_CARD,
    ALL_CITIES,
    ALL_COLOURS,
    ARCHIVIST,
    ASSIGNMENT_CARD,
    CARDS_A_TURN,
    COLOUR_COUNT,
    DISPATCHER,
    EPIDEMIC,
    FIELD_OPERATIVE,
    FIRST_MUTATION,
    GRANT_CARD,
    LINKS,
    OPERATIONS_EXPERT,
    PLANNER,
    PURPLE,
    REEXAMINED_CARD,
    RESEARCHER,
    cities_of,
    colour_of,
)

TOO_LATE: Final = COLOUR_COUNT
# With more turns than this to come, counting actions proves next to nothing.
_FEW_TURNS: Final = 6
_IMPOSSIBLE: Final = 1000  # In actions.
_FREE_TRAVEL: Final = 1 << AIRLIFT_CARD | 1 << GRANT_CARD


def obstacle(world: World, is_stopping: bool) -> i64:
    """A colour that has too few cards left, `TOO_LATE` or `NONE`.

    With `is_stopping`, the actions left this turn are given up.
    """
    if world.rules.has_powers and _may_use_powers(world):
        return NONE
    cards = cards_left(world)
    for colour in range(i64(COLOUR_COUNT)):
        is_short = count(cards & cities_of(colour)) < fewest_to_cure(world, colour)
        if is_short and not has(world.cured, colour):
            return colour
    if world.rules.has_powers:
        return NONE
    if turns_to_come(world) > _FEW_TURNS or _Ending(world, is_stopping).has_time():
        return NONE
    return TOO_LATE


def _may_use_powers(world: World) -> bool:
    """Whether a card could come back from the discard, or samples stand in for some."""
    deck = world.player_deck
    events = _in_hands(world) | _in_deck(world)
    if deck.unknown_events:
        events |= deck.possible_events
    if world.seat_with(PLANNER) != NONE:
        events |= deck.discards | world.events_of(world.seat_with(PLANNER))
    return (
        world.roles_taken() & (bit(ARCHIVIST) | bit(FIELD_OPERATIVE)) != 0
        or events & (bit(REEXAMINED_CARD) | bit(ASSIGNMENT_CARD)) != 0
    )


def cards_left(world: World) -> i64:
    """In hands or in the deck."""
    return _in_hands(world) | _in_deck(world)


def fewest_to_cure(world: World, colour: i64) -> i64:
    fewest = world.cards_to_cure(0, colour)
    for seat in range(1, world.players):
        fewest = min(fewest, world.cards_to_cure(seat, colour))
    return fewest


def turns_to_come(world: World) -> i64:
    """After this one. The last has its actions, and then no cards to draw."""
    cards = world.player_deck.size() - _draws_due(world)
    if cards < 0:
        return 0
    return 1 + cards // CARDS_A_TURN


def _draws_due(world: World) -> i64:
    if world.phase is Phase.ACTIONS or world.phase is Phase.PEEK:
        return CARDS_A_TURN
    if world.phase is Phase.DRAW:
        return world.draws
    return 0


def _in_hands(world: World) -> i64:
    cards: i64 = 0
    for hand in world.hands:
        cards |= hand
    return cards


def _in_deck(world: World) -> i64:
    cards = world.player_deck.unseen
    for card in world.player_deck.known:
        if card < FIRST_MUTATION:
            cards |= bit(card)
    return cards & ~bit(EPIDEMIC)


@mypyc_attr(acyclic=True)
class _Ending:
    """Tries every way to share the missing cures among the seats. This turn is number 0."""

    def __init__(self, world: World, is_stopping: bool) -> None:
        self.world = world
        self.a_turn = world.rules.actions
        self.fewest = fewest_to_cure(world, PURPLE)  # No strain makes that one harder.
        self.actions: i64 = 0
        if not is_stopping:
            self.actions = world.actions
        self.turns = turns_to_come(world)
        self.held = _in_hands(world)
        self.deck = _in_deck(world)
        self.uncured = ALL_COLOURS & ~world.cured
        events = self.held
        if self.turns:
            events |= self.deck
        if world.stored != NONE:
            events |= bit(world.stored)
        self.travels_free = events & _FREE_TRAVEL != 0 or world.flight != NONE

    def has_time(self) -> bool:
        short = self._short_of(self.fewest, self.uncured, self.held)
        if short > self._draws_before(self.turns):
            return False
        return self._can_share(0, self.uncured, self.actions + self.a_turn * self.turns)

    def _can_share(self, seat: i64, colours: i64, actions: i64) -> bool:
        """Whether this seat and the later ones can cure the colours in so many actions."""
        if not colours:
            return True
        if seat == self.world.players:
            return False
        own = colours
        while own:
            left = actions - self._cost(seat, own)
            if left >= 0 and self._can_share(seat + 1, colours & ~own, left):
                return True
            own = (own - 1) & colours
        return self._can_share(seat + 1, colours, actions)

    def _cost(self, seat: i64, colours: i64) -> i64:
        """The fewest of the team's actions that let the seat cure these colours."""
        world = self.world
        first = (seat - world.active + world.players) % world.players
        if first > self.turns:
            return _IMPOSSIBLE
        rounds = (self.turns - first) // world.players
        last = first + rounds * world.players
        own_actions, own_draws = self.a_turn * (rounds + 1), CARDS_A_TURN * rounds
        if not first:
            own_actions += self.actions - self.a_turn
            if rounds:
                own_draws += _draws_due(world) - CARDS_A_TURN
        needed, hand = world.cards_to_cure(seat, PURPLE), world.hands[seat]
        if (
            count(colours) > own_actions
            or self._short_of(needed, colours, self.held | self.deck)
            or self._short_of(needed, colours, self.held) > self._draws_before(last)
        ):
            return _IMPOSSIBLE
        gifts = max(
            self._short_of(needed, colours, hand) - own_draws,
            self._short_of(needed, colours, hand | self.deck),
        )
        work, meetings = count(colours) + gifts, self._moves_to_meet(seat, colours, gifts)
        if work + max(meetings, self._to_station(seat)) > self.actions + self.a_turn * last:
            return _IMPOSSIBLE
        return work + meetings  # The way to a station is left out: a new one may serve two seats.

    def _short_of(self, needed: i64, colours: i64, cards: i64) -> i64:
        short: i64 = 0
        while colours:
            short += max(i64(0), needed - count(cards & cities_of(lowest(colours))))
            colours = but_lowest(colours)
        return short

    def _draws_before(self, turn: i64) -> i64:
        if not turn:
            return 0
        return _draws_due(self.world) + CARDS_A_TURN * (turn - 1)

    def _moves_to_meet(self, seat: i64, colours: i64, gifts: i64) -> i64:
        """Each card changes hands in its own city, unless it is the Researcher's."""
        world = self.world
        researcher, city = world.seat_with(RESEARCHER), world.pawns[seat]
        if not gifts or self.travels_free or (researcher != NONE and researcher != seat):
            return 0
        if has(colours, colour_of(city)) and has(cards_left(world) & ~world.hands[seat], city):
            return gifts - 1
        return gifts

    def _to_station(self, seat: i64) -> i64:
        """By road, unless a role or a card that no cure needs may give a shorter way."""
        world = self.world
        reached = bit(world.pawns[seat])
        if self.travels_free or reached & world.stations:
            return 0
        cards = count(self.held & ALL_CITIES)
        cards += min(count(self.deck & ALL_CITIES), self._draws_before(self.turns))
        if cards > self.fewest * count(self.uncured) or self._has_shortcuts():
            return 1
        drives: i64 = 0
        while not reached & world.stations and reached != ALL_CITIES:
            cities = reached
            while cities:
                reached |= LINKS[lowest(cities)]
                cities = but_lowest(cities)
            drives += 1
        return drives

    def _has_shortcuts(self) -> bool:
        world = self.world
        seat = world.active
        for _turn in range(self.turns + 1):
            if world.roles[seat] in (DISPATCHER, OPERATIONS_EXPERT, PLANNER):
                return True
            seat = world.seat_after(seat)
        return False
