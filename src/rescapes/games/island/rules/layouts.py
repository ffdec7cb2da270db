"""The shapes that the island can take."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from rescapes.core.primitives.bits import bit
from rescapes.core.primitives.vocabulary import Names

ROWS: Final = {
    "classic": "..##../.####./######/######/.####./..##..",
    "shadows": "######/######/######/######",
    "volcano": "#####/#####/##.##/#####/#####",
    "death": "..###../#######/.#####./..###../..###../..###..",
    "gulls": "...##.../...##.../#..##..#/########/.######./...##...",
    "bone": ".##..##./########/########/.##..##.",
    "reef": ".##..../####.../######./.######/...####/....##.",
    "skull": "######/#.##.#/######/.####./.####.",
    "bridge": "###...####/##########/####...###",
    "atoll": "..###../.##.##./##...##/#.....#/##...##/.##.##./..###..",
    "arch": "...###.../..#####../.###.###./###...###/##.....##",
}
LAYOUT_NAMES: Final = Names(ROWS)


def _cell_name(row: int, column: int) -> str:
    return f"{chr(ord('a') + row)}{column + 1}"


# Every cell of the largest grid, so that an event can name a cell of any layout.
GRID_HEIGHT: Final = 7
GRID_WIDTH: Final = 10
GRID: Final = Names(
    [_cell_name(row, column) for row in range(GRID_HEIGHT) for column in range(GRID_WIDTH)]
)


@mypyc_attr(acyclic=True)
class Layout:
    """Cells are numbered in reading order, which is the order in which tiles are laid."""

    def __init__(self, name: str, drawing: str) -> None:
        self.name = name
        self.rows = drawing.split("/")
        spots = [
            (row, column)
            for row, marks in enumerate(self.rows)
            for column, mark in enumerate(marks)
            if mark == "#"
        ]
        self.cells = [_cell_name(row, column) for row, column in spots]
        self.on_grid = vec[i64]([row * GRID_WIDTH + column for row, column in spots])
        self.sides = _pairs(spots, [(0, 1), (1, 0)])
        self.corners = _pairs(spots, [(1, -1), (1, 1)])


def _pairs(spots: list[tuple[int, int]], steps: list[tuple[int, int]]) -> vec[i64]:
    """The cells that are one of these steps apart, two by two."""
    pairs = vec[i64]()
    for cell, (row, column) in enumerate(spots):
        for down, right in steps:
            if (row + down, column + right) in spots:
                pairs = append(append(pairs, cell), spots.index((row + down, column + right)))
    return pairs


def link(neighbours: vec[i64], pairs: vec[i64], tiles: vec[i64]) -> vec[i64]:
    """Add to each tile's neighbours the tiles on the cells paired with its own."""
    for place in range(0, len(pairs), 2):
        one, other = tiles[pairs[place]], tiles[pairs[place + 1]]
        neighbours[one] |= bit(other)
        neighbours[other] |= bit(one)
    return neighbours


LAYOUTS: Final = [Layout(name, drawing) for name, drawing in ROWS.items()]
