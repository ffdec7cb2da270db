"""A beam search through everything that can be done before the next draw."""

import math
from collections.abc import Callable, Collection
from typing import Final

from mypy_extensions import i64, mypyc_attr

from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.bots.search.heuristics import LOCAL_WORK, POINTLESS, WORTH_A_LOOK, Heuristics
from rescapes.core.engine.state import State
from rescapes.core.primitives.bits import NONE, has
from rescapes.core.primitives.moves import CONTINUE, END, Moves, is_closing, pack, seat_of
from rescapes.core.queries import win_share

BATCH: Final = 256
CERTAIN: Final = 40.0  # In log odds.
EVERYONE: Final = 0b11111
_DEEPEST: Final = 12
_OUTSIDERS: Final = 5  # So many times the beam still does local work.
# A search looks at no more positions than this for each place in its beam, give or take a level.
_POSITIONS_A_PLACE: Final = 250


@mypyc_attr(acyclic=True)
class Line:
    """Some moves from the root, and the state that they leave."""

    def __init__(self, state: State, before: "Line | None", move: i64, move_cost: float) -> None:
        self.state = state
        self.before = before
        self.move = move
        self.move_cost = move_cost
        self.is_open = False  # It stops by `end` or `continue`, and could go on instead.
        self.is_lost = False  # If it stops here, the game can no longer be won.
        self.value = 0.0  # The network's log odds of winning.
        self.score = 0.0  # The same, with a little of the heuristic value, less the moves' costs.
        self.hope = 0.0  # The score, with what going on may add to it.

    def stop(self) -> i64:
        return pack(CONTINUE if self.state.at_window else END, self.state.awaited)

    def moves(self) -> list[int]:
        found: list[int] = [self.stop()] if self.is_open else []
        line = self
        while line.before is not None:
            found.append(line.move)
            line = line.before
        return found[::-1]

    def played(self) -> State:
        state = self.state.copy()
        if self.is_open:
            state.apply(self.stop())
        return state


@mypyc_attr(acyclic=True)
class Search:
    def __init__(
        self,
        heuristics: Heuristics,
        buffer: FeatureBuffer,
        evaluate: Callable[[int], list[float]],
        is_team: bool,
    ) -> None:
        """`evaluate` gives the log odds of the buffer's first rows."""
        self.heuristics = heuristics
        self.buffer = buffer
        self.evaluate = evaluate
        self.is_team = is_team
        self.trust = 0.0  # In the heuristic value.
        self.seats: i64 = EVERYONE
        self.refused: Collection[int] = ()
        self.positions: i64 = 0  # Looked at, by all searches so far.
        self._turn: i64 = 0
        self._active: i64 = 0
        self._is_lost = False  # Already at the root.
        self._seen: set[int] = set()
        self._lines: list[Line] = []
        self._unevaluated: list[Line] = []
        self._moves: list[Moves] = []  # One list for each forced decision under way.

    def lines(self, root: State, width: i64) -> list[Line]:
        """The lines found, best first. A lone one at a window isn't even judged."""
        self.heuristics.begin_search(root)
        self._turn, self._active = root.turn, root.active
        self._is_lost = self._is_unwinnable(root, False)
        self._seen, self._lines = {self.heuristics.hash(root)}, []
        start = Line(root, None, NONE, 0.0)
        start.is_open = self.heuristics.may_stop(root)
        self._extend(start, WORTH_A_LOOK, 0)
        if root.at_window and not self._lines:
            return [start]
        level = self._lines[:]
        if start.is_open:
            self._add(start)
        self._evaluate()
        depth: i64 = 1
        while level and depth < _DEEPEST and len(self._lines) < width * _POSITIONS_A_PLACE:
            level = self._deepen(level, width)
            depth += 1
        self.positions += len(self._lines)
        self._lines.sort(key=_score, reverse=True)
        return self._lines

    def appraise(self, root: State, states: list[State]) -> list[float]:
        """The log odds of states that the draws after `root` may leave, with no search."""
        self._lines, self._is_lost = [], self._is_unwinnable(root, False)
        for state in states:
            self.heuristics.begin_search(root)
            self._add(Line(state, None, NONE, 0.0))
        self._evaluate()
        return [line.value for line in self._lines]

    def varied(self, lines: list[Line], width: i64, of_a_kind: i64) -> list[Line]:
        """Ranked lines, reordered so that the first `width` hold few with any one diversity key."""
        members: dict[int, int] = {}
        first: list[Line] = []
        others: list[Line] = []
        for line in lines:
            if len(first) < width:
                diversity_key: int = self.heuristics.diversity_key(line.state)
                members[diversity_key] = members.get(diversity_key, 0) + 1
                if members[diversity_key] <= of_a_kind:
                    first.append(line)
                    continue
            others.append(line)
        return first + others

    def _deepen(self, level: list[Line], width: i64) -> list[Line]:
        lines = [line for line in level if line.is_open]
        for line in lines:
            line.hope = line.score + self.heuristics.potential(line.state)
            if line.is_lost and not (self._is_lost or self._is_unwinnable(line.state, False)):
                line.hope += CERTAIN  # Only stopping here loses.
        lines.sort(key=_hope, reverse=True)
        known = len(self._lines)
        lines = self.varied(lines, width, 1 + width // 12)
        for line in lines[:width]:
            self._extend(line, WORTH_A_LOOK, 0)
        for line in lines[width : width * _OUTSIDERS]:
            self._extend(line, LOCAL_WORK, 0)
        self._evaluate()
        return self._lines[known:]

    def _extend(self, line: Line, least: i64, depth: i64) -> None:
        if depth == len(self._moves):
            self._moves.append(Moves())
        moves = self._moves[depth]
        self._list(line, least, moves)
        if not moves.size and not line.is_open:
            self._list(line, POINTLESS, moves)
        heuristics, state = self.heuristics, line.state
        for index in range(moves.size):
            move = moves.items[index]
            following = state.copy()
            following.apply(move)
            digest: int = heuristics.hash(following)
            if following.outcome is None and digest in self._seen:
                continue
            self._seen.add(digest)
            longer = Line(following, line, move, line.move_cost + heuristics.move_cost(state, move))
            if self._is_end(following):
                self._add(longer)
            elif heuristics.may_stop(following):
                longer.is_open = True
                self._add(longer)
            else:
                self._extend(longer, WORTH_A_LOOK, depth + 1)

    def _list(self, line: Line, least: i64, moves: Moves) -> None:
        """Our seats' moves, and those that one of our moves forces on another seat."""
        state, heuristics = line.state, self.heuristics
        moves.clear()
        state.list_moves(moves)
        heuristics.prepare(state)
        forced: i64 = NONE
        if not line.is_open:
            forced = state.awaited
        kept: i64 = 0
        for index in range(moves.size):
            move = moves.items[index]
            if (
                not is_closing(move)
                and heuristics.classify(state, move) >= least
                and (has(self.seats, seat_of(move)) or seat_of(move) == forced)
                and not (self.refused and move in self.refused)
            ):
                moves.items[kept] = move
                kept += 1
        moves.size = kept

    def _is_end(self, state: State) -> bool:
        return state.awaited == NONE or state.turn != self._turn or state.active != self._active

    def _is_unwinnable(self, state: State, is_stopping: bool) -> bool:
        is_under_way = state.outcome is None and state.turn != 0
        return is_under_way and self.heuristics.is_unwinnable(state, is_stopping)

    def _add(self, line: Line) -> None:
        self._lines.append(line)
        if line.state.outcome is not None:
            line.value = log_odds(win_share(line.state, self._active))
            line.score = line.value - line.move_cost
            if not self.is_team:
                # Lines that go on may be just as certain, so this needs its heuristic value too.
                row = self.buffer.next
                line.score += self.trust * self.heuristics.describe(line.state, self.buffer)
                self.buffer.next = row
            return
        line.is_lost = self._is_lost or self._is_unwinnable(line.state, line.is_open)
        line.score = self.trust * self.heuristics.describe(line.state, self.buffer) - line.move_cost
        self._unevaluated.append(line)
        if len(self._unevaluated) == BATCH:
            self._evaluate()

    def _evaluate(self) -> None:
        lines = self._unevaluated
        if not lines:
            return
        values = self.evaluate(len(lines))
        for index in range(len(lines)):
            line = lines[index]
            line.value = values[index]
            if not self.is_team:
                line.value = self.heuristics.bounded(line.state, line.value)
            line.score += line.value
            if line.is_lost:
                # Lost lines keep the network's order, so that a beaten bot still plays sensibly.
                line.value = -CERTAIN
                line.score -= CERTAIN
        self._unevaluated = []
        self.buffer.next = 0


def _score(line: Line) -> float:
    return line.score


def _hope(line: Line) -> float:
    return line.hope


def log_odds(chance: float) -> float:
    if 0.0 < chance < 1.0:
        return math.log(chance / (1.0 - chance))
    return CERTAIN if chance else -CERTAIN


def chance_of(value: float) -> float:
    return 1.0 / (1.0 + math.exp(-value))
