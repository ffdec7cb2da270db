"""The legal moves."""

from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE, bit, but_lowest, count, has, lowest
from rescapes.core.primitives.moves import CONTINUE, END, Moves, pack
from rescapes.games.pandemic.rules import event_cards, notation
from rescapes.games.pandemic.rules.board import World
from rescapes.games.pandemic.rules.components import (
    AIRLIFT_CARD,
    ALL_CITIES,
    ALL_EVENTS,
    COLOUR_COUNT,
    DISPATCHER,
    FORECAST_CARD,
    GRANT_CARD,
    HAND_LIMIT,
    LINKS,
    OPERATIONS_EXPERT,
    PLANNER,
    QUIET_NIGHT_CARD,
    RESEARCHER,
    RESILIENT_CARD,
    STATIONS,
    cities_of,
)


def list_moves(world: World, moves: Moves) -> None:
    seat = world.awaited
    if world.forecaster != NONE:
        moves.add_each(pack(notation.PLACE, seat), world.forecast_hand)
        return
    if world.flight != NONE:
        moves.add_each(pack(notation.PAY, seat), world.hands[seat] & ALL_CITIES)
        return
    playable = event_cards.playable(world)
    for holder in range(world.players):
        if events := world.events_of(holder) & playable:
            _list_events(world, holder, events, moves)
    if world.at_window:
        moves.add(pack(CONTINUE, seat))
    elif count(world.hands[seat]) > HAND_LIMIT:
        moves.add_each(pack(notation.DISCARD, seat), world.hands[seat])
    else:
        if world.actions:
            _list_actions(world, seat, moves)
        moves.add(pack(END, seat))


def _list_actions(world: World, seat: i64, moves: Moves) -> None:
    role, city, hand = world.roles[seat], world.pawns[seat], world.hands[seat]
    _list_journeys(world, seat, seat, moves)
    for other in range(world.players):
        if other == seat:
            continue
        if role == DISPATCHER:
            _list_journeys(world, seat, other, moves)
        if world.pawns[other] == city:
            moves.add_each(pack(notation.GIVE, seat, other), _shareable(world, seat), 1)
            moves.add_each(pack(notation.TAKE, seat, other), _shareable(world, other), 1)
    for colour in range(COLOUR_COUNT):
        if has(world.cities_with(1, colour), city):
            moves.add(pack(notation.TREAT, seat, colour))
    if has(world.stations, city):
        _list_cures(world, seat, moves)
        if role == OPERATIONS_EXPERT and not world.flown and hand & ALL_CITIES:
            moves.add_each(pack(notation.EXPERT_FLIGHT, seat), ALL_CITIES & ~bit(city))
    elif role == OPERATIONS_EXPERT or has(hand, city):
        if count(world.stations) < STATIONS:
            moves.add(pack(notation.BUILD, seat))
        else:
            moves.add_each(pack(notation.BUILD, seat), _maybe(world.stations))
    if role == PLANNER and world.stored == NONE:
        moves.add_each(pack(notation.STORE, seat), world.player_deck.discards & ALL_EVENTS)


def _list_journeys(world: World, seat: i64, pawn: i64, moves: Moves) -> None:
    """Of the free ways to one city, only the first is listed: drive, shuttle, then dispatch."""
    city, hand = world.pawns[pawn], world.hands[seat]
    elsewhere = ALL_CITIES & ~bit(city)
    named: i64 = 0
    if pawn != seat:
        named = pawn + 1
    moves.add_each(pack(notation.DRIVE, seat, 0, named), LINKS[city])
    far = elsewhere & ~LINKS[city]
    if has(world.stations, city):
        moves.add_each(pack(notation.SHUTTLE_FLIGHT, seat, 0, named), far & world.stations)
        far &= ~world.stations
    if world.roles[seat] == DISPATCHER:
        moves.add_each(pack(notation.DISPATCH, seat, 0, named), far & occupied(world))
    moves.add_each(pack(notation.DIRECT_FLIGHT, seat, 0, named), hand & elsewhere)
    if has(hand, city):
        moves.add_each(pack(notation.CHARTER_FLIGHT, seat, 0, named), elsewhere)


def occupied(world: World) -> i64:
    cities: i64 = 0
    for city in world.pawns:
        cities |= bit(city)
    return cities


def _shareable(world: World, giver: i64) -> i64:
    """The card of the city where both stand, or any of the Researcher's city cards."""
    if world.roles[giver] == RESEARCHER:
        return world.hands[giver] & ALL_CITIES
    return world.hands[giver] & bit(world.pawns[giver])


def _list_cures(world: World, seat: i64, moves: Moves) -> None:
    hand, needed = world.hands[seat], world.cards_to_cure(seat)
    if count(hand) < needed:
        return
    for colour in range(COLOUR_COUNT):
        if not has(world.cured, colour):
            _list_sets(seat, 0, hand & cities_of(colour), needed, moves)


def _list_sets(seat: i64, chosen: i64, cards: i64, needed: i64, moves: Moves) -> None:
    """Every way to add `needed` more of the cards to those chosen."""
    if not needed:
        moves.add(pack(notation.CURE, seat, chosen))
        return
    while count(cards) >= needed:
        _list_sets(seat, chosen | bit(lowest(cards)), but_lowest(cards), needed - 1, moves)
        cards = but_lowest(cards)


def _list_events(world: World, holder: i64, events: i64, moves: Moves) -> None:
    if has(events, AIRLIFT_CARD):
        for pawn in range(world.players):
            elsewhere = ALL_CITIES & ~bit(world.pawns[pawn])
            moves.add_each(pack(notation.AIRLIFT, holder, pawn), elsewhere, 1)
    if has(events, GRANT_CARD):
        _list_grants(world, holder, moves)
    if has(events, FORECAST_CARD):
        moves.add(pack(notation.FORECAST, holder))
    if has(events, QUIET_NIGHT_CARD):
        moves.add(pack(notation.ONE_QUIET_NIGHT, holder))
    if has(events, RESILIENT_CARD):
        moves.add_each(pack(notation.RESILIENT_POPULATION, holder), world.infection_deck.discards)


def _list_grants(world: World, holder: i64, moves: Moves) -> None:
    sites = ALL_CITIES & ~world.stations
    if count(world.stations) < STATIONS:
        moves.add_each(pack(notation.GOVERNMENT_GRANT, holder), sites)
        return
    movable = _maybe(world.stations)
    while movable:
        moves.add_each(pack(notation.GOVERNMENT_GRANT, holder, 0, lowest(movable)), sites)
        movable = but_lowest(movable)


def _maybe(cities: i64) -> i64:
    """The cities as a `Maybe` argument packs them: each one higher."""
    return cities << 1
