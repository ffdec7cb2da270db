"""When the event cards can be played, and what they do."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE, bit, count, everything, has, lowest
from rescapes.core.primitives.moves import first_of, seat_of, second_of, verb_of
from rescapes.games.pandemic.rules import actions, notation, powers, removals
from rescapes.games.pandemic.rules.board import Phase, World
from rescapes.games.pandemic.rules.components import (
    AIRLIFT_CARD,
    ALL_CITIES,
    ALL_EVENTS,
    ASSIGNMENT_CARD,
    BORROWED_ACTIONS,
    BORROWED_TIME_CARD,
    CARDS_FORECAST,
    FORECAST_CARD,
    GRANT_CARD,
    HOSPITAL_CARD,
    INFECTION_CARDS,
    ORDERS_CARD,
    QUIET_NIGHT_CARD,
    REEXAMINED_CARD,
    REMOTE_CARD,
    REMOTE_CUBES,
    RESILIENT_CARD,
    TRAVEL_BAN_CARD,
    VACCINE_CARD,
    VACCINE_CUBES,
)

DURING_ACTIONS: Final = 1 << BORROWED_TIME_CARD | 1 << HOSPITAL_CARD | 1 << ORDERS_CARD


def card_of(verb: i64) -> i64:
    return notation.CARD_PLAYED[verb]


def playable(world: World) -> i64:
    """The events that their holders may play, at a moment when the game waits for a player."""
    events: i64 = ALL_EVENTS
    if world.phase is Phase.INTENSIFY:
        events = bit(RESILIENT_CARD)
    if world.quiet_night:
        events &= ~bit(QUIET_NIGHT_CARD)
    if not world.infection_deck.discards & ALL_CITIES:
        events &= ~bit(RESILIENT_CARD)
    if world.rules.is_expanded:
        events &= ~_idle(world)
    return events


def _idle(world: World) -> i64:
    """The events that have nothing to work on, in a game with the expansion."""
    events: i64 = 0
    if world.phase is not Phase.ACTIONS:
        events = DURING_ACTIONS
    if world.hospital:
        events |= bit(HOSPITAL_CARD)
    if not orderable(world):
        events |= bit(ORDERS_CARD)
    if world.just_cured == NONE:
        events |= bit(VACCINE_CARD)
    if not world.player_deck.discards & ALL_CITIES:
        events |= bit(REEXAMINED_CARD)
    if not world.infected():
        events |= bit(REMOTE_CARD)
    if not occupied(world) & ~world.held_back():
        events |= bit(AIRLIFT_CARD)
    return events


def occupied(world: World) -> i64:
    cities: i64 = 0
    for city in world.pawns:
        cities |= bit(city)
    return cities


def orderable(world: World) -> i64:
    """The pawns that Special Orders could be played on."""
    return everything(world.players) & ~bit(world.active) & ~world.orders


def may_return_samples(world: World) -> bool:
    return world.samples != 0 and world.phase is not Phase.INTENSIFY


def anyone_can_play(world: World) -> bool:
    """Whether a window between two draws would offer anything."""
    held: i64 = 0
    for seat in range(world.players):
        held |= world.events_of(seat)
    return (held != 0 and held & playable(world) != 0) or may_return_samples(world)


def play(world: World, move: i64) -> None:
    card, seat = card_of(verb_of(move)), seat_of(move)
    first, second = first_of(move), second_of(move)
    if card == QUIET_NIGHT_CARD:
        world.quiet_night = True
    elif card == FORECAST_CARD:
        world.forecaster = seat
    elif card == TRAVEL_BAN_CARD:
        _impose_ban(world)
    _spend(world, seat, card)
    if card == AIRLIFT_CARD:
        actions.arrive(world, notation.AIRLIFTED, seat, first, second)
    elif card == GRANT_CARD:
        actions.place_station(world, seat, first, second - 1, NONE)
    elif card == RESILIENT_CARD:
        world.infection_deck.discards &= ~bit(first)
        world.tell(notation.INFECTION_REMOVED, first)
    elif card == BORROWED_TIME_CARD:
        world.actions += BORROWED_ACTIONS
        world.tell(notation.ACTIONS_GAINED, world.active, BORROWED_ACTIONS)
    elif card == HOSPITAL_CARD:
        world.hospital = True
    elif card == ASSIGNMENT_CARD:
        powers.reassign(world, first, second)
    elif card == VACCINE_CARD:
        removals.begin(world, card, seat, VACCINE_CUBES)
        removals.remove(world, first, world.just_cured)
    elif card == REEXAMINED_CARD:
        powers.retrieve(world, first, second)
    elif card == REMOTE_CARD:
        removals.begin(world, card, seat, REMOTE_CUBES)
        removals.remove(world, first, second)
    elif card == ORDERS_CARD:
        world.orders |= bit(first)
        world.tell(notation.ORDERS_GIVEN, world.active, first)


def _impose_ban(world: World) -> None:
    """An infection step under way has had its one card. Rate Effect's may still be due."""
    if world.phase is Phase.INFECT:
        is_raised = world.rate_raised and not has(world.eradicated, world.strain)
        is_due = world.draws > 0 and (is_raised or not world.has_begun_infecting())
        world.draws = i64(is_due)
    world.ban = world.active
    world.ban_was_stored = world.stored == TRAVEL_BAN_CARD


def lift_ban(world: World) -> None:
    if not world.ban_was_stored:
        world.player_deck.discards |= bit(TRAVEL_BAN_CARD)
    world.ban, world.ban_was_stored = i64(NONE), False
    world.tell(notation.BAN_LIFTED)


def _spend(world: World, seat: i64, card: i64) -> None:
    """An event goes to the discard, unless the Planner had stored it: then it leaves the game."""
    if card == world.stored:
        world.stored = NONE
        world.tell(notation.STORED_EVENT_PLAYED, seat, card)
    else:
        world.discard(seat, bit(card))
        if card == TRAVEL_BAN_CARD:  # It stays on the table until it is lifted.
            world.player_deck.discards &= ~bit(card)
        world.tell(notation.EVENT_PLAYED, seat, card)


def forecast_is_drawing(world: World) -> bool:
    seen = count(world.forecast_hand) + len(world.forecast_placed)
    return seen < CARDS_FORECAST and world.infection_deck.top != 0


def see(world: World, city: i64) -> None:
    world.infection_deck.take(city)
    world.forecast_hand = INFECTION_CARDS.add(world.forecast_hand, city)
    world.tell(notation.FORECAST_SEEN, city)
    _return_forecast_if_ordered(world)


def place(world: World, city: i64) -> None:
    _put_next(world, city)
    _return_forecast_if_ordered(world)


def _put_next(world: World, city: i64) -> None:
    world.forecast_hand = INFECTION_CARDS.remove(world.forecast_hand, city)
    world.forecast_placed = append(world.forecast_placed[:], city)
    world.tell(notation.FORECAST_PLACED, city, len(world.forecast_placed))


def _return_forecast_if_ordered(world: World) -> None:
    """The last card goes by itself. Each is then a layer of the deck."""
    if forecast_is_drawing(world) or count(world.forecast_hand) > 1:
        return
    _put_next(world, lowest(world.forecast_hand))
    placed = world.forecast_placed
    for depth in range(len(placed) - 1, -1, -1):
        world.infection_deck.put_on_top(bit(placed[depth]))
    world.forecast_placed = vec[i64]()
    world.forecaster = NONE
    world.tell(notation.FORECAST_RETURNED, len(placed))
