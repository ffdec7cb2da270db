"""Turning tiles over. A face is drawn when it is first seen, from the pool for its back."""

from mypy_extensions import i64, u8

from rescapes.core.primitives.bits import NONE, bit, has
from rescapes.games.desert.rules import actions, notation
from rescapes.games.desert.rules.board import Desert
from rescapes.games.desert.rules.components import EQUIPMENT, FACES, FIRST_CLUE, GEAR, TUNNEL, WELL
from rescapes.games.desert.rules.grid import crossing


def excavate(desert: Desert, seat: i64) -> None:
    desert.actions -= 1
    cell = desert.pawns[seat]
    if has(desert.seen, cell):
        _reveal(desert, cell)
    else:
        desert.excavating = cell


def cell_awaiting_face(desert: Desert) -> i64:
    if desert.peeking != NONE:
        return desert.peeking
    return desert.excavating


def draw_face(desert: Desert, face: i64) -> None:
    """A Terrascope shows the face and triggers nothing."""
    cell = cell_awaiting_face(desert)
    see(desert, cell, face)
    if desert.peeking != NONE:
        desert.peeking = NONE
        desert.tell(notation.PEEKED, cell, face)
    else:
        desert.excavating = NONE
        _reveal(desert, cell)


def see(desert: Desert, cell: i64, face: i64) -> None:
    back = desert.back_on(cell)
    desert.pools = desert.pools[:]
    desert.pools[back] = FACES.remove(desert.pools[back], face)
    desert.faces = desert.faces[:]
    desert.faces[i64(desert.tiles[cell])] = u8(face)
    desert.seen |= bit(cell)


def turn_over(desert: Desert, cell: i64) -> None:
    desert.excavated |= bit(cell)
    if desert.face_on(cell) == TUNNEL:
        desert.tunnels |= bit(cell)


def _reveal(desert: Desert, cell: i64) -> None:
    face = desert.face_on(cell)
    turn_over(desert, cell)
    desert.tell(notation.EXCAVATED, desert.active, cell, face)
    if face in (GEAR, TUNNEL):
        # The box has a card for each gear, but a position may have dealt some out already.
        desert.equipping = desert.equipment_deck.top != 0
    elif face == WELL:
        actions.water_everyone_on(desert, cell)
    elif face >= FIRST_CLUE:
        locate(desert, (face - FIRST_CLUE) // 2)


def locate(desert: Desert, part: i64) -> None:
    """With its second clue, a part appears where their present row and column cross."""
    in_row, in_column = desert.clues(part)
    if in_row != NONE and in_column != NONE:
        desert.put_part(part, crossing(in_row, in_column))
        desert.tell(notation.PART_APPEARED, part, desert.parts[part])


def draw_equipment(desert: Desert, card: i64) -> None:
    seat = desert.active
    desert.equipping = False
    desert.equipment_deck.take(card)
    desert.hands[seat] = EQUIPMENT.add(desert.hands[seat], card)
    desert.tell(notation.EQUIPMENT_FOUND, seat, card)
