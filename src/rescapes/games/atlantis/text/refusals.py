"""Why a move that is not listed can't be made. Nothing here decides what is legal."""

from rescapes.core.errors import Cause, IllegalMove, Problem
from rescapes.core.primitives.bits import NONE
from rescapes.core.primitives.moves import CONTINUE, first_of, second_of, third_of, verb_of
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.core.refusals import out_of_turn
from rescapes.games.atlantis.rules import notation, sinking, spinner
from rescapes.games.atlantis.rules.board import Board, Phase
from rescapes.games.atlantis.rules.components import (
    ANIMAL_SPUN,
    ANIMALS,
    BESIDE,
    CELLS,
    CORAL_AT,
    DOLPHIN,
    STEPS_SPUN,
    TERRAINS,
)
from rescapes.games.atlantis.rules.pieces import DRY, JUMPED, SWIMMING, TIRED, pawn_at


class Refusal(Cause):
    MUST_PLACE = "{seat} must first place a pawn"
    ALL_PLACED = "every pawn has been placed"
    MUST_END_MOVEMENT = "{seat} must first end the movement step"
    MUST_SINK = "{seat} must first choose a hex to sink"
    MUST_EVACUATE = "{seat} must first move the pawns off {cell}"
    MUST_SEND = "{seat} must first move the {animal}"
    ONE_HEX_A_TURN = "only one hex sinks in a turn"
    NO_POINT_LEFT = "{seat} has no movement point left"

    NOT_LAND = "{cell} is not land"
    NOT_SEA = "{cell} is not sea"
    NOT_ADJACENT = "{to} is not next to {cell}"
    HEX_FULL = "{cell} already holds three pawns"
    BEACH_TAKEN = "{cell} is a beach, which holds only one pawn during set-up"
    NO_PAWN = "{seat} has no pawn on land or aboard at {cell}"
    NO_SWIMMER = "{seat} has no swimmer at {cell}"
    OTHER_STANCE = "none of {seat}'s pawns at {cell} fits the move's last word, or its lack of one"
    ALREADY_SWUM = "the pawn at {cell} has already swum this turn"
    JUST_JUMPED = "the pawn at {cell} jumped in this turn, and may only board"
    NOT_A_SWIMMER = "a pawn aboard a boat can't do that"
    JUMP_FROM_BOAT = "from a boat, a pawn jumps only into the boat's own cell"
    NO_DOLPHIN = "there is no dolphin at {cell}"
    NOT_A_LANDING = "no coral island is reached from {cell}"

    NO_BOAT = "there is no boat at {cell}"
    BOAT_FULL = "the boat at {cell} already holds three pawns"
    OUTNUMBERED = "only {seats} may sail the boat at {cell}"
    BOAT_IN_THE_WAY = "there is already a boat at {cell}"
    ANIMAL_IN_THE_WAY = "there is an animal at {cell}"

    LOWER_LAND_FIRST = "every {terrain} must sink first"
    HEX_IS_SINKING = "{cell} is the hex that is sinking"
    ROOM_ON_LAND = "a pawn goes into the sea only when no hex has room"

    NO_SUCH_ANIMAL = "there is no {animal} at {cell}"
    ANIMAL_MUST_LEAVE = "the {animal} must end on another cell"
    TOO_FAR = "{to} is too far from {cell}: the spinner shows {steps}, counted by sea"
    DOLPHIN_GUARDS = "no animal may stop at {cell}, where a dolphin guards a swimmer"


_STEPS = {
    notation.PLACE: Phase.PLACING,
    notation.SINK: Phase.SINKING,
    notation.EVACUATE: Phase.EVACUATION,
    notation.SEND: Phase.ANIMAL,
}


def explain(board: Board, move: int) -> IllegalMove | None:
    verb, first, second = verb_of(move), first_of(move), second_of(move)
    if verb == CONTINUE:
        return IllegalMove(Problem.NO_WINDOW)
    if refusal := out_of_turn(board, move):
        return refusal
    if board.phase is not _STEPS.get(verb, Phase.MOVEMENT):
        return _out_of_step(board, verb)
    if verb in (notation.PLACE, notation.SINK) and not board.is_land(first):
        return _at(Refusal.NOT_LAND, first)
    match verb:
        case notation.PLACE:
            return _no_room(board, first) or _at(Refusal.BEACH_TAKEN, first)
        case notation.SINK:
            terrain = TERRAINS.say(board.lowest_terrain())
            return IllegalMove(Refusal.LOWER_LAND_FIRST, terrain=terrain)
        case notation.EVACUATE:
            return _no_pawn(board, first, board.sinking) or _evacuate(board, second)
        case notation.SEND:
            return _send(board, first, second)
    if not board.points:
        return IllegalMove(Refusal.NO_POINT_LEFT, seat=SEATS.say(board.active))
    if verb == notation.SAIL:
        return _sail(board, first, second)
    if verb in (notation.MOVE, notation.JUMP, notation.OVERBOARD):
        return _no_pawn(board, board.active, first) or _dry_move(board, verb, first, second)
    if verb == notation.LAND:
        return _land(board, first, second)
    if verb == notation.BOARD:
        return _no_swimmer(board, first, second) or _no_room(board, first)
    return _swimmer_move(board, verb, first, second, third_of(move))


def _at(cause: Refusal, cell: int, **others: str | int | list[str]) -> IllegalMove:
    return IllegalMove(cause, cell=CELLS.say(cell), **others)


def _out_of_step(board: Board, verb: int) -> IllegalMove:
    seat = SEATS.say(board.active)
    if verb == notation.PLACE:
        return IllegalMove(Refusal.ALL_PLACED)
    if verb == notation.SINK and board.phase > Phase.SINKING:
        return IllegalMove(Refusal.ONE_HEX_A_TURN)
    match board.phase:
        case Phase.PLACING:
            return IllegalMove(Refusal.MUST_PLACE, seat=seat)
        case Phase.MOVEMENT:
            return IllegalMove(Refusal.MUST_END_MOVEMENT, seat=seat)
        case Phase.SINKING:
            return IllegalMove(Refusal.MUST_SINK, seat=seat)
        case Phase.EVACUATION:
            return _at(Refusal.MUST_EVACUATE, board.sinking, seat=seat)
    return IllegalMove(Refusal.MUST_SEND, seat=seat, animal=ANIMALS.say(ANIMAL_SPUN[board.spin]))


def _dry_move(board: Board, verb: int, cell: int, to: int) -> IllegalMove | None:
    if verb == notation.OVERBOARD:
        return _at(Refusal.NO_BOAT, cell)
    if verb == notation.MOVE:
        return _apart(cell, to) or _no_room(board, to)
    if not board.is_land(cell):
        return IllegalMove(Refusal.JUMP_FROM_BOAT)
    return _apart(cell, to) or _at(Refusal.NOT_SEA, to)


def _swimmer_move(board: Board, verb: int, cell: int, to: int, stance: int) -> IllegalMove | None:
    if refusal := _no_swimmer(board, cell, stance, must_be_fresh=verb != notation.RIDE):
        return refusal
    if stance == JUMPED:
        return _at(Refusal.JUST_JUMPED, cell)
    if verb == notation.RIDE and not board.has(DOLPHIN, cell):
        return _at(Refusal.NO_DOLPHIN, cell)
    if verb != notation.CLIMB:
        return _apart(cell, to) or _at(Refusal.NOT_SEA, to)
    return _apart(cell, to) or _at(Refusal.HEX_FULL if board.is_land(to) else Refusal.NOT_LAND, to)


def _land(board: Board, cell: int, stance: int) -> IllegalMove | None:
    if CORAL_AT[cell] == NONE:
        return _at(Refusal.NOT_A_LANDING, cell)
    if stance == DRY:
        return _no_pawn(board, board.active, cell)
    limit = Refusal.JUST_JUMPED if stance == JUMPED else Refusal.ALREADY_SWUM
    must_be_fresh = stance == SWIMMING and not board.has(DOLPHIN, cell)
    return _no_swimmer(board, cell, stance, must_be_fresh) or _at(limit, cell)


def _sail(board: Board, cell: int, to: int) -> IllegalMove | None:
    if not board.has_boat(cell):
        return _at(Refusal.NO_BOAT, cell)
    if not board.may_sail(board.active, cell):
        seats = [SEATS.say(seat) for seat in range(board.players) if board.may_sail(seat, cell)]
        return _at(Refusal.OUTNUMBERED, cell, seats=seats)
    if refusal := _apart(cell, to):
        return refusal
    if board.is_land(to):
        return _at(Refusal.NOT_SEA, to)
    return _at(Refusal.BOAT_IN_THE_WAY if board.has_boat(to) else Refusal.ANIMAL_IN_THE_WAY, to)


def _evacuate(board: Board, to: int) -> IllegalMove:
    if to == board.sinking:
        return _at(Refusal.HEX_IS_SINKING, to)
    if board.is_land(to):
        return _at(Refusal.HEX_FULL, to)
    if board.is_land(sinking.refuges(board)[0]):
        return IllegalMove(Refusal.ROOM_ON_LAND)
    return _apart(board.sinking, to) or _at(Refusal.ANIMAL_IN_THE_WAY, to)


def _send(board: Board, cell: int, to: int) -> IllegalMove:
    animal = ANIMAL_SPUN[board.spin]
    if not board.has(animal, cell):
        return _at(Refusal.NO_SUCH_ANIMAL, cell, animal=ANIMALS.say(animal))
    if to == cell:
        return IllegalMove(Refusal.ANIMAL_MUST_LEAVE, animal=ANIMALS.say(animal))
    if board.is_land(to):
        return _at(Refusal.NOT_SEA, to)
    if to not in spinner.within_reach(board, cell):
        return _at(Refusal.TOO_FAR, cell, to=CELLS.say(to), steps=STEPS_SPUN[board.spin])
    return _at(Refusal.DOLPHIN_GUARDS, to)


def _no_pawn(board: Board, seat: int, cell: int) -> IllegalMove | None:
    return None if board.dry_of(seat, cell) else _at(Refusal.NO_PAWN, cell, seat=SEATS.say(seat))


def _no_swimmer(
    board: Board, cell: int, stance: int, must_be_fresh: bool = False
) -> IllegalMove | None:
    if stance == DRY:
        return IllegalMove(Refusal.NOT_A_SWIMMER)
    seat = board.active
    there = [s for s in (SWIMMING, TIRED, JUMPED) if pawn_at(seat, cell, s) in board.pawns]
    if stance in there:
        return None
    if not there:
        return _at(Refusal.NO_SWIMMER, cell, seat=SEATS.say(seat))
    if must_be_fresh:
        return _at(Refusal.ALREADY_SWUM if TIRED in there else Refusal.JUST_JUMPED, cell)
    return _at(Refusal.OTHER_STANCE, cell, seat=SEATS.say(seat))


def _apart(cell: int, to: int) -> IllegalMove | None:
    return None if to in BESIDE[cell] else _at(Refusal.NOT_ADJACENT, cell, to=CELLS.say(to))


def _no_room(board: Board, cell: int) -> IllegalMove | None:
    if board.has_room(cell):
        return None
    if board.is_land(cell):
        return _at(Refusal.HEX_FULL, cell)
    return _at(Refusal.BOAT_FULL if board.has_boat(cell) else Refusal.NO_BOAT, cell)
