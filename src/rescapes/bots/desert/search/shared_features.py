"""What the features share: each part of a row notes here what the later ones need."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.bots.desert.search.hidden_tiles import HiddenTiles, part_cells, sand_over
from rescapes.bots.desert.search.routes import SEATS, Routes
from rescapes.bots.desert.search.schedule import Schedule
from rescapes.bots.desert.search.storm_odds import StormOdds, draws_left
from rescapes.core.primitives.bits import NONE, bit, count
from rescapes.games.desert.rules.board import Desert
from rescapes.games.desert.rules.components import PART_COUNT

KINDS: Final = 6  # Of equipment, and of roles.
_ACTION: Final = 0.1  # For the heuristic value, in log odds.
NEARNESS: Final = vec[float]([1.0, 0.8, 0.63, 0.48, 0.34, 0.22, 0.14, 0.08, 0.04, 0.02, 0.0])


@mypyc_attr(acyclic=True)
class SharedFeatures:
    def __init__(self) -> None:
        self.hidden_tiles = HiddenTiles()
        self.storm_odds = StormOdds()
        self.routes = Routes()
        self.order = vec[i64]([0] * SEATS)  # The seats, from the next to begin a turn.
        self.schedule = Schedule(self.routes, self.order)
        self.heuristic_value = 0.0
        self.actions: i64 = 0  # Left after the draw that is awaited in mid-turn.
        self.draws: i64 = 0
        self.level: i64 = 0
        self.turning: i64 = 0  # The cell being excavated, as a set.
        self.covered: i64 = 0  # The cells that nobody has begun to excavate.
        self.parts: i64 = 0
        self.well_odds = 0.0  # For the cell being excavated,
        self.dune_odds = 0.0  # and its odds of being any one of the dunes unseen.
        self.excavations = 0.0  # Expected before all that is needed is found.
        self.digging = 0.0  # The sand expected on those tiles.
        self.fetching = 0.0  # The actions that the parts will take.
        self.parts_to_come = 0.0
        self.gathering: i64 = 0  # The walks to the launch pad.
        self.longest_walk: i64 = 0
        self.last_arrival: i64 = 0  # In turns.
        self.on_pad: i64 = 0
        self.ending = 0.0  # From 0 to 1, as the time comes to gather.
        self.work = 0.0  # In actions.
        self.cards_to_go: i64 = 0  # The storm cards that so much work will cost.
        self.thirst = vec[float]([0.0] * 4)  # The worst odds of any pawn, by horizon.
        self.approach: i64 = 0  # The pawns' distances to their nearest jobs.
        self.in_reach: i64 = 0  # What some pawn could excavate in its next turn.
        self.trudging: i64 = 0  # The walks to the launch pad that no Jet Pack can spare.
        self.last_on_foot: i64 = 0  # In turns.
        self.best_drink: i64 = 0  # The most water that one oasis would give to those on it.

    def begin_search(self, desert: Desert) -> None:
        self.hidden_tiles.read(desert)
        self.storm_odds.forget()

    def read(self, desert: Desert, is_opening: bool) -> None:
        """A turn's opening is described as the end of the turn before, with no card to come."""
        self.storm_odds.read(desert)
        self.routes.read(desert)
        self._read_turn(desert, is_opening)
        self._read_excavations(desert)

    def _read_turn(self, desert: Desert, is_opening: bool) -> None:
        seat, self.draws, self.level = desert.active, i64(0), desert.storm_level()
        if not is_opening:
            seat, self.draws = desert.seat_after(seat), draws_left(desert)
        for place in range(desert.players):
            self.order[place] = seat
            seat = desert.seat_after(seat)
        self.actions = self.turning = self.approach = self.in_reach = 0
        self.trudging = self.last_on_foot = self.best_drink = 0
        self.well_odds = self.dune_odds = 0.0
        for horizon in range(i64(4)):
            self.thirst[horizon] = 0.0
        if desert.drawing != NONE:
            self.actions = desert.actions
        if desert.excavating != NONE:
            self.turning = bit(desert.excavating)
            self.well_odds = self.hidden_tiles.well_odds(desert.excavating)
            if self.turning & self.hidden_tiles.dunes:
                self.dune_odds = 1.0 / float(count(self.hidden_tiles.dunes))
        self.covered = ~(desert.excavated | self.turning)
        self.parts = part_cells(desert)
        self.heuristic_value = _ACTION * float(self.actions) - 0.13 * float(self.draws)

    def _read_excavations(self, desert: Desert) -> None:
        """The last of k cards among n comes at k (n + 1) / (k + 1), on average."""
        hidden_tiles = self.hidden_tiles
        dunes, known = hidden_tiles.dunes & self.covered, hidden_tiles.needed & self.covered
        self.excavations = float(count(known))
        self.digging = float(sand_over(desert, known))
        if dunes and hidden_tiles.hidden:
            size, hidden = float(count(dunes)), float(hidden_tiles.hidden)
            found = self.dune_odds * hidden
            share = (1.0 - found) * hidden / (hidden + 1.0) + found * (hidden - 1.0) / hidden
            self.excavations += share * (size + 1.0)
            self.digging += share * (size + 1.0) / size * float(sand_over(desert, dunes))

    def fetch(self, desert: Desert, seat: i64, cells: i64) -> i64:
        return self.routes.fetch(desert, seat, cells, self.covered)

    def read_work(self, desert: Desert) -> None:
        pad = self.hidden_tiles.pad
        self.gathering = self.longest_walk = self.last_arrival = self.on_pad = 0
        for place in range(desert.players):
            walk: i64 = 3
            if pad:
                walk = self.routes.walk(self.order[place], pad)
            self.gathering += walk
            self.longest_walk = max(self.longest_walk, walk)
            if walk:
                arrival = place + 1 + desert.players * ((walk - 1) >> 2)
                self.last_arrival = max(self.last_arrival, arrival)
            else:
                self.on_pad += 1
        before = 2.2 * self.excavations + 0.7 * self.digging + self.fetching
        self.ending = 1.0 / (1.0 + before * before * 0.02)
        spread = float(self.gathering - 3 * desert.players + sand_over(desert, pad))
        self.work = before + 3.0 * float(desert.players) + self.ending * spread
        self.heuristic_value -= 0.12 * self.work + 0.5 * float(PART_COUNT - count(desert.taken))
        turns = max(0.3 * (self.work - float(self.actions)), 0.0)
        self.cards_to_go = self.draws + i64(turns * (float(self.level) + 0.04 * turns))
