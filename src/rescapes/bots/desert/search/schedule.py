"""Who fetches which part, and how many turns it then takes to gather on the launch pad."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.bots.desert.search.routes import SEATS, Routes, digs, steps_between
from rescapes.core.primitives.bits import NONE, bit, count, has
from rescapes.games.desert.rules.board import Desert
from rescapes.games.desert.rules.components import (
    CLIMBER,
    EQUIPMENT,
    JET_PACK,
    NAVIGATOR,
    NAVIGATOR_STEPS,
    THROTTLE_ACTIONS,
    TIME_THROTTLE,
)

_MOST_ROUNDS: Final = 3


@mypyc_attr(acyclic=True)
class Schedule:
    """A greedy estimate, as if the storm stood still. Lists are in the order of turns to come."""

    def __init__(self, routes: Routes, order: vec[i64]) -> None:
        self._routes = routes
        self._order = order
        self._chores = vec[i64]([0] * SEATS)  # In actions, before heading home.
        self._cells = vec[i64]([0] * SEATS)  # Where those end.
        self._walks = vec[i64]([0] * SEATS)  # From there to the pad.
        self._credits = vec[i64]([0] * SEATS)  # Actions over and above its turns'.
        self._players: i64 = 0
        self._actions: i64 = 0  # In a turn.
        self._navigator: i64 = NONE
        self.turns: i64 = 0
        self.actions: i64 = 0

    def read(self, desert: Desert, home: i64, covered: i64, actions_left: i64) -> None:
        self._players, self._navigator = desert.players, i64(NONE)
        self._actions = desert.rules.actions
        heap = max(min(desert.sand_on(home), i64(4)) - 1, i64(0))
        for place in range(desert.players):
            seat = self._order[place]
            role, cell = desert.roles[seat], desert.pawns[seat]
            walk = self._routes.walk(seat, bit(home))
            if walk and role != CLIMBER:
                walk = max(walk - digs(role, heap), i64(1))
            self._chores[place], self._cells[place], self._walks[place] = i64(0), cell, walk
            self._credits[place] = actions_left if seat == desert.active else i64(0)
            if desert.hands[seat] & EQUIPMENT.run[TIME_THROTTLE]:
                self._credits[place] += THROTTLE_ACTIONS
            if role == NAVIGATOR:
                self._navigator = place
        for cell in desert.parts:
            if cell != NONE:
                self._assign(desert, cell, home, covered)
        self._give_lifts(desert)
        self._prepare(desert, home, covered)
        self.turns = self.actions = 0
        for place in range(desert.players):
            self.actions += self._chores[place] + self._walks[place]
        while self.turns < _MOST_ROUNDS * desert.players and self.shortfall(self.turns):
            self.turns += 1

    def shortfall(self, turns: i64) -> i64:
        """The actions lacking to take off within so many turns."""
        lacking, guiding, spare = i64(0), i64(0), i64(0)
        for place in range(self._players):
            left = self._credits[place] - self._chores[place]
            left += self._actions * ((turns - place + self._players - 1) // self._players)
            steps = self._walks[place]
            if left < 0:
                lacking -= left
            else:
                steps -= left
            lacking += max(steps, i64(0))
            if place == self._navigator:
                spare = max(-steps, i64(0))
            else:
                guiding += max(steps, i64(0))
        return lacking - min(guiding, spare * NAVIGATOR_STEPS)

    def _assign(self, desert: Desert, cell: i64, home: i64, covered: i64) -> None:
        work = 1 + max(desert.sand_on(cell) - 1, i64(0))
        if has(covered, cell):
            work = 2 + desert.sand_on(cell)
        chosen, chore, soonest, back = i64(0), i64(0), i64(1 << 20), steps_between(cell, home)
        for place in range(desert.players):
            if self._chores[place]:
                cost = self._chores[place] + steps_between(self._cells[place], cell) + work
            else:
                cost = self._routes.fetch(desert, self._order[place], bit(cell), covered)
            total = max(cost + back - self._credits[place], i64(1))
            if (arrival := (place + desert.players * ((total - 1) >> 2)) * 64 + total) < soonest:
                chosen, chore, soonest = place, cost, arrival
        self._chores[chosen], self._cells[chosen], self._walks[chosen] = chore, cell, back

    def _give_lifts(self, desert: Desert) -> None:
        """A Jet Pack takes two pawns home, and the Climber one more than herself."""
        for place in range(desert.players):
            seat = self._order[place]
            lifts = count(desert.hands[seat] & EQUIPMENT.run[JET_PACK])
            if lifts:
                self._walks[place] = 0
            elif desert.roles[seat] == CLIMBER and self._walks[place]:
                lifts = 1
            for other in range(desert.players):
                is_beside = other != place and self._cells[other] == self._cells[place]
                if lifts and is_beside and self._walks[other]:
                    self._walks[other] = 0
                    lifts -= 1

    def _prepare(self, desert: Desert, home: i64, covered: i64) -> None:
        """The pad is cleared and excavated by whoever has least to do."""
        work = max(desert.sand_on(home) - 1, i64(0))
        if has(covered, home):
            work = desert.sand_on(home) + 1
        chosen, least = i64(0), i64(1 << 20)
        for place in range(desert.players):
            if (load := self._chores[place] + self._walks[place] - self._credits[place]) < least:
                chosen, least = place, load
        self._chores[chosen] += work
