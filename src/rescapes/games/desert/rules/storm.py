"""What each storm card does."""

from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE, bit, but_lowest, has, lowest
from rescapes.games.desert.rules import notation
from rescapes.games.desert.rules.board import Desert
from rescapes.games.desert.rules.components import (
    BLOCKING_SAND,
    STORM_DECK,
    STORM_PICKS_UP,
    STRONGEST_WIND,
    SUN_BEATS_DOWN,
)
from rescapes.games.desert.rules.grid import upwind


def draw(desert: Desert, card: i64) -> None:
    """The deck is rebuilt from its discard as soon as its last card is resolved."""
    deck = desert.storm_deck
    desert.draws -= 1
    deck.take(card)
    deck.discard(card)
    desert.tell(notation.STORM_DRAWN, card)
    if card == SUN_BEATS_DOWN:
        _beat_down(desert)
    elif card == STORM_PICKS_UP:
        _pick_up(desert)
    else:
        _blow(desert, card // STRONGEST_WIND, card % STRONGEST_WIND + 1)
    if not deck.top and desert.outcome is None:
        deck.shuffle_discards_on_top()
        desert.tell(notation.DECK_REBUILT, STORM_DECK)


def _beat_down(desert: Desert) -> None:
    """Each pawn out in the sun drinks 1. One that has none left to drink dies."""
    someone_died = False
    for seat in range(desert.players):
        if desert.is_in_tunnel(seat):
            desert.tell(notation.SHELTERED, seat)
        elif desert.is_shielded(seat):
            desert.tell(notation.SHIELDED, seat)
        elif desert.water[seat]:
            desert.water[seat] -= 1
            desert.tell(notation.DRANK, seat, desert.water[seat])
        else:
            someone_died = True
            desert.tell(notation.RAN_DRY, seat)
    if someone_died:
        desert.end_game("thirst")


def _pick_up(desert: Desert) -> None:
    desert.tick += 1
    desert.tell(notation.STORM_ROSE, desert.tick, desert.storm_level())
    if desert.is_swept_away():
        desert.end_game("swept_away")


def _blow(desert: Desert, direction: i64, strength: i64) -> None:
    """Tiles slide into the hole one by one, as far as the edge. Then each gains one sand."""
    cell = desert.storm
    while strength and upwind(desert.storm, direction) != NONE:
        _slide(desert, direction)
        strength -= 1
    if strength:
        desert.tell(notation.WIND_STOPPED, strength)
    while cell != desert.storm:
        if not desert.sand_left:
            desert.tell(notation.SAND_RAN_OUT, cell)
            desert.end_game("buried")
            return
        drop_sand(desert, cell)
        cell = upwind(cell, direction)


def drop_sand(desert: Desert, cell: i64) -> None:
    desert.add_sand(cell, 1)
    desert.tell(notation.SAND_FELL, cell, desert.sand_on(cell))
    if desert.sand_on(cell) == BLOCKING_SAND:
        for seat in range(desert.players):
            if desert.pawns[seat] == cell and desert.is_buried(seat):
                desert.tell(notation.PAWN_BURIED, seat)


def _slide(desert: Desert, direction: i64) -> None:
    """A tile takes its sand, pawns and parts along, and gains any part waiting in the storm."""
    hole = desert.storm
    cell = upwind(hole, direction)
    desert.storm = cell
    desert.tiles[hole], desert.tiles[cell] = desert.tiles[cell], desert.tiles[hole]
    desert.sand[hole], desert.sand[cell] = desert.sand[cell], desert.sand[hole]
    desert.sandy = _slid(desert.sandy, cell, hole)
    desert.blocked = _slid(desert.blocked, cell, hole)
    desert.seen = _slid(desert.seen, cell, hole)
    desert.excavated = _slid(desert.excavated, cell, hole)
    desert.tunnels = _slid(desert.tunnels, cell, hole)
    for seat in range(desert.players):
        if desert.pawns[seat] == cell:
            desert.pawns[seat] = hole
    waiting: i64 = 0
    for part in range(len(desert.parts)):
        if desert.parts[part] == hole:
            waiting |= bit(part)
        elif desert.parts[part] == cell:
            desert.put_part(part, hole)
    desert.tell(notation.TILE_SLID, cell, hole, direction)
    while waiting:
        desert.tell(notation.PART_LANDED, lowest(waiting), hole)
        waiting = but_lowest(waiting)


def _slid(cells: i64, cell: i64, hole: i64) -> i64:
    if has(cells, cell):
        return cells & ~bit(cell) | bit(hole)
    return cells
