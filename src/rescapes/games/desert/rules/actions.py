"""What the actions and the gifts do."""

from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE, bit
from rescapes.games.desert.rules import notation, reach
from rescapes.games.desert.rules.board import Desert
from rescapes.games.desert.rules.components import (
    ARCHEOLOGIST,
    EQUIPMENT,
    NAVIGATOR_STEPS,
    WATER_FOUND,
)


def travel(desert: Desert, pawn: i64, cell: i64, passenger: i64) -> None:
    desert.pawns[pawn] = cell
    if passenger != notation.ALONE:
        desert.pawns[passenger - 1] = cell


def tell_of_passenger(desert: Desert, pawn: i64, cell: i64, passenger: i64) -> None:
    if passenger != notation.ALONE:
        desert.tell(notation.CARRIED, pawn, passenger - 1, cell)


def move(desert: Desert, seat: i64, cell: i64, passenger: i64) -> None:
    desert.actions -= 1
    travel(desert, seat, cell, passenger)
    desert.tell(notation.MOVED, seat, cell)
    tell_of_passenger(desert, seat, cell, passenger)


def navigate(desert: Desert, seat: i64, pawn: i64, cell: i64, passenger: i64) -> None:
    """One action pays for up to three steps of one pawn, if nothing else is done in between."""
    if pawn != desert.guided:
        desert.actions -= 1
        desert.guided = pawn
        desert.steps = NAVIGATOR_STEPS
    desert.steps -= 1
    travel(desert, pawn, cell, passenger)
    if not desert.steps or not reach.destinations(desert, pawn):
        desert.end_path()
    desert.tell(notation.NAVIGATED, seat, pawn, cell)
    tell_of_passenger(desert, pawn, cell, passenger)


def dig(desert: Desert, seat: i64, cell: i64) -> None:
    """One sand, or two for the Archeologist if there are two."""
    desert.actions -= 1
    amount: i64 = 1
    if desert.roles[seat] == ARCHEOLOGIST and desert.sand_on(cell) > 1:
        amount = 2
    desert.add_sand(cell, -amount)
    desert.tell(notation.DUG, seat, cell, amount)


def take(desert: Desert, seat: i64, part: i64) -> None:
    desert.actions -= 1
    desert.put_part(part, NONE)
    desert.taken |= bit(part)
    desert.tell(notation.PART_TAKEN, seat, part)


def spare(desert: Desert, seat: i64) -> None:
    desert.actions -= 1
    desert.spared += 1
    desert.tell(notation.SPARED, seat, desert.storm_level() - desert.spared)


def refill(desert: Desert, seat: i64) -> None:
    desert.actions -= 1
    _find_water(desert, seat)


def water_everyone_on(desert: Desert, cell: i64) -> None:
    for seat in range(desert.players):
        if desert.pawns[seat] == cell:
            _find_water(desert, seat)


def _find_water(desert: Desert, seat: i64) -> None:
    """Two water, up to the canteen."""
    if amount := min(desert.room(seat), i64(WATER_FOUND)):
        desert.water[seat] += amount
        desert.tell(notation.REFILLED, seat, amount)
    else:
        desert.tell(notation.CANTEEN_FULL, seat)


def give_water(desert: Desert, seat: i64, receiver: i64, amount: i64) -> None:
    desert.count_gifts(seat, 1)
    desert.water[seat] -= amount
    desert.water[receiver] += amount
    desert.tell(notation.GAVE_WATER, seat, receiver, amount)


def give(desert: Desert, seat: i64, receiver: i64, card: i64) -> None:
    desert.count_gifts(seat, 1)
    desert.hands[seat] = EQUIPMENT.remove(desert.hands[seat], card)
    desert.hands[receiver] = EQUIPMENT.add(desert.hands[receiver], card)
    desert.tell(notation.GAVE, seat, receiver, card)
