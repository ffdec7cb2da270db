"""Set-up, one draw at a time: roles, nine infections, the hands, the piles."""

from mypy_extensions import i64

from rescapes.core.engine.state import BY_CUSTOM, BY_LOT
from rescapes.core.primitives.bits import NONE, bit, but_lowest, count, lowest
from rescapes.games.pandemic.rules import draws, notation
from rescapes.games.pandemic.rules.board import Phase, World
from rescapes.games.pandemic.rules.components import (
    ALL_CITIES,
    ALL_MUTATIONS,
    CUBES_A_CITY,
    FIRST_INFECTIONS,
    INFECTION_DECK,
    LOT_DECK,
    MUTATION_CARDS,
    PLAYER_DECK,
    POPULATIONS,
    ROLE_DECK,
    cards_dealt,
    colour_of,
)
from rescapes.games.pandemic.rules.player_deck import pile_size


def open_box(world: World) -> None:
    rules = world.rules
    world.player_deck.add_events(rules.event_pool, rules.events_in_deck(world.players))
    world.infection_deck.discards = rules.infection_cards & MUTATION_CARDS
    begin(world)


def begin(world: World) -> None:
    if world.first == BY_LOT:
        world.draw_from(LOT_DECK)
    elif world.seat_with(NONE) != NONE:
        world.draw_from(ROLE_DECK)
    else:
        world.phase = Phase.FIRST_INFECTIONS
        world.draw_from(INFECTION_DECK)


def resolve(world: World, card: i64) -> None:
    if world.phase is Phase.FIRST_INFECTIONS:
        _infect(world, card)
    elif world.phase is Phase.DEAL:
        _deal(world, card)
    elif world.first == BY_LOT:
        world.draw_lot(card)
        begin(world)
    else:
        world.deal_role(card, notation.ROLE_DEALT)
        begin(world)


def _infect(world: World, city: i64) -> None:
    """Three cities get 3 cubes, three get 2, three get 1. No role prevents these."""
    deck = world.infection_deck
    drawn = count(deck.discards & ALL_CITIES)
    cubes = CUBES_A_CITY - drawn // 3
    deck.take(city)
    deck.discard(city)
    world.tell(notation.INFECTION_DRAWN, city)
    world.set_cubes(city, colour_of(city), cubes)
    world.tell(notation.INFECTED, city, colour_of(city), cubes)
    if drawn + 1 == FIRST_INFECTIONS:
        world.phase = Phase.DEAL
        world.draw_from(PLAYER_DECK)


def _deal(world: World, card: i64) -> None:
    """Each seat gets all its cards in turn."""
    deck, hand_size = world.player_deck, cards_dealt(world.players)
    dealt = count(world.cards_in_game() & ~deck.unseen & ~deck.possible_events)
    seat = dealt // hand_size
    deck.deal(card)
    world.hands[seat] |= bit(card)
    world.tell(notation.CARD_DEALT, seat, card)
    if dealt + 1 == hand_size * world.players:
        _stack_piles(world)
        _start(world)


def _stack_piles(world: World) -> None:
    deck, piles = world.player_deck, world.rules.epidemics
    if world.rules.mutation:
        deck.mutations = ALL_MUTATIONS
    if not piles:
        deck.pile = deck.loose()
    for place in range(piles):
        size = pile_size(deck.loose(), piles, place)
        deck.put_pile_under(size)
        world.tell(notation.PILE_STACKED, size)


def _start(world: World) -> None:
    """By custom, the holder of the most populous city starts: the lower seat on a tie."""
    if world.first != BY_CUSTOM:
        world.tell(notation.STARTS, world.first, 0)
        draws.begin_turn(world, world.first)
        return
    first: i64 = 0
    largest: i64 = NONE
    for seat in range(world.players):
        cities = world.hands[seat] & ALL_CITIES
        while cities:
            city = lowest(cities)
            cities = but_lowest(cities)
            if largest == NONE or POPULATIONS[city] > POPULATIONS[largest]:
                first, largest = seat, city
    world.tell(notation.STARTS, first, largest + 1)
    draws.begin_turn(world, first)
