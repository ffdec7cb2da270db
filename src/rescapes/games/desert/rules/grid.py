"""The 25 cells, in reading order. A set of cells is a bit mask."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE, set_of
from rescapes.core.primitives.vocabulary import Names

SIDE: Final = 5
CELL_COUNT: Final = 25
ALL_CELLS: Final = (1 << CELL_COUNT) - 1
CENTRE: Final = 12
CELLS: Final = Names([f"{row}{column}" for row in "abcde" for column in "12345"])

# Rows down and columns to the right.
COMPASS: Final = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}
_SIDES: Final = list(COMPASS.values())
_CORNERS: Final = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def _shifted(cell: int, down: int, right: int) -> int:
    """Rows don't wrap: `NONE` past an edge."""
    row, column = cell // SIDE + down, cell % SIDE + right
    return row * SIDE + column if 0 <= row < SIDE and 0 <= column < SIDE else NONE


def _neighbours(cell: int, steps: list[tuple[int, int]]) -> i64:
    cells = [_shifted(cell, down, right) for down, right in steps]
    return set_of([other for other in cells if other != NONE])


BESIDE: Final = vec[i64]([_neighbours(cell, _SIDES) for cell in range(CELL_COUNT)])
AROUND: Final = vec[i64]([_neighbours(cell, _SIDES + _CORNERS) for cell in range(CELL_COUNT)])
_UPWIND: Final = vec[i64](
    [_shifted(cell, -down, -right) for down, right in _SIDES for cell in range(CELL_COUNT)]
)


def upwind(cell: i64, direction: i64) -> i64:
    """The cell from which a wind blows into this one, or `NONE` at the edge."""
    return _UPWIND[direction * CELL_COUNT + cell]


def crossing(in_row: i64, in_column: i64) -> i64:
    return in_row - in_row % SIDE + in_column % SIDE
