"""Why a move that is not listed can't be made. Nothing here decides what is legal."""

from rescapes.core.errors import Cause, IllegalMove, Problem
from rescapes.core.primitives.bits import NONE, count, each, has
from rescapes.core.primitives.moves import (
    CONTINUE,
    END,
    first_of,
    seat_of,
    second_of,
    set_in,
    verb_of,
)
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.core.refusals import not_held, out_of_turn, wrong_role
from rescapes.games.pandemic.rules import actions, event_cards, notation
from rescapes.games.pandemic.rules.board import Phase, World
from rescapes.games.pandemic.rules.components import (
    ALL_CITIES,
    ARCHIVIST,
    ASSIGNMENT_CARD,
    CARDS,
    CITIES,
    COLOURS,
    DISPATCHER,
    EPIDEMIOLOGIST,
    FIELD_OPERATIVE,
    INFECTION_CARDS,
    LINKS,
    MUTATION_CARD,
    OPERATIONS_EXPERT,
    ORDERS_CARD,
    PLANNER,
    PURPLE,
    REEXAMINED_CARD,
    REMOTE_CARD,
    ROLES,
    VACCINE_CARD,
    cities_of,
    colour_of,
)


class Refusal(Cause):
    ALREADY_THERE = "{seat} is already in {city}"
    NOT_LINKED = "no link leads from {origin} to {city}"
    NO_STATION = "there is no research station in {city}"
    NO_PAWN_THERE = "there is no other pawn in {city}"
    SAME_AS = "this journey to {city} is written '{verb}'"
    OWN_PAWN_NAMED = "{seat} moves their own pawn without naming it"
    ALREADY_FLOWN = "the operations expert flies from a station only once a turn"
    NO_CITY_CARD = "{seat} has no city card to pay with"
    NOT_A_CITY_CARD = "{card} is not a city card"
    MUST_PAY = "{seat} must first pay a city card for the flight to {city}"
    NOTHING_TO_PAY = "{seat} has no flight to pay for"
    STATION_THERE = "{city} already has a research station"
    NO_STATION_LEFT = "all {count} stations are built: name the one to move"
    STATIONS_LEFT = "a station is moved only when all {count} are built"
    NO_CUBE = "there is no {colour} cube in {city}"
    NOT_ONESELF = "{seat} must choose another player"
    NOT_TOGETHER = "{seat} and {other} are not in the same city"
    WRONG_CITY = "{card} can be shared only in that city, unless the researcher holds it"
    MIXED_COLOURS = "a cure takes cards of one colour"
    ALREADY_CURED = "the {colour} disease is already cured"
    TOO_FEW_CARDS = "{seat} has {count} of the {needed} {colour} cards needed"
    WRONG_CARD_COUNT = "a cure by {seat} takes exactly {needed} cards"
    NOT_AN_EVENT = "{card} is not an event"
    ALREADY_STORED = "{card} is already stored: one event at a time"
    NOT_DISCARDED = "{card} is not in the {deck} discard"
    MUST_DISCARD = "{seat} must first discard or play an event"
    NO_DISCARD_NEEDED = "{seat} is not over the hand limit"
    MUST_ORDER_FORECAST = "{seat} must first put the forecast in order"
    NO_FORECAST = "no forecast is being put in order"
    NOT_IN_FORECAST = "{city} is not among the forecast's cards left to place"
    ONLY_RESILIENT_POPULATION = "only resilient_population can be played before Intensify"
    NIGHT_ALREADY_QUIET = "one quiet night is already pending"
    HELD_BACK = "no pawn may leave {city} until a {colour} cube has been treated there this turn"
    POWER_USED = "the {role} can do that only once a turn"
    NO_SAMPLE = "{seat} has no {colour} sample"
    NO_PURPLE_CITY = "one of the cards must name a city that has a purple cube"
    NO_MUTATION = "there is no purple disease in this game"
    MUST_REMOVE = "{seat} must first choose a cube for {card}"
    NOT_REMOVING = "no event is removing cubes"
    CUBE_OUT_OF_REACH = "{card} can't take a {colour} cube from {city}"
    MUST_ORDER_MUTATIONS = "{seat} must first choose which of the two mutations drawn comes first"
    NO_MUTATION_DRAWN = "no mutation is waiting to be resolved"
    ONLY_DURING_ACTIONS = "{card} can't be played once the draw has begun"
    ALREADY_IN_PLAY = "{card} is already in play"
    ONLY_AFTER_A_CURE = "{card} is played straight after a cure whose disease still has cubes"
    ROLE_UNAVAILABLE = "the {role} is not among the unused roles"
    ORDERS_TO_ONESELF = "special_orders are for a pawn other than the active player's"
    MUTATION_STAYS = "a mutation card can't be removed"


def explain(world: World, move: int) -> IllegalMove | None:
    verb, seat, first = verb_of(move), seat_of(move), first_of(move)
    awaited = SEATS.say(world.awaited)
    if world.forecaster != NONE:
        if verb == notation.PLACE and seat == world.forecaster:
            return IllegalMove(Refusal.NOT_IN_FORECAST, city=INFECTION_CARDS.names.say(first))
        return IllegalMove(Refusal.MUST_ORDER_FORECAST, seat=awaited)
    if world.flight != NONE:
        if verb == notation.PAY and seat == world.active:
            return _not_a_city(first) or not_held(world, seat, CARDS, first)
        return IllegalMove(Refusal.MUST_PAY, seat=awaited, city=CITIES.say(world.flight))
    if refusal := _choice_of_expansion(world, move):
        return refusal
    if verb == notation.PLACE:
        return IllegalMove(Refusal.NO_FORECAST)
    if verb == notation.PAY:
        return IllegalMove(Refusal.NOTHING_TO_PAY, seat=SEATS.say(seat))
    if has(notation.EVENTS, verb):
        return _event(world, verb, seat, first, second_of(move))
    if verb == notation.DISCARD and seat != world.over_the_limit():
        return IllegalMove(Refusal.NO_DISCARD_NEEDED, seat=SEATS.say(seat))
    if world.at_window:
        if verb == notation.DISCARD:
            return IllegalMove(Refusal.ONLY_RESILIENT_POPULATION)
        return out_of_turn(world, move) if verb == CONTINUE else IllegalMove(Problem.ACTIONS_OVER)
    if verb == notation.DISCARD:
        return not_held(world, seat, CARDS, first)
    if world.over_the_limit() != NONE:
        return IllegalMove(Refusal.MUST_DISCARD, seat=awaited)
    if verb == CONTINUE:
        return IllegalMove(Problem.NO_WINDOW)
    if verb == END or seat != world.active:
        return out_of_turn(world, move)
    if verb == notation.FREE_TAKE:
        refusal = _once_a_turn(world, seat, EPIDEMIOLOGIST)
        return refusal or _share(world, seat, first, first, second_of(move))
    if not world.actions:
        return IllegalMove(Problem.NO_ACTION_LEFT, seat=awaited)
    return _action(world, move)


def _choice_of_expansion(world: World, move: int) -> IllegalMove | None:
    verb, seat, first, awaited = (
        verb_of(move),
        seat_of(move),
        first_of(move),
        SEATS.say(world.awaited),
    )
    if world.removing != NONE:
        card = CARDS.names.say(world.removing)
        if verb != notation.REMOVE or seat != world.remover:
            return IllegalMove(Refusal.MUST_REMOVE, seat=awaited, card=card)
        where = {"city": CITIES.say(first), "colour": COLOURS.say(second_of(move))}
        return _no_cube(world, first, second_of(move)) or IllegalMove(
            Refusal.CUBE_OUT_OF_REACH, card=card, **where
        )
    if world.mutations_pending:
        return IllegalMove(Refusal.MUST_ORDER_MUTATIONS, seat=awaited)
    if verb in (notation.REMOVE, notation.STOP):
        return IllegalMove(Refusal.NOT_REMOVING)
    if verb == notation.RESOLVE:
        return IllegalMove(Refusal.NO_MUTATION_DRAWN)
    if verb != notation.RETURN_SAMPLE:
        return None
    if world.roles[seat] == FIELD_OPERATIVE and world.samples_of(first):
        return IllegalMove(Refusal.ONLY_RESILIENT_POPULATION)
    return IllegalMove(Refusal.NO_SAMPLE, seat=SEATS.say(seat), colour=COLOURS.say(first))


def _once_a_turn(world: World, seat: int, role: int) -> IllegalMove | None:
    used = IllegalMove(Refusal.POWER_USED, role=ROLES.names.say(role))
    return wrong_role(world, seat, role) or (used if has(world.powers_used, role) else None)


def _no_cube(world: World, city: int, colour: int) -> IllegalMove | None:
    if colour < world.rules.colours and world.cubes(city, colour):
        return None
    return IllegalMove(Refusal.NO_CUBE, colour=COLOURS.say(colour), city=CITIES.say(city))


def _held_back(world: World, pawn: int) -> IllegalMove | None:
    if not has(world.held_back(), city := world.pawns[pawn]):
        return None
    return IllegalMove(Refusal.HELD_BACK, city=CITIES.say(city), colour=COLOURS.say(world.strain))


def _action(world: World, move: int) -> IllegalMove | None:
    seat, first = seat_of(move), first_of(move)
    city = world.pawns[seat]
    match verb_of(move):
        case notation.EXPERT_FLIGHT:
            return _expert_flight(world, seat)
        case notation.BUILD:
            is_free = world.roles[seat] == OPERATIONS_EXPERT or has(world.stations, city)
            unpaid = None if is_free else not_held(world, seat, CARDS, city)
            return unpaid or _station(world, city, first - 1)
        case notation.TREAT:
            return _no_cube(world, city, first)
        case notation.SAMPLE:
            return _once_a_turn(world, seat, FIELD_OPERATIVE) or _no_cube(world, city, first)
        case notation.RETRIEVE:
            absent = IllegalMove(Refusal.NOT_DISCARDED, card=CITIES.say(city), deck="player")
            return _once_a_turn(world, seat, ARCHIVIST) or absent
        case notation.CURE_PURPLE:
            return _cure_purple(world, seat, set_in(move, 0))
        case notation.GIVE:
            return _share(world, seat, first, seat, second_of(move))
        case notation.TAKE:
            return _share(world, seat, first, first, second_of(move))
        case notation.CURE:
            return _cure(world, seat, set_in(move, 0))
        case notation.STORE:
            return wrong_role(world, seat, PLANNER) or _store(world, first)
    return _journey(world, move)


def _journey(world: World, move: int) -> IllegalMove | None:
    verb, seat, city, pawn = verb_of(move), seat_of(move), first_of(move), actions.pawn_moved(move)
    origin = world.pawns[pawn]
    if second_of(move) and pawn == seat:
        return IllegalMove(Refusal.OWN_PAWN_NAMED, seat=SEATS.say(seat))
    is_dispatch = (pawn != seat and not has(world.orders, pawn)) or verb == notation.DISPATCH
    if is_dispatch and (refusal := wrong_role(world, seat, DISPATCHER)):
        return refusal
    if city == origin:
        return _already_there(world, pawn)
    if refusal := _held_back(world, pawn):
        return refusal
    match verb:
        case notation.DRIVE:
            return IllegalMove(Refusal.NOT_LINKED, origin=CITIES.say(origin), city=CITIES.say(city))
        case notation.DIRECT_FLIGHT:
            return not_held(world, seat, CARDS, city)
        case notation.CHARTER_FLIGHT:
            return not_held(world, seat, CARDS, origin)
        case notation.SHUTTLE_FLIGHT:
            if refusal := _no_station(world, origin) or _no_station(world, city):
                return refusal
        case notation.DISPATCH if not has(event_cards.occupied(world), city):
            return IllegalMove(Refusal.NO_PAWN_THERE, city=CITIES.say(city))
    listed = notation.DRIVE if has(LINKS[origin], city) else notation.SHUTTLE_FLIGHT
    return IllegalMove(Refusal.SAME_AS, city=CITIES.say(city), verb=notation.VERBS[listed].code)


def _expert_flight(world: World, seat: int) -> IllegalMove:
    origin = world.pawns[seat]
    if refusal := wrong_role(world, seat, OPERATIONS_EXPERT):
        return refusal
    if world.flown:
        return IllegalMove(Refusal.ALREADY_FLOWN)
    if refusal := _no_station(world, origin):
        return refusal
    if not world.hands[seat] & ALL_CITIES:
        return IllegalMove(Refusal.NO_CITY_CARD, seat=SEATS.say(seat))
    return _held_back(world, seat) or _already_there(world, seat)


def _station(world: World, city: int, moved_from: int) -> IllegalMove | None:
    if has(world.stations, city):
        return IllegalMove(Refusal.STATION_THERE, city=CITIES.say(city))
    if count(world.stations) < world.rules.stations:
        return IllegalMove(Refusal.STATIONS_LEFT, count=world.rules.stations)
    if moved_from == NONE:
        return IllegalMove(Refusal.NO_STATION_LEFT, count=world.rules.stations)
    return _no_station(world, moved_from)


def _share(world: World, seat: int, other: int, giver: int, card: int) -> IllegalMove:
    if other == seat:
        return IllegalMove(Refusal.NOT_ONESELF, seat=SEATS.say(seat))
    if refusal := _not_a_city(card) or not_held(world, giver, CARDS, card):
        return refusal
    if world.pawns[other] != world.pawns[seat]:
        return IllegalMove(Refusal.NOT_TOGETHER, seat=SEATS.say(seat), other=SEATS.say(other))
    return IllegalMove(Refusal.WRONG_CITY, card=CITIES.say(card))


def _cure(world: World, seat: int, cards: int) -> IllegalMove:
    name, colours = SEATS.say(seat), {colour_of(card) for card in each(cards)}
    needed = world.fewest_cards(seat, min(colours, default=PURPLE))
    if len(colours) > 1:
        return IllegalMove(Refusal.MIXED_COLOURS)
    for colour in colours:
        if has(world.cured, colour):
            return IllegalMove(Refusal.ALREADY_CURED, colour=COLOURS.say(colour))
        if (held := count(world.hands[seat] & cities_of(colour))) < needed:
            return IllegalMove(
                Refusal.TOO_FEW_CARDS,
                seat=name,
                count=held,
                needed=needed,
                colour=COLOURS.say(colour),
            )
    for card in each(cards):
        if refusal := not_held(world, seat, CARDS, card):
            return refusal
    return _no_station(world, world.pawns[seat]) or IllegalMove(
        Refusal.WRONG_CARD_COUNT, seat=name, needed=needed
    )


def _cure_purple(world: World, seat: int, cards: int) -> IllegalMove:
    if not world.rules.mutation:
        return IllegalMove(Refusal.NO_MUTATION)
    if has(world.cured, PURPLE):
        return IllegalMove(Refusal.ALREADY_CURED, colour=COLOURS.say(PURPLE))
    for card in each(cards):
        if refusal := not_held(world, seat, CARDS, card):
            return refusal
    needed = world.fewest_cards(seat, PURPLE)
    if count(cards) not in (needed, world.cards_to_cure(seat, PURPLE)):
        return IllegalMove(Refusal.WRONG_CARD_COUNT, seat=SEATS.say(seat), needed=needed)
    return _no_station(world, world.pawns[seat]) or IllegalMove(Refusal.NO_PURPLE_CITY)


def _store(world: World, card: int) -> IllegalMove:
    if has(ALL_CITIES, card):
        return IllegalMove(Refusal.NOT_AN_EVENT, card=CARDS.names.say(card))
    if world.stored != NONE:
        return IllegalMove(Refusal.ALREADY_STORED, card=CARDS.names.say(world.stored))
    return IllegalMove(Refusal.NOT_DISCARDED, card=CARDS.names.say(card), deck="player")


def _event(world: World, verb: int, seat: int, first: int, second: int) -> IllegalMove | None:
    card = event_cards.card_of(verb)
    if not has(world.events_of(seat), card):
        return not_held(world, seat, CARDS, card)
    if verb == notation.RESILIENT_POPULATION:
        if first == MUTATION_CARD:
            return IllegalMove(Refusal.MUTATION_STAYS)
        return IllegalMove(Refusal.NOT_DISCARDED, card=CITIES.say(first), deck="infection")
    if world.phase is Phase.INTENSIFY:
        return IllegalMove(Refusal.ONLY_RESILIENT_POPULATION)
    if verb == notation.AIRLIFT:
        return _held_back(world, first) or _already_there(world, first)
    if verb == notation.GOVERNMENT_GRANT:
        return _station(world, first, second - 1)
    if verb == notation.ONE_QUIET_NIGHT:
        return IllegalMove(Refusal.NIGHT_ALREADY_QUIET)
    return _brink_event(world, card, first, second)


def _brink_event(world: World, card: int, first: int, second: int) -> IllegalMove | None:
    name = CARDS.names.say(card)
    if has(event_cards.DURING_ACTIONS, card) and world.phase is not Phase.ACTIONS:
        return IllegalMove(Refusal.ONLY_DURING_ACTIONS, card=name)
    if card == ASSIGNMENT_CARD:
        return IllegalMove(Refusal.ROLE_UNAVAILABLE, role=ROLES.names.say(second))
    if card == REEXAMINED_CARD:
        absent = IllegalMove(Refusal.NOT_DISCARDED, card=CARDS.names.say(second), deck="player")
        return _not_a_city(second) or absent
    if card == REMOTE_CARD:
        return _no_cube(world, first, second)
    if card == VACCINE_CARD and world.just_cured == NONE:
        return IllegalMove(Refusal.ONLY_AFTER_A_CURE, card=name)
    if card == VACCINE_CARD:
        return _no_cube(world, first, world.just_cured)
    if card == ORDERS_CARD and first == world.active:
        return IllegalMove(Refusal.ORDERS_TO_ONESELF)
    return IllegalMove(Refusal.ALREADY_IN_PLAY, card=name)


def _not_a_city(card: int) -> IllegalMove | None:
    if has(ALL_CITIES, card):
        return None
    return IllegalMove(Refusal.NOT_A_CITY_CARD, card=CARDS.names.say(card))


def _no_station(world: World, city: int) -> IllegalMove | None:
    if has(world.stations, city):
        return None
    return IllegalMove(Refusal.NO_STATION, city=CITIES.say(city))


def _already_there(world: World, pawn: int) -> IllegalMove:
    city = CITIES.say(world.pawns[pawn])
    return IllegalMove(Refusal.ALREADY_THERE, seat=SEATS.say(pawn), city=city)
