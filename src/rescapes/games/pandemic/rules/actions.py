"""What each action does."""

from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE, bit, count, has, lowest
from rescapes.core.primitives.moves import first_of, seat_of, second_of, set_in, verb_of
from rescapes.core.primitives.vocabulary import Form
from rescapes.games.pandemic.rules import disease, notation, powers, removals
from rescapes.games.pandemic.rules.board import World
from rescapes.games.pandemic.rules.components import (
    ARCHIVIST,
    CONTAINMENT_SPECIALIST,
    MEDIC,
    OPERATIONS_EXPERT,
    PURPLE,
    SAMPLES_A_CURE,
    TROUBLESHOOTER,
    colour_of,
)


def act(world: World, move: i64) -> None:
    verb, seat, first, second = verb_of(move), seat_of(move), first_of(move), second_of(move)
    world.actions -= 1
    # Once no action can come, it no longer matters whether the Operations Expert has flown.
    may_act = world.actions > 0 or world.rules.has_powers
    world.flown = may_act and (world.flown or verb == notation.EXPERT_FLIGHT)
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
        take(world, seat, first, second)
    elif verb == notation.CURE:
        _cure(world, seat, colour_of(lowest(set_in(move, 0))), set_in(move, 0))
    elif verb == notation.STORE:
        _store(world, seat, first)
    elif verb == notation.CURE_PURPLE:
        _cure(world, seat, PURPLE, set_in(move, 0))
    elif verb == notation.SAMPLE:
        powers.sample(world, seat, first)
    else:
        world.powers_used |= bit(ARCHIVIST)
        powers.retrieve(world, seat, world.pawns[seat])


def pawn_moved(move: i64) -> i64:
    """A journey names its pawn only when it isn't the player's own."""
    if second_of(move):
        return second_of(move) - 1
    return seat_of(move)


def _travel(world: World, verb: i64, seat: i64, pawn: i64, city: i64) -> None:
    if verb == notation.DRIVE:
        arrive(world, notation.DROVE, seat, pawn, city)
        if world.hospital and pawn == seat:
            removals.visit(world, city)
    elif verb == notation.SHUTTLE_FLIGHT:
        arrive(world, notation.SHUTTLED, seat, pawn, city)
    elif verb == notation.DIRECT_FLIGHT and world.roles[seat] == TROUBLESHOOTER:
        arrive(world, notation.FLEW_FREE, seat, pawn, city)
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
    elif world.roles[pawn] == CONTAINMENT_SPECIALIST:
        disease.contain(world, pawn)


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
    world.note_treatment(world.pawns[seat], colour)
    disease.remove_cubes(world, notation.TREATED, seat, world.pawns[seat], colour, cubes)


def take(world: World, seat: i64, giver: i64, card: i64) -> None:
    _hand_over(world, giver, seat, card)
    world.tell(notation.TOOK, seat, giver, card)


def _hand_over(world: World, giver: i64, receiver: i64, card: i64) -> None:
    world.hands[giver] &= ~bit(card)
    world.hands[receiver] |= bit(card)


def _cure(world: World, seat: i64, colour: i64, cards: i64) -> None:
    if count(cards) < world.cards_to_cure(seat, colour):
        powers.return_samples(world, seat, colour, SAMPLES_A_CURE)
    world.discard(seat, cards)
    world.cured |= bit(colour)
    world.tell(notation.CURED, seat, colour, cards)
    disease.eradicate_if_gone(world, colour)
    if (medic := world.seat_with(MEDIC)) != NONE:
        disease.clear_medics_city(world, medic)
    if world.rules.has_powers and world.cities_with(1, colour):
        world.just_cured = colour


def _store(world: World, seat: i64, card: i64) -> None:
    world.player_deck.discards &= ~bit(card)
    world.stored = card
    world.tell(notation.STORED, seat, card)
