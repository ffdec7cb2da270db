"""Why a move that is not listed can't be made. Nothing here decides what is legal."""

from rescapes.core.errors import Cause, IllegalMove, Problem
from rescapes.core.primitives.bits import NONE, has
from rescapes.core.primitives.moves import (
    CONTINUE,
    END,
    first_of,
    seat_of,
    second_of,
    third_of,
    verb_of,
)
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.core.refusals import not_held, out_of_turn, wrong_role
from rescapes.games.desert.rules import notation, reach
from rescapes.games.desert.rules.board import Desert, Phase
from rescapes.games.desert.rules.components import (
    CLIMBER,
    EQUIPMENT,
    GIFTS_A_TURN,
    METEOROLOGIST,
    NAVIGATOR,
    PARTS,
    STORM_CARDS,
    WATER_CARRIER,
    WELL,
)
from rescapes.games.desert.rules.grid import CELLS


class Refusal(Cause):
    IN_THE_STORM = "{cell} is the storm: there is no tile there"
    TILE_BLOCKED = "{cell} is blocked by sand"
    ALREADY_ON_CELL = "{seat} is already on {cell}"
    TOO_FAR = "{cell} is out of {seat}'s reach"
    PAWN_BURIED = "{seat} is buried, and can only dig {cell}"
    NO_SAND = "there is no sand on {cell}"
    UNDER_SAND = "{cell} must be cleared of sand first"
    ALREADY_EXCAVATED = "{cell} is already excavated"
    NOT_EXCAVATED = "{cell} must be excavated first"
    ALREADY_SEEN = "the face of {cell} is already known"
    PART_NOT_FOUND = "the {part} appears only once both its clues are excavated"
    PART_ELSEWHERE = "the {part} is on {cell}"
    PART_ALREADY_TAKEN = "the {part} is already taken"
    NOT_ONESELF = "{seat} must choose another player"
    NOT_TOGETHER = "{seat} and {other} are not on the same tile"
    NOT_ON_A_WELL = "{seat} is not on an excavated well"
    NO_ROOM = "{seat}'s canteen has room for {count} more"
    NOT_ENOUGH_WATER = "{seat} has {count} water"
    EMPTY_GIFT = "a gift is at least 1 water"
    TOO_MANY_GIFTS = "{seat} has already given {count} times this turn"
    ALREADY_SHIELDED = "{seat} already has a solar shield up"
    CANTEENS_FULL = "every canteen on {cell} is full"
    NOTHING_TO_SPARE = "no storm card is left to spare this turn"
    MUST_RETURN_CARDS = "{seat} must first put the storm cards back"
    NOT_LOOKING = "nobody is looking at storm cards"
    BOTTOM_COMES_FIRST = "only one card can go to the bottom, before any is put back on top"
    NO_DECK_LEFT = "there is no deck to put it under: place that card last"


_POWERS = {
    notation.NAVIGATE: NAVIGATOR,
    notation.SPARE: METEOROLOGIST,
    notation.LOOK: METEOROLOGIST,
    notation.REFILL: WATER_CARRIER,
}


def explain(desert: Desert, move: int) -> IllegalMove | None:
    verb, seat = verb_of(move), seat_of(move)
    is_looking = desert.phase in (Phase.BOTTOM, Phase.ORDER)
    if verb in (notation.BOTTOM, notation.PLACE):
        return _look(desert, move) if is_looking else IllegalMove(Refusal.NOT_LOOKING)
    if is_looking:
        return IllegalMove(Refusal.MUST_RETURN_CARDS, seat=SEATS.say(desert.active))
    if has(notation.PLAYING_A_CARD, verb):
        card = notation.CARD_PLAYED[verb]
        return not_held(desert, seat, EQUIPMENT, card) or _equipment(desert, move)
    if verb in (notation.GIVE, notation.GIVE_WATER):
        return _gift(desert, verb, seat, first_of(move), second_of(move))
    if verb == CONTINUE:
        return out_of_turn(desert, move) if desert.at_window else IllegalMove(Problem.NO_WINDOW)
    if desert.phase is not Phase.ACTIONS:
        return IllegalMove(Problem.ACTIONS_OVER)
    if verb == END or seat != desert.active:
        return out_of_turn(desert, move)
    if verb in _POWERS and (refusal := wrong_role(desert, seat, _POWERS[verb])):
        return refusal
    if verb != notation.NAVIGATE or first_of(move) != desert.guided:
        if not desert.actions:
            return IllegalMove(Problem.NO_ACTION_LEFT, seat=SEATS.say(seat))
        if desert.is_buried(seat):
            return _buried(desert, seat)
    return _action(desert, move)


def _action(desert: Desert, move: int) -> IllegalMove | None:
    seat, first, second = seat_of(move), first_of(move), second_of(move)
    here = desert.pawns[seat]
    match verb_of(move):
        case notation.MOVE:
            return _step(desert, seat, first, second)
        case notation.NAVIGATE:
            return _oneself(seat, first) or _step(desert, first, second, third_of(move))
        case notation.DIG:
            return _sand(desert, seat, first)
        case notation.EXCAVATE:
            is_done = has(desert.excavated, here)
            return _about(Refusal.ALREADY_EXCAVATED if is_done else Refusal.UNDER_SAND, here)
        case notation.TAKE:
            return _part(desert, here, first)
        case notation.REFILL if desert.shows(here, WELL):
            return IllegalMove(Refusal.NO_ROOM, seat=SEATS.say(seat), count=0)
        case notation.REFILL:
            return IllegalMove(Refusal.NOT_ON_A_WELL, seat=SEATS.say(seat))
    return IllegalMove(Refusal.NOTHING_TO_SPARE)


def _step(desert: Desert, pawn: int, cell: int, passenger: int) -> IllegalMove | None:
    here = desert.pawns[pawn]
    if desert.is_buried(pawn):
        return _buried(desert, pawn)
    if has(reach.destinations(desert, pawn), cell):
        return wrong_role(desert, pawn, CLIMBER) or _apart(desert, pawn, passenger - 1)
    if refusal := _no_trip(desert, pawn, cell):
        return refusal
    by_tunnel = has(desert.tunnels, here) and has(desert.tunnels, cell)
    if by_tunnel or has(reach.neighbours(desert, pawn), cell):
        return _about(Refusal.TILE_BLOCKED, cell if has(desert.blocked, cell) else here)
    return _too_far(pawn, cell)


def _no_trip(desert: Desert, pawn: int, cell: int) -> IllegalMove | None:
    if cell == desert.pawns[pawn]:
        return IllegalMove(Refusal.ALREADY_ON_CELL, seat=SEATS.say(pawn), cell=CELLS.say(cell))
    return _no_tile(desert, cell)


def _sand(desert: Desert, seat: int, cell: int) -> IllegalMove:
    if has(desert.sandy, cell):
        return _too_far(seat, cell)
    return _no_tile(desert, cell) or _about(Refusal.NO_SAND, cell)


def _part(desert: Desert, here: int, part: int) -> IllegalMove:
    name, cell = PARTS.say(part), desert.parts[part]
    if has(desert.taken, part):
        return IllegalMove(Refusal.PART_ALREADY_TAKEN, part=name)
    if cell == NONE:
        return IllegalMove(Refusal.PART_NOT_FOUND, part=name)
    if cell != here:
        return IllegalMove(Refusal.PART_ELSEWHERE, part=name, cell=CELLS.say(cell))
    is_blocked = has(desert.blocked, here)
    return _about(Refusal.TILE_BLOCKED if is_blocked else Refusal.NOT_EXCAVATED, here)


def _look(desert: Desert, move: int) -> IllegalMove:
    if refusal := out_of_turn(desert, move):
        return refusal
    if not STORM_CARDS.holds(desert.looked, first_of(move)):
        card = STORM_CARDS.names.say(first_of(move))
        return IllegalMove(Problem.NOT_IN_HAND, seat=SEATS.say(desert.active), card=card)
    return IllegalMove(
        Refusal.BOTTOM_COMES_FIRST if desert.storm_deck.top else Refusal.NO_DECK_LEFT
    )


def _gift(desert: Desert, verb: int, seat: int, receiver: int, what: int) -> IllegalMove | None:
    giver = SEATS.say(seat)
    if desert.gifts_by(seat) == GIFTS_A_TURN:
        return IllegalMove(Refusal.TOO_MANY_GIFTS, seat=giver, count=GIFTS_A_TURN)
    if verb == notation.GIVE:
        return not_held(desert, seat, EQUIPMENT, what) or _apart(desert, seat, receiver)
    if receiver == seat or not has(reach.water_range(desert, seat), desert.pawns[receiver]):
        if receiver != seat and desert.roles[seat] == WATER_CARRIER:
            return _too_far(seat, desert.pawns[receiver])
        return _apart(desert, seat, receiver)
    if not what:
        return IllegalMove(Refusal.EMPTY_GIFT)
    if what > desert.water[seat]:
        return IllegalMove(Refusal.NOT_ENOUGH_WATER, seat=giver, count=desert.water[seat])
    return IllegalMove(Refusal.NO_ROOM, seat=SEATS.say(receiver), count=desert.room(receiver))


def _equipment(desert: Desert, move: int) -> IllegalMove | None:
    seat, cell = seat_of(move), first_of(move)
    match verb_of(move):
        case notation.BLAST:
            return _sand(desert, seat, cell)
        case notation.FLY if has(desert.blocked, cell):
            return _about(Refusal.TILE_BLOCKED, cell)
        case notation.FLY:
            return _no_trip(desert, seat, cell) or _apart(desert, seat, second_of(move) - 1)
        case notation.SHIELD:
            return IllegalMove(Refusal.ALREADY_SHIELDED, seat=SEATS.say(seat))
        case notation.PEEK:
            return _no_tile(desert, cell) or _about(Refusal.ALREADY_SEEN, cell)
        case notation.OPEN_RESERVE:
            return _about(Refusal.CANTEENS_FULL, desert.pawns[seat])
    return out_of_turn(desert, move) or IllegalMove(Problem.ACTIONS_OVER)


def _oneself(seat: int, other: int) -> IllegalMove | None:
    return IllegalMove(Refusal.NOT_ONESELF, seat=SEATS.say(seat)) if seat == other else None


def _apart(desert: Desert, seat: int, other: int) -> IllegalMove | None:
    if desert.pawns[seat] == desert.pawns[other]:
        return _oneself(seat, other)
    return IllegalMove(Refusal.NOT_TOGETHER, seat=SEATS.say(seat), other=SEATS.say(other))


def _no_tile(desert: Desert, cell: int) -> IllegalMove | None:
    return _about(Refusal.IN_THE_STORM, cell) if cell == desert.storm else None


def _buried(desert: Desert, seat: int) -> IllegalMove:
    cell = CELLS.say(desert.pawns[seat])
    return IllegalMove(Refusal.PAWN_BURIED, seat=SEATS.say(seat), cell=cell)


def _too_far(seat: int, cell: int) -> IllegalMove:
    return IllegalMove(Refusal.TOO_FAR, seat=SEATS.say(seat), cell=CELLS.say(cell))


def _about(cause: Refusal, cell: int) -> IllegalMove:
    return IllegalMove(cause, cell=CELLS.say(cell))
