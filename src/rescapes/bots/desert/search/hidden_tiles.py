"""What the tiles are known or likely to hide, and which of them are still worth excavating."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.core.primitives.bits import NONE, bit, but_lowest, count, has, lowest
from rescapes.games.desert.rules.board import Desert
from rescapes.games.desert.rules.components import (
    DUNES,
    FACES,
    FIRST_CLUE,
    GEAR,
    LAUNCH_PAD,
    MIRAGE,
    OASIS,
    PART_COUNT,
    TUNNEL,
    WELL,
)
from rescapes.games.desert.rules.grid import CELL_COUNT

_FACE_COUNT: Final = 13


@mypyc_attr(acyclic=True)
class HiddenTiles:
    """Sets of cells, excavated or not. Only a draw changes them, so they hold for a search."""

    def __init__(self) -> None:
        self._faces = vec[i64]([0] * _FACE_COUNT)
        self.dunes: i64 = 0  # Unseen, as are the oases.
        self.oases: i64 = 0
        self.hidden: i64 = 0  # How many clues and launch pads those dunes hide.
        self.hidden_tunnels: i64 = 0
        self.hidden_wells: i64 = 0
        self.needed: i64 = 0  # The clues and the launch pad that are known.
        self.sought: i64 = 0  # Those, and wherever the others may be.
        self.springs: i64 = 0  # Wherever there may be a well.
        self.pad: i64 = 0
        self.wells: i64 = 0
        self.mirage: i64 = 0
        self.gears: i64 = 0  # Known to give a card.
        self.tunnels: i64 = 0

    def read(self, desert: Desert) -> None:
        faces = self._faces
        for face in range(i64(_FACE_COUNT)):
            faces[face] = 0
        self.dunes = self.oases = 0
        for cell in range(i64(CELL_COUNT)):
            if has(desert.seen, cell):
                faces[desert.face_on(cell)] |= bit(cell)
            elif desert.back_on(cell) == DUNES:
                self.dunes |= bit(cell)
            elif desert.back_on(cell) == OASIS:
                self.oases |= bit(cell)
            elif cell != desert.storm:
                faces[GEAR] |= bit(cell)
        pool = desert.pools[DUNES]
        if pool == FACES.run[LAUNCH_PAD]:
            faces[LAUNCH_PAD], self.dunes, pool = self.dunes, i64(0), i64(0)
        self.hidden = count(pool & ~FACES.run[GEAR] & ~FACES.run[TUNNEL])
        self.hidden_tunnels = FACES.number(pool, TUNNEL)
        self.hidden_wells = FACES.number(desert.pools[OASIS], WELL)
        if self.hidden_wells in (0, count(self.oases)):
            faces[WELL if self.hidden_wells else MIRAGE] |= self.oases
            self.oases = self.hidden_wells = 0
        self.pad, self.wells, self.mirage = faces[LAUNCH_PAD], faces[WELL], faces[MIRAGE]
        self.tunnels, self.gears = faces[TUNNEL], faces[GEAR] | faces[TUNNEL]
        self.needed = self.pad
        for part in range(i64(PART_COUNT)):
            self.needed |= self.clues(part)
        self.sought = self.needed
        if self.hidden:
            self.sought |= self.dunes
        self.springs = self.wells | self.oases

    def clues(self, part: i64) -> i64:
        return self._faces[FIRST_CLUE + 2 * part] | self._faces[FIRST_CLUE + 2 * part + 1]

    def well_odds(self, cell: i64) -> float:
        if has(self.oases, cell):
            return float(self.hidden_wells) / float(count(self.oases))
        return 1.0 if has(self.wells, cell) else 0.0


def part_cells(desert: Desert) -> i64:
    """Where parts lie waiting, the storm included."""
    cells: i64 = 0
    for cell in desert.parts:
        if cell != NONE:
            cells |= bit(cell)
    return cells


def sand_over(desert: Desert, cells: i64) -> i64:
    sand = count(cells & desert.sandy)
    cells &= desert.blocked
    while cells:
        sand += desert.sand_on(lowest(cells)) - 1
        cells = but_lowest(cells)
    return sand
