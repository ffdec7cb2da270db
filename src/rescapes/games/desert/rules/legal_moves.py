"""The legal moves."""

from mypy_extensions import i64

from rescapes.core.primitives.bits import bit, but_lowest, has, lowest
from rescapes.core.primitives.moves import CONTINUE, END, Moves, pack, shift_of
from rescapes.games.desert.rules import notation, reach
from rescapes.games.desert.rules.board import Desert, Phase
from rescapes.games.desert.rules.components import (
    DUNE_BLASTER,
    EQUIPMENT,
    GIFTS_A_TURN,
    JET_PACK,
    METEOROLOGIST,
    NAVIGATOR,
    STORM_CARDS,
    TERRASCOPE,
    WATER_CARRIER,
    WELL,
)


def list_moves(desert: Desert, moves: Moves) -> None:
    seat = desert.active
    if desert.phase is Phase.ACTIONS:
        _list_actions(desert, seat, moves)
        _list_free_moves(desert, moves)
        moves.add(pack(END, seat))
    elif desert.at_window:
        _list_free_moves(desert, moves)
        moves.add(pack(CONTINUE, seat))
    else:
        cards = STORM_CARDS.kinds(desert.looked)
        moves.add_each(pack(notation.PLACE, seat), cards)
        if desert.phase is Phase.BOTTOM:
            moves.add_each(pack(notation.BOTTOM, seat), cards)


def anyone_can_play(desert: Desert) -> bool:
    """Whether a window between two storm cards would offer anything."""
    for seat in range(desert.players):
        if _may_give(desert, seat) and (
            _water_takers(desert, seat) or (desert.hands[seat] and reach.companions(desert, seat))
        ):
            return True
        cards = _cards_held(desert, seat)
        while cards:
            if reach.targets(desert, seat, lowest(cards)):
                return True
            cards = but_lowest(cards)
    return False


def _list_actions(desert: Desert, seat: i64, moves: Moves) -> None:
    here, role = desert.pawns[seat], desert.roles[seat]
    if not desert.actions or desert.is_buried(seat):
        if desert.actions:
            moves.add(pack(notation.DIG, seat, here))
        # A path that is paid for goes on, even if it took the Climber from the Navigator's tile.
        if desert.steps:
            _list_navigations(desert, seat, desert.guided, moves)
        return
    steps = reach.destinations(desert, seat)
    _list_trips(pack(notation.MOVE, seat), steps, 0, reach.passengers(desert, seat), moves)
    moves.add_each(pack(notation.DIG, seat), reach.sand_nearby(desert, seat))
    if not has(desert.excavated | desert.sandy, here):
        moves.add(pack(notation.EXCAVATE, seat))
    if has(desert.excavated & ~desert.blocked, here):
        moves.add_each(pack(notation.TAKE, seat), desert.parts_on(here))
    if role == NAVIGATOR:
        for pawn in range(desert.players):
            if pawn != seat:
                _list_navigations(desert, seat, pawn, moves)
    elif role == METEOROLOGIST:
        moves.add(pack(notation.LOOK, seat))
        if desert.spared < desert.storm_level():
            moves.add(pack(notation.SPARE, seat))
    elif role == WATER_CARRIER and desert.shows(here, WELL) and desert.room(seat):
        moves.add(pack(notation.REFILL, seat))


def _list_navigations(desert: Desert, seat: i64, pawn: i64, moves: Moves) -> None:
    steps, passengers = reach.destinations(desert, pawn), reach.passengers(desert, pawn)
    _list_trips(pack(notation.NAVIGATE, seat, pawn), steps, 1, passengers, moves)


def _list_trips(move: i64, cells: i64, place: i64, passengers: i64, moves: Moves) -> None:
    """To each cell, the argument at `place`: alone, then with each passenger, the next one."""
    moves.add_each(move, cells, place)
    while passengers:
        moves.add_each(move | (lowest(passengers) + 1) << shift_of(place + 1), cells, place)
        passengers = but_lowest(passengers)


def _list_free_moves(desert: Desert, moves: Moves) -> None:
    for seat in range(desert.players):
        cards = _cards_held(desert, seat)
        if _may_give(desert, seat):
            _list_gifts(desert, seat, cards, moves)
        while cards:
            _list_plays(desert, seat, lowest(cards), moves)
            cards = but_lowest(cards)


def _list_gifts(desert: Desert, seat: i64, cards: i64, moves: Moves) -> None:
    takers = _water_takers(desert, seat)
    while takers:
        taker = lowest(takers)
        amounts = bit(min(desert.water[seat], desert.room(taker)) + 1) - bit(1)
        moves.add_each(pack(notation.GIVE_WATER, seat, taker), amounts, 1)
        takers = but_lowest(takers)
    if cards:
        takers = reach.companions(desert, seat)
        while takers:
            moves.add_each(pack(notation.GIVE, seat, lowest(takers)), cards, 1)
            takers = but_lowest(takers)


def _list_plays(desert: Desert, seat: i64, card: i64, moves: Moves) -> None:
    move, cells = pack(notation.VERB_PLAYING[card], seat), reach.targets(desert, seat, card)
    if card == JET_PACK:
        _list_trips(move, cells, 0, reach.companions(desert, seat), moves)
    elif card in (DUNE_BLASTER, TERRASCOPE):
        moves.add_each(move, cells)
    elif cells:
        moves.add(move)


def _cards_held(desert: Desert, seat: i64) -> i64:
    if hand := desert.hands[seat]:
        return EQUIPMENT.kinds(hand)
    return 0


def _may_give(desert: Desert, seat: i64) -> bool:
    return desert.gifts_by(seat) < GIFTS_A_TURN


def _water_takers(desert: Desert, seat: i64) -> i64:
    """The seats that this one could give water to."""
    takers: i64 = 0
    if desert.water[seat]:
        cells = reach.water_range(desert, seat)
        for other in range(desert.players):
            if has(cells, desert.pawns[other]) and other != seat and desert.room(other):
                takers |= bit(other)
    return takers
