"""Set-up, one draw at a time: roles, then the tiles' backs in reading order."""

from mypy_extensions import i64, u8

from rescapes.core.engine.state import BY_LOT
from rescapes.core.primitives.bits import NONE, but_lowest, count, lowest
from rescapes.games.desert.rules import draws, notation, storm
from rescapes.games.desert.rules.board import Desert, Phase
from rescapes.games.desert.rules.components import (
    BACKS,
    CRASH_SITE,
    FIRST_SAND,
    LOT_DECK,
    ROLE_DECK,
    TILE_COUNT,
    TILE_DECK,
)
from rescapes.games.desert.rules.grid import CENTRE


def begin(desert: Desert) -> None:
    if desert.first == BY_LOT:
        desert.draw_from(LOT_DECK)
    elif desert.seat_with(NONE) != NONE:
        desert.draw_from(ROLE_DECK)
    else:
        desert.phase = Phase.TILES
        desert.draw_from(TILE_DECK)


def deal_role(desert: Desert, role: i64) -> None:
    desert.deal_role(role, notation.ROLE_DEALT)
    begin(desert)


def lay_next(desert: Desert, back: i64) -> None:
    cell = TILE_COUNT - count(desert.unlaid)
    if cell >= CENTRE:
        cell += 1
    lay(desert, cell, back)
    desert.tell(notation.TILE_LAID, cell, back)
    if not desert.unlaid:
        _arrive(desert)


def lay(desert: Desert, cell: i64, back: i64) -> None:
    desert.unlaid = BACKS.remove(desert.unlaid, back)
    desert.backs = desert.backs[:]
    desert.backs[i64(desert.tiles[cell])] = u8(back)


def crash_site(desert: Desert) -> i64:
    cell: i64 = 0
    while desert.back_on(cell) != CRASH_SITE:
        cell += 1
    return cell


def _arrive(desert: Desert) -> None:
    """Eight sand in a diamond, and every pawn on the crash site with a full canteen."""
    cells = FIRST_SAND
    while cells:
        storm.drop_sand(desert, lowest(cells))
        cells = but_lowest(cells)
    start = crash_site(desert)
    for seat in range(desert.players):
        desert.pawns[seat] = start
        desert.water[seat] = desert.rules.canteens[desert.roles[seat]]
        desert.tell(notation.PAWN_PLACED, seat, start, desert.water[seat])
    draws.begin_turn(desert, desert.first)
