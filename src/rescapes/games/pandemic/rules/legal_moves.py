"""The legal moves."""

from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE, bit, but_lowest, count, has, lowest
from rescapes.core.primitives.moves import CONTINUE, END, Moves, pack, set_in, shift_of
from rescapes.games.pandemic.rules import event_cards, notation, removals
from rescapes.games.pandemic.rules.board import World
from rescapes.games.pandemic.rules.components import (
    AIRLIFT_CARD,
    ALL_CITIES,
    ALL_EVENTS,
    ARCHIVIST,
    ASSIGNMENT_CARD,
    BORROWED_TIME_CARD,
    BRINK_EVENTS,
    DISPATCHER,
    EPIDEMIOLOGIST,
    FIELD_OPERATIVE,
    FORECAST_CARD,
    GRANT_CARD,
    HOSPITAL_CARD,
    LINKS,
    MUTATION_CARD,
    OPERATIONS_EXPERT,
    ORDERS_CARD,
    PLANNER,
    PURPLE,
    QUIET_NIGHT_CARD,
    REEXAMINED_CARD,
    REMOTE_CARD,
    RESEARCHER,
    RESILIENT_CARD,
    TRAVEL_BAN_CARD,
    VACCINE_CARD,
    cities_of,
)


def list_moves(world: World, moves: Moves) -> None:
    seat = world.awaited
    if world.forecaster != NONE:
        moves.add_each(pack(notation.PLACE, seat), world.forecast_hand & ~bit(MUTATION_CARD + 1))
        return
    if world.flight != NONE:
        moves.add_each(pack(notation.PAY, seat), world.hands[seat] & ALL_CITIES)
        return
    if world.removing != NONE:
        removals.list_moves(world, moves)
        return
    if world.mutations_pending:
        moves.add_each(pack(notation.RESOLVE, seat), world.mutations_pending)
        return
    playable = event_cards.playable(world)
    for holder in range(world.players):
        if events := world.events_of(holder) & playable:
            _list_events(world, holder, events, moves)
    if event_cards.may_return_samples(world):
        _list_samples_to_return(world, moves)
    if world.at_window:
        moves.add(pack(CONTINUE, seat))
    elif count(world.hands[seat]) > world.hand_limit(seat):
        moves.add_each(pack(notation.DISCARD, seat), world.hands[seat])
    else:
        if world.actions:
            _list_actions(world, seat, moves)
        if world.roles[seat] == EPIDEMIOLOGIST:
            _list_free_takes(world, seat, moves)
        moves.add(pack(END, seat))


def _list_actions(world: World, seat: i64, moves: Moves) -> None:
    role, city, hand = world.roles[seat], world.pawns[seat], world.hands[seat]
    _list_journeys(world, seat, seat, moves)
    for other in range(world.players):
        if other == seat:
            continue
        if role == DISPATCHER or has(world.orders, other):
            _list_journeys(world, seat, other, moves)
        if world.pawns[other] == city:
            moves.add_each(pack(notation.GIVE, seat, other), _shareable(world, seat), 1)
            moves.add_each(pack(notation.TAKE, seat, other), _shareable(world, other), 1)
    for colour in range(world.rules.colours):
        if has(world.cities_with(1, colour), city):
            moves.add(pack(notation.TREAT, seat, colour))
            if role == FIELD_OPERATIVE and not has(world.powers_used, role):
                moves.add(pack(notation.SAMPLE, seat, colour))
    if has(world.stations, city):
        _list_cures(world, seat, moves)
        can_fly = role == OPERATIONS_EXPERT and not world.flown and hand & ALL_CITIES != 0
        if can_fly and not has(world.held_back(), city):
            moves.add_each(pack(notation.EXPERT_FLIGHT, seat), ALL_CITIES & ~bit(city))
    elif role == OPERATIONS_EXPERT or has(hand, city):
        if count(world.stations) < world.rules.stations:
            moves.add(pack(notation.BUILD, seat))
        else:
            moves.add_each(pack(notation.BUILD, seat), _maybe(world.stations))
    if role == PLANNER and world.stored == NONE:
        moves.add_each(pack(notation.STORE, seat), world.player_deck.discards & ALL_EVENTS)
    if (
        role == ARCHIVIST
        and has(world.player_deck.discards, city)
        and not has(world.powers_used, role)
    ):
        moves.add(pack(notation.RETRIEVE, seat))


def _list_free_takes(world: World, seat: i64, moves: Moves) -> None:
    if has(world.powers_used, EPIDEMIOLOGIST):
        return
    for other in range(world.players):
        if other != seat and world.pawns[other] == world.pawns[seat]:
            moves.add_each(
                pack(notation.FREE_TAKE, seat, other), world.hands[other] & ALL_CITIES, 1
            )


def _list_samples_to_return(world: World, moves: Moves) -> None:
    for colour in range(world.rules.colours):
        if world.samples_of(colour):
            moves.add(pack(notation.RETURN_SAMPLE, world.seat_with(FIELD_OPERATIVE), colour))


def _list_journeys(world: World, seat: i64, pawn: i64, moves: Moves) -> None:
    """Of the free ways to one city, only the first is listed: drive, shuttle, then dispatch."""
    city, hand = world.pawns[pawn], world.hands[seat]
    if has(world.held_back(), city):
        return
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
        moves.add_each(pack(notation.DISPATCH, seat, 0, named), far & event_cards.occupied(world))
    moves.add_each(pack(notation.DIRECT_FLIGHT, seat, 0, named), hand & elsewhere)
    if has(hand, city):
        moves.add_each(pack(notation.CHARTER_FLIGHT, seat, 0, named), elsewhere)


def _shareable(world: World, giver: i64) -> i64:
    """The card of the city where both stand, or any of the Researcher's city cards."""
    if world.roles[giver] == RESEARCHER:
        return world.hands[giver] & ALL_CITIES
    return world.hands[giver] & bit(world.pawns[giver])


def _list_cures(world: World, seat: i64, moves: Moves) -> None:
    hand = world.hands[seat] & ALL_CITIES
    for colour in range(world.rules.colours):
        move, cards, telling = pack(notation.CURE, seat), hand & cities_of(colour), hand
        if colour == PURPLE:
            move, cards = pack(notation.CURE_PURPLE, seat), hand
            telling &= world.cities_with(1, PURPLE)
        if cards and telling and not has(world.cured, colour):
            needed, fewest = world.cards_to_cure(seat, colour), world.fewest_cards(seat, colour)
            _list_sets(move, cards, needed, telling, moves)
            if fewest < needed:
                _list_sets(move, cards, fewest, telling, moves)


def _list_sets(move: i64, cards: i64, needed: i64, telling: i64, moves: Moves) -> None:
    """Every way to add `needed` more of the cards to the move's, with one of `telling` at least."""
    if not needed:
        if set_in(move, 0) & telling:
            moves.add(move)
        return
    while count(cards) >= needed:
        longer = move | bit(lowest(cards)) << shift_of(0)
        cards = but_lowest(cards)
        _list_sets(longer, cards, needed - 1, telling, moves)


def _list_events(world: World, holder: i64, events: i64, moves: Moves) -> None:
    if has(events, AIRLIFT_CARD):
        for pawn in range(world.players):
            elsewhere = ALL_CITIES & ~bit(world.pawns[pawn])
            if not has(world.held_back(), world.pawns[pawn]):
                moves.add_each(pack(notation.AIRLIFT, holder, pawn), elsewhere, 1)
    if has(events, GRANT_CARD):
        _list_grants(world, holder, moves)
    if has(events, FORECAST_CARD):
        moves.add(pack(notation.FORECAST, holder))
    if has(events, QUIET_NIGHT_CARD):
        moves.add(pack(notation.ONE_QUIET_NIGHT, holder))
    if has(events, RESILIENT_CARD):
        cities = world.infection_deck.discards & ALL_CITIES
        moves.add_each(pack(notation.RESILIENT_POPULATION, holder), cities)
    if events & BRINK_EVENTS:
        _list_brink_events(world, holder, events, moves)


def _list_brink_events(world: World, holder: i64, events: i64, moves: Moves) -> None:
    if has(events, BORROWED_TIME_CARD):
        moves.add(pack(notation.BORROWED_TIME, holder))
    if has(events, TRAVEL_BAN_CARD):
        moves.add(pack(notation.TRAVEL_BAN, holder))
    if has(events, HOSPITAL_CARD):
        moves.add(pack(notation.MOBILE_HOSPITAL, holder))
    if has(events, ORDERS_CARD):
        moves.add_each(pack(notation.SPECIAL_ORDERS, holder), event_cards.orderable(world))
    if has(events, VACCINE_CARD):
        moves.add_each(pack(notation.VACCINE, holder), world.cities_with(1, world.just_cured))
    if has(events, REMOTE_CARD):
        for colour in range(world.rules.colours):
            move = pack(notation.REMOTE_TREATMENT, holder, 0, colour)
            moves.add_each(move, world.cities_with(1, colour))
    for seat in range(world.players):
        if has(events, ASSIGNMENT_CARD):
            roles = world.role_pool() & ~world.roles_taken()
            moves.add_each(pack(notation.NEW_ASSIGNMENT, holder, seat), roles, 1)
        if has(events, REEXAMINED_CARD):
            cards = world.player_deck.discards & ALL_CITIES
            moves.add_each(pack(notation.REEXAMINED_RESEARCH, holder, seat), cards, 1)


def _list_grants(world: World, holder: i64, moves: Moves) -> None:
    sites = ALL_CITIES & ~world.stations
    if count(world.stations) < world.rules.stations:
        moves.add_each(pack(notation.GOVERNMENT_GRANT, holder), sites)
        return
    movable = _maybe(world.stations)
    while movable:
        moves.add_each(pack(notation.GOVERNMENT_GRANT, holder, 0, lowest(movable)), sites)
        movable = but_lowest(movable)


def _maybe(cities: i64) -> i64:
    """The cities as a `Maybe` argument packs them: each one higher."""
    return cities << 1
