"""What each action does."""

from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE, bit, has, lowest
from rescapes.core.primitives.moves import first_of, seat_of, second_of, set_in, verb_of
from rescapes.core.primitives.vocabulary import Form
from rescapes.games.pandemic.rules import disease, notation
from rescapes.games.pandemic.rules.board import Phase, World
from rescapes.games.pandemic.rules.components import (
    ALL_COLOURS,
    MEDIC,
    OPERATIONS_EXPERT,
    colour_of,
)


def act(world: World, move: i64) -> None:
    verb, seat, first, second = verb_of(move), seat_of(move), first_of(move), second_of(move)
    world.actions -= 1
    # With no action left it no longer matters whether the Operations Expert has flown.
    world.flown = world.actions > 0 and (world.flown or verb == notation.EXPERT_FLIGHT)
    if has(notation.JOURNEYS, verb):
        _travel(world, verb, seat, pawn_moved(move), first)
    elif verb == notation.EXPERT_FLIGHT:
        world.flight = first
    elif verb == notation.BUILD:
        _build(world, seat, first - 1)
    elif verb == notation.TREAT:
        _treat(world, seat, first)
    elif verb == notation.GIVE:
        _hand_over(world, seat, first, second)
        world.tell(notation.GAVE, seat, first, second)
    elif verb == notation.TAKE:
        _hand_over(world, first, seat, second)
        world.tell(notation.TOOK, seat, first, second)
    elif verb == notation.CURE:
        _cure(world, seat, set_in(move, 0))
    else:
        _store(world, seat, first)


def pawn_moved(move: i64) -> i64:
    """A journey names its pawn only when it isn't the player's own."""
    if second_of(move):
        return second_of(move) - 1
    return seat_of(move)


def _travel(world: World, verb: i64, seat: i64, pawn: i64, city: i64) -> None:
    if verb == notation.DRIVE:
        arrive(world, notation.DROVE, seat, pawn, city)
    elif verb == notation.SHUTTLE_FLIGHT:
        arrive(world, notation.SHUTTLED, seat, pawn, city)
    elif verb == notation.DIRECT_FLIGHT:
        arrive(world, notation.FLEW_DIRECT, seat, pawn, city, city)
    elif verb == notation.CHARTER_FLIGHT:
        arrive(world, notation.CHARTERED, seat, pawn, city, world.pawns[pawn])
    else:
        arrive(world, notation.DISPATCHED, seat, pawn, city)


def pay(world: World, seat: i64, card: i64) -> None:
    """The second step of the Operations Expert's flight."""
    city = world.flight
    world.flight = NONE
    arrive(world, notation.EXPERT_FLEW, seat, seat, city, card)


def arrive(world: World, event: Form, seat: i64, pawn: i64, city: i64, fare: i64 = NONE) -> None:
    if fare != NONE:
        world.discard(seat, bit(fare))
    world.pawns[pawn] = city
    world.tell(event, seat, pawn, city, fare)
    if world.roles[pawn] == MEDIC:
        disease.clear_medics_city(world, pawn)


def _build(world: World, seat: i64, moved_from: i64) -> None:
    """It takes the city's card, except from the Operations Expert."""
    city = world.pawns[seat]
    if world.roles[seat] == OPERATIONS_EXPERT:
        place_station(world, seat, city, moved_from, NONE)
    else:
        place_station(world, seat, city, moved_from, city)


def place_station(world: World, seat: i64, city: i64, moved_from: i64, card: i64) -> None:
    if moved_from != NONE:
        world.stations &= ~bit(moved_from)
        world.tell(notation.STATION_REMOVED, moved_from)
    if card != NONE:
        world.discard(seat, bit(card))
    world.stations |= bit(city)
    world.tell(notation.BUILT, seat, city, card + 1)


def _treat(world: World, seat: i64, colour: i64) -> None:
    """One cube, or all of the colour if it is cured or the Medic treats it."""
    cubes: i64 = 1
    if has(world.cured, colour) or world.roles[seat] == MEDIC:
        cubes = world.cubes(world.pawns[seat], colour)
    disease.remove_cubes(world, notation.TREATED, seat, colour, cubes)


def _hand_over(world: World, giver: i64, receiver: i64, card: i64) -> None:
    world.hands[giver] &= ~bit(card)
    world.hands[receiver] |= bit(card)


def _cure(world: World, seat: i64, cards: i64) -> None:
    colour = colour_of(lowest(cards))
    world.discard(seat, cards)
    world.cured |= bit(colour)
    world.tell(notation.CURED, seat, colour, cards)
    disease.eradicate_if_gone(world, colour)
    if (medic := world.seat_with(MEDIC)) != NONE:
        disease.clear_medics_city(world, medic)
    if world.cured == ALL_COLOURS:
        world.end_phase(Phase.OVER)
        world.win("cured")


def _store(world: World, seat: i64, card: i64) -> None:
    world.player_deck.discards &= ~bit(card)
    world.stored = card
    world.tell(notation.STORED, seat, card)
