"""The eleven layouts, and each pawn's reach on them against a plain search of the grid."""

import random

import pytest

import rescapes
from tests.island.table import ROLES, TILES, TREASURES, island, playing
from tests.table import offered, seen

LAYOUTS = {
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
STRAIGHT = [(-1, 0), (1, 0), (0, -1), (0, 1)]
DIAGONAL = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def cells(layout):
    rows = enumerate(LAYOUTS[layout].split("/"))
    return [(y, x) for y, marks in rows for x, mark in enumerate(marks) if mark == "#"]


def cell_name(cell):
    return f"{'abcdefg'[cell[0]]}{cell[1] + 1}"


class Grid:
    """A shuffled, half-drowned island that follows every path, one step at a time."""

    def __init__(self, layout, role, luck):
        self.layout, self.role = layout, role
        self.tiles = dict(zip(cells(layout), luck.sample(TILES, 24), strict=True))
        others = [cell for cell, tile in self.tiles.items() if tile != "fools_landing"]
        self.start, *others = luck.sample(others, 23)
        gaps, floods = luck.randrange(20), luck.randrange(10)
        self.sunk = set(others[:gaps])
        self.flooded = {*others[gaps : gaps + floods], *[self.start] * luck.randrange(2)}

    def names(self, found):
        return {self.tiles[cell] for cell in found}

    def game(self, **fields):
        """The pawn is `p2`, and `p1` is the Navigator."""
        return island(
            layout=self.layout,
            roles=["navigator", self.role],
            tiles={cell_name(cell): tile for cell, tile in self.tiles.items()},
            pawns={"p1": "fools_landing", "p2": self.tiles[self.start]},
            flooded=list(self.names(self.flooded)),
            sunk=list(self.names(self.sunk)),
            captured=TREASURES,
            **fields,
        )

    def steps(self, cell):
        ways = STRAIGHT + DIAGONAL if self.role == "explorer" else STRAIGHT
        return {(cell[0] + down, cell[1] + right) for down, right in ways} & self.tiles.keys()

    def paths(self, path, through):
        """Every path that never crosses itself, and whose inner cells are among `through`."""
        for cell in self.steps(path[-1]).difference(path):
            if cell not in self.sunk:
                yield [*path, cell]
            if cell in through:
                yield from self.paths([*path, cell], through)

    def moves(self):
        through = self.flooded | self.sunk if self.role == "diver" else set()
        return self.names(path[-1] for path in self.paths([self.start], through))

    def shore_ups(self):
        return self.names({self.start, *self.steps(self.start)} & self.flooded)

    def navigations(self):
        ends = set()
        for first in self.steps(self.start):
            if first not in self.sunk or self.role == "diver":
                ends |= {first, *self.steps(first)}
        return self.names(ends - self.sunk - {self.start})

    def swims(self):
        if self.role == "pilot":
            return self.names(self.tiles.keys() - self.sunk - {self.start})
        paths = list(self.paths([self.start], self.sunk if self.role == "diver" else set()))
        shortest = min(map(len, paths), default=0)
        return self.names(path[-1] for path in paths if len(path) == shortest)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_lays_24_tiles_on_its_own_cells(layout):
    tiles = seen(rescapes.new_game("island", layout=layout, seed=1), "tiles")
    assert list(tiles) == [cell_name(cell) for cell in cells(layout)]
    assert sorted(tiles.values()) == sorted(TILES)


def test_not_even_the_diver_crosses_the_crater_of_the_volcano():
    tiles = {"c2": "watchtower", "c4": "observatory"}
    game = playing("diver", "watchtower", layout="volcano", tiles=tiles)
    assert offered(game, "p1 move") == {seen(game, "tiles")[cell] for cell in ("b2", "c1", "d2")}


@pytest.mark.parametrize("role", [role for role in ROLES if role != "navigator"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_reach_agrees_with_a_search_of_the_grid(layout, role):
    luck = random.Random(f"{layout} {role}")
    for _ in range(20 if role in ("diver", "explorer") else 5):
        grid = Grid(layout, role, luck)
        own_turn = grid.game(active="p2")
        assert offered(own_turn, "p2 move") == grid.moves(), own_turn
        assert offered(own_turn, "p2 shore_up") == grid.shore_ups(), own_turn
        assert offered(grid.game(), "p1 navigate p2") == grid.navigations(), own_turn

        grid.flooded.add(grid.start)
        game = grid.game(phase="flood")
        game.play(f"draw flood {grid.tiles[grid.start]}")
        assert offered(game, "p2 swim") == grid.swims(), game
        assert game.outcome == (None if grid.swims() else ((), "drowned")), game
