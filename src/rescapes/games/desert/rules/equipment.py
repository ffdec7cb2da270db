"""What each equipment card does. Playing one is no action."""

from mypy_extensions import i64

from rescapes.core.primitives.bits import bit
from rescapes.games.desert.rules import actions, notation
from rescapes.games.desert.rules.board import Desert
from rescapes.games.desert.rules.components import (
    DUNE_BLASTER,
    EQUIPMENT,
    JET_PACK,
    SOLAR_SHIELD,
    TERRASCOPE,
    THROTTLE_ACTIONS,
    WATER_RESERVE,
)


def play(desert: Desert, seat: i64, card: i64, cell: i64, passenger: i64) -> None:
    desert.hands[seat] = EQUIPMENT.remove(desert.hands[seat], card)
    desert.equipment_deck.discard(card)
    desert.tell(notation.PLAYED, seat, card)
    if card == DUNE_BLASTER:
        amount = desert.sand_on(cell)
        desert.add_sand(cell, -amount)
        desert.tell(notation.BLASTED, seat, cell, amount)
    elif card == JET_PACK:
        actions.travel(desert, seat, cell, passenger)
        desert.tell(notation.FLEW, seat, cell)
        actions.tell_of_passenger(desert, seat, cell, passenger)
    elif card == SOLAR_SHIELD:
        desert.shields |= bit(seat)
        desert.tell(notation.SHIELD_RAISED, seat)
    elif card == TERRASCOPE:
        desert.peeking = cell
    elif card == WATER_RESERVE:
        actions.water_everyone_on(desert, desert.pawns[seat])
    else:
        desert.actions += THROTTLE_ACTIONS
        desert.tell(notation.TIME_GAINED, seat, desert.actions)
