"""When the five event cards can be played, and what they do."""

from librt.vecs import append, vec
from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE, bit, count, lowest
from rescapes.core.primitives.moves import first_of, seat_of, second_of, verb_of
from rescapes.games.pandemic.rules import actions, notation
from rescapes.games.pandemic.rules.board import Phase, World
from rescapes.games.pandemic.rules.components import (
    AIRLIFT_CARD,
    ALL_EVENTS,
    CARDS_FORECAST,
    FORECAST_CARD,
    GRANT_CARD,
    QUIET_NIGHT_CARD,
    RESILIENT_CARD,
)


def card_of(verb: i64) -> i64:
    return notation.CARD_PLAYED[verb]


def playable(world: World) -> i64:
    """The events that their holders may play, at a moment when the game waits for a player."""
    events: i64 = ALL_EVENTS
    if world.phase is Phase.INTENSIFY:
        events = bit(RESILIENT_CARD)
    if world.quiet_night:
        events &= ~bit(QUIET_NIGHT_CARD)
    if not world.infection_deck.discards:
        events &= ~bit(RESILIENT_CARD)
    return events


def anyone_can_play(world: World) -> bool:
    """Whether a window between two draws would offer anything."""
    held: i64 = 0
    for seat in range(world.players):
        held |= world.events_of(seat)
    return held & playable(world) != 0


def play(world: World, move: i64) -> None:
    card, seat = card_of(verb_of(move)), seat_of(move)
    first, second = first_of(move), second_of(move)
    if card == QUIET_NIGHT_CARD:
        world.quiet_night = True
    elif card == FORECAST_CARD:
        world.forecaster = seat
    _spend(world, seat, card)
    if card == AIRLIFT_CARD:
        actions.arrive(world, notation.AIRLIFTED, seat, first, second)
    elif card == GRANT_CARD:
        actions.place_station(world, seat, first, second - 1, NONE)
    elif card == RESILIENT_CARD:
        world.infection_deck.discards &= ~bit(first)
        world.tell(notation.INFECTION_REMOVED, first)


def _spend(world: World, seat: i64, card: i64) -> None:
    """An event goes to the discard, unless the Planner had stored it: then it leaves the game."""
    if card == world.stored:
        world.stored = NONE
        world.tell(notation.STORED_EVENT_PLAYED, seat, card)
    else:
        world.discard(seat, bit(card))
        world.tell(notation.EVENT_PLAYED, seat, card)


def forecast_is_drawing(world: World) -> bool:
    seen = count(world.forecast_hand) + len(world.forecast_placed)
    return seen < CARDS_FORECAST and world.infection_deck.top != 0


def see(world: World, city: i64) -> None:
    world.infection_deck.take(city)
    world.forecast_hand |= bit(city)
    world.tell(notation.FORECAST_SEEN, city)
    _return_forecast_if_ordered(world)


def place(world: World, city: i64) -> None:
    _put_next(world, city)
    _return_forecast_if_ordered(world)


def _put_next(world: World, city: i64) -> None:
    world.forecast_hand &= ~bit(city)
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
