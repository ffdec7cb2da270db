"""How many actions each pawn needs to get somewhere, digging its way if it must."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.core.primitives.bits import bit, but_lowest, lowest
from rescapes.games.desert.rules.board import Desert
from rescapes.games.desert.rules.components import ARCHEOLOGIST, CLIMBER, EXPLORER
from rescapes.games.desert.rules.grid import CELL_COUNT, SIDE

FAR: Final = 10  # Stands for any greater number of actions.
SEATS: Final = 5

_BUT_FIRST_COLUMN: Final = 0b11110_11110_11110_11110_11110
_BUT_LAST_COLUMN: Final = 0b01111_01111_01111_01111_01111
_STEPS: Final = vec[i64](
    [
        abs(one // SIDE - other // SIDE) + abs(one % SIDE - other % SIDE)
        for one in range(CELL_COUNT)
        for other in range(CELL_COUNT)
    ]
)


def steps_between(one: i64, other: i64) -> i64:
    return _STEPS[one * CELL_COUNT + other]


def digs(role: i64, sand: i64) -> i64:
    if role == ARCHEOLOGIST:
        return (sand + 1) >> 1
    return sand


@mypyc_attr(acyclic=True)
class Routes:
    """An estimate that spreads over all cells at once. Sand over four deep counts as four."""

    def __init__(self) -> None:
        # By seat and number of actions, the cells where the pawn could stand,
        self._within = vec[i64]([0] * (SEATS * FAR))
        self._cleared = vec[i64]([0] * (SEATS * FAR))  # and have cleared of all sand too.
        self._known = vec[i64]([-1] * (2 * SEATS))  # What those were worked out from.
        self._two: i64 = 0  # The cells by depth of sand.
        self._three: i64 = 0
        self._four: i64 = 0

    def read(self, desert: Desert) -> None:
        self._two = self._three = self._four = 0
        cells = desert.blocked
        while cells:
            cell = lowest(cells)
            if desert.sand_on(cell) == 2:
                self._two |= bit(cell)
            elif desert.sand_on(cell) == 3:
                self._three |= bit(cell)
            else:
                self._four |= bit(cell)
            cells = but_lowest(cells)
        depths = (desert.sandy ^ self._two ^ self._four) | (self._three | self._four) << 25
        for seat in range(desert.players):
            here = desert.pawns[seat]
            sand, stuck = desert.sand_on(here), i64(0)
            if desert.is_buried(seat):
                stuck = digs(desert.roles[seat], sand - 1)
            ground = depths | desert.storm << 50 | desert.roles[seat] << 55
            pawn = desert.blocked | desert.tunnels << 25 | here << 50 | (stuck & 7) << 55
            pawn |= (sand & 7) << 58
            if ground != self._known[2 * seat] or pawn != self._known[2 * seat + 1]:
                self._known[2 * seat], self._known[2 * seat + 1] = ground, pawn
                self._spread(desert, seat, stuck)

    def within(self, seat: i64, actions: i64) -> i64:
        return self._within[seat * FAR + actions]

    def cleared(self, seat: i64, actions: i64) -> i64:
        return self._cleared[seat * FAR + actions]

    def walk(self, seat: i64, goals: i64) -> i64:
        """To the nearest of the goals."""
        return _first(self._within, seat * FAR, goals)

    def excavation(self, seat: i64, goals: i64) -> i64:
        """The actions that come before excavating one of the goals."""
        return _first(self._cleared, seat * FAR, goals)

    def fetch(self, desert: Desert, seat: i64, cells: i64, covered: i64) -> i64:
        """The actions that it takes to pick up a part from one of these cells."""
        bare = self.walk(seat, cells & ~covered & ~desert.blocked) + 1
        deep = self.excavation(seat, cells & ~covered & desert.blocked)
        hidden = self.excavation(seat, cells & covered) + 2
        return min(bare, min(max(deep, i64(2)), hidden))

    def _spread(self, desert: Desert, seat: i64, stuck: i64) -> None:
        role, here = desert.roles[seat], bit(desert.pawns[seat])
        tiles, tunnels = desert.with_tile(), desert.tunnels & ~desert.blocked
        # The cells by what it costs to enter them, and then to clear them.
        enter1, enter2, enter3, enter4 = tiles & ~desert.blocked, self._two, self._three, self._four
        clear1, clear2, clear3 = desert.sandy, i64(0), i64(0)
        if role == ARCHEOLOGIST:
            enter2, enter3, enter4 = self._two | self._three, self._four, i64(0)
            clear1 &= ~(self._two | self._four)
        elif role == CLIMBER:
            enter1 = tiles
            clear1, clear2, clear3 = clear1 & ~desert.blocked, self._two, self._three | self._four
        clear0 = ~(clear1 | clear2 | clear3)
        underfoot = digs(role, desert.sand_on(desert.pawns[seat]))
        within, cleared, first = self._within, self._cleared, seat * FAR
        # What was reached one, two and three actions earlier, and what lay beside it.
        now, ago1, ago2, ago3 = here, i64(0), i64(0), i64(0)
        beside1, beside2, beside3, beside4 = i64(0), i64(0), i64(0), i64(0)
        for actions in range(i64(FAR)):
            now |= beside1 & enter1 | beside2 & enter2 | beside3 & enter3 | beside4 & enter4
            done = (now & clear0 | ago1 & clear1 | ago2 & clear2 | ago3 & clear3) & ~here
            if actions >= underfoot:
                done |= here
            within[first + actions], cleared[first + actions] = now, done
            ago3, ago2, ago1 = ago2, ago1, now
            beside4, beside3, beside2 = beside3, beside2, beside1
            if actions >= stuck:
                row = now | now << 1 & _BUT_FIRST_COLUMN | now >> 1 & _BUT_LAST_COLUMN
                column = row if role == EXPLORER else now
                beside1 = row | column << 5 | column >> 5
                if now & tunnels:
                    beside1 |= tunnels


def _first(reached: vec[i64], first: i64, goals: i64) -> i64:
    if not reached[first + FAR - 1] & goals:
        return FAR
    actions: i64 = 0
    while not reached[first + actions] & goals:
        actions += 1
    return actions
