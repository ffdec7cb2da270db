"""The things that one touches, and the piece that each movement point moves."""

from functools import cache

from rescapes.core.primitives.moves import first_of, seat_of, second_of, third_of, verb_of
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.games.atlantis.rules import notation
from rescapes.games.atlantis.rules.components import CELLS, CORAL_AT, CORALS
from rescapes.games.atlantis.rules.pieces import (
    DRY,
    JUMPED,
    SWIMMING,
    TIRED,
    cell_of,
    owner_of,
    pawn_at,
    stance_of,
)


def cell_pick(cell: int) -> str:
    return f"cell:{CELLS.say(cell)}"


def boat_pick(cell: int) -> str:
    return f"boat:{CELLS.say(cell)}"


@cache
def pawn_pick(pawn: int) -> str:
    stance, place = stance_of(pawn), f"{SEATS.say(owner_of(pawn))}:{CELLS.say(cell_of(pawn))}"
    if stance == DRY:
        return f"pawn:{place}"
    return f"swimmer:{place}:{notation.STANCES.say(stance)}" if stance else f"swimmer:{place}"


@cache
def target_pick(move: int) -> str:
    if verb_of(move) == notation.LAND:
        return f"coral:{CORALS.say(CORAL_AT[first_of(move)])}"
    return cell_pick(destination(move))


def destination(move: int) -> int:
    stays = verb_of(move) in (notation.OVERBOARD, notation.BOARD, notation.LAND)
    return first_of(move) if stays else second_of(move)


@cache
def pawn_before(move: int) -> int:
    match verb_of(move):
        case notation.BOARD | notation.LAND:
            stance = second_of(move)
        case notation.RIDE:
            stance = third_of(move)
        case notation.SWIM | notation.CLIMB:
            stance = SWIMMING
        case _:
            stance = DRY
    return pawn_at(seat_of(move), first_of(move), stance)


@cache
def pawn_after(move: int) -> int:
    """For a sailing, one of the crew."""
    match verb_of(move):
        case notation.JUMP | notation.OVERBOARD:
            stance = JUMPED
        case notation.SWIM:
            stance = TIRED
        case notation.RIDE:
            stance = third_of(move)
        case _:
            stance = DRY
    return pawn_at(seat_of(move), destination(move), stance)
