"""How far each pawn is from things, and which tiles hold the island together."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.core.primitives.bits import bit, but_lowest, count, has, lowest
from rescapes.games.island.rules import reach
from rescapes.games.island.rules.board import Island
from rescapes.games.island.rules.components import (
    FOOLS_LANDING,
    PILOT,
    SHRINES,
    TILE_COUNT,
    TREASURE_COUNT,
)

CUT_OFF: Final = 9  # Stands for the distance to what can't be reached.
_SEATS: Final = 4


@mypyc_attr(acyclic=True)
class Routes:
    """On the island as it was when the search began."""

    def __init__(self, island: Island) -> None:
        self._island = island  # A copy, whose pawns are moved to ask the rules.
        self._steps = vec[i64]([-1] * (_SEATS * TILE_COUNT))
        self._within = vec[i64]([0] * (_SEATS * TILE_COUNT * CUT_OFF))
        self.detour = vec[float]([0.0] * TILE_COUNT)  # To the treasures, were the tile to sink.
        self.hinge = vec[float]([0.0] * TILE_COUNT)  # Tiles that it alone joins to the landing.
        self.links: i64 = 0  # The tiles that matter in either way.
        self.mainland: i64 = 0
        self.neighbours = 0.0  # Of a standing tile, on average.
        self.walks: i64 = 0  # From the landing to the treasures still sought.
        self._walked: i64 = 0

    def reset(self, island: Island) -> None:
        self._island = island
        for place in range(_SEATS * TILE_COUNT):
            self._steps[place] = -1
            self._within[place * CUT_OFF] = 0
        standing = island.standing()
        self.mainland = self._walk(standing)
        walked, tiles = self._walked, self.mainland & ~bit(FOOLS_LANDING)
        self.links, self.walks, self.neighbours = 0, walked, 0.0
        share = 1.0 / float(count(standing) or 1)
        for tile in range(TILE_COUNT):
            self.detour[tile] = self.hinge[tile] = 0.0
            if has(standing, tile):
                self.neighbours += share * float(count(island.beside[tile] & standing))
            if has(tiles, tile):
                lost = count(self.mainland & ~self._walk(standing & ~bit(tile))) - 1
                self.hinge[tile] = float(lost) * 0.2
                self.detour[tile] = float(self._walked - walked) * 0.15
                if lost or self._walked > walked:
                    self.links |= bit(tile)

    def within(self, seat: i64, tile: i64, moves: i64) -> i64:
        """The tiles that the seat's pawn can reach from this one."""
        first = (seat * TILE_COUNT + tile) * CUT_OFF
        if not self._within[first]:
            self._spread(seat, tile, first)
        return self._within[first + moves]

    def distance(self, seat: i64, tile: i64, goals: i64) -> i64:
        for moves in range(CUT_OFF):
            if self.within(seat, tile, moves) & goals:
                return moves
        return CUT_OFF

    def _spread(self, seat: i64, tile: i64, first: i64) -> None:
        reached = edge = bit(tile)
        for moves in range(CUT_OFF):
            self._within[first + moves] = reached
            further = reached
            while edge:
                further |= self._step(seat, lowest(edge))
                edge = but_lowest(edge)
            edge, reached = further & ~reached, further

    def _step(self, seat: i64, tile: i64) -> i64:
        place, island = seat * TILE_COUNT + tile, self._island
        if island.roles[seat] == PILOT:
            return island.standing()
        if self._steps[place] < 0:
            island.pawns[seat] = tile
            self._steps[place] = reach.destinations(island, seat)
        return self._steps[place]

    def _walk(self, standing: i64) -> i64:
        """The tiles joined to the landing. Also sums the walks to the treasures still sought."""
        island = self._island
        reached = edge = bit(FOOLS_LANDING)
        self._walked = 0
        for _moves in range(CUT_OFF):
            for treasure in range(TREASURE_COUNT):
                if not (has(island.captured, treasure) or SHRINES[treasure] & reached):
                    self._walked += 1
            further = reached
            while edge:
                further |= island.beside[lowest(edge)] & standing
                edge = but_lowest(edge)
            edge, reached = further & ~reached, further
        return reached
