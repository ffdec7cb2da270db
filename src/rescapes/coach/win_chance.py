"""Puts the expert's opinions on the scale of a true chance of winning."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from rescapes.bots.config import Level
from rescapes.bots.loading import one_thread
from rescapes.bots.lookahead import turns_on
from rescapes.bots.planner import Planner
from rescapes.bots.search.beam import CERTAIN, Line, chance_of, log_odds
from rescapes.bots.search.rollouts import Dice
from rescapes.coach.calibration import curve
from rescapes.coach.survival import survival
from rescapes.core.engine.state import State
from rescapes.core.primitives.bits import NONE
from rescapes.core.primitives.moves import CONTINUE, END, verb_of
from rescapes.core.queries import after, win_share
from rescapes.core.unwinnable import why_unwinnable

_WIDTH = 20
_QUICK_WIDTH = 2
_HASTY = Level(width=8)
_SURVIVAL_FUTURES = 600
_HASTY_SURVIVAL_FUTURES = 60
# The network's own opinion of a plan counts for this many futures.
_OPINION = 4
_DOUBT = 0.1  # In log odds.


class Rated(NamedTuple):
    moves: list[int]
    win_chance: float


class _Prospect(NamedTuple):
    survival: float  # To the end of this turn.
    chance: float


class WinChance:
    """Chances are the team's or, among rivals, those of the seat whose turn it is."""

    def __init__(self, game: str, is_hasty: bool = False) -> None:
        self._is_hasty = is_hasty
        self._expert = Planner(_HASTY if is_hasty else "expert", seed=0)
        self._search = self._expert.search_for(game)

    def opinion(self, state: State) -> float:
        """The network's log odds, before calibration, if the best line is played."""
        with one_thread():
            return self._line(state, self._search.lines(state, _WIDTH)[0].moves()).value

    def calibrated(self, state: State, opinion: float) -> float:
        slope, shift = curve(state)
        return _chance(opinion) if abs(opinion) >= CERTAIN else chance_of(slope * opinion + shift)

    def ideas(self, state: State, count: int) -> list[list[int]]:
        """The expert's plan, then the best of those that are really different."""
        lines = self._search.varied(self._expert.ranked(state), count, 1)
        return [line.moves() for line in lines[:count]]

    def rate(self, state: State, plans: Sequence[list[int]], futures: int) -> list[Rated]:
        """The plans, best first. The first one given keeps its place unless clearly beaten."""
        with one_thread():
            prospects = [self._prospect(state, self._line(state, plan), futures) for plan in plans]
        values = [log_odds(prospect.chance) for prospect in prospects]
        values = [
            value if value > values[0] + _DOUBT else min(value, values[0]) for value in values
        ]
        best = max(values)
        is_worth_a_search = abs(best) < CERTAIN and not self._is_hasty
        if is_worth_a_search and abs(opinion := self.opinion(state)) < CERTAIN:
            # The best has the state's own chance, which is what was calibrated, if it can be true.
            own = self.calibrated(state, opinion)
            if own <= prospects[values.index(best)].survival:
                lift = log_odds(own) - best
                values = [value + lift if value > -CERTAIN else value for value in values]
        rated = [
            Rated(moves, min(_chance(value), prospect.survival))
            for moves, value, prospect in zip(plans, values, prospects, strict=True)
        ]
        return sorted(rated, key=lambda each: -each.win_chance)

    def _line(self, root: State, moves: list[int]) -> Line:
        """The moves as the search would have left them, with the network's opinion."""
        is_open = verb_of(moves[-1]) in (END, CONTINUE)
        line = Line(reduce(after, moves[: len(moves) - is_open], root.copy()), None, NONE, 0.0)
        line.is_open = is_open
        if (end := line.played()).outcome is not None:
            line.value = log_odds(win_share(end, root.active))
        elif why_unwinnable(root, root.active) or why_unwinnable(end, root.active):
            line.value = -CERTAIN
        else:
            (line.value,) = self._search.appraise(root, [line.state])
        return line

    def _prospect(self, root: State, line: Line, futures: int) -> _Prospect:
        """Every plan meets the same futures. A round of rivals' turns is too noisy to help.

        A defeat this turn is counted apart: a few futures would miss a small risk of it, and
        calibration, which makes up for the network's caution, would shrink it.
        """
        if not self._search.is_team or abs(line.value) >= CERTAIN:
            return _Prospect(1.0, self.calibrated(root, line.value))
        search, lines = self._search, self._quick_lines
        sample = _HASTY_SURVIVAL_FUTURES if self._is_hasty else _SURVIVAL_FUTURES
        survives = survival(search, line, root.turn, lines, sample)
        opinion = chance_of(line.value)
        if opinion < survives:  # Otherwise the network hasn't seen the risk.
            opinion /= survives
        ends = (turns_on(search, root, line, Dice(future), 1, lines) for future in range(futures))
        if chances := [chance for chance in ends if chance]:
            # However well the network thinks of a plan, it can't win where no way is left.
            winnable = sum(chance > chance_of(-CERTAIN) for chance in chances) / len(chances)
            opinion = min(opinion, winnable or 0.01 * opinion)
        value = log_odds((sum(chances) + _OPINION * opinion) / (len(chances) + _OPINION))
        return _Prospect(survives, survives * self.calibrated(root, value))

    def _quick_lines(self, state: State) -> list[Line]:
        """Narrow even when a win is near: a hint's futures have no limit on their positions."""
        return self._search.lines(state, _QUICK_WIDTH)


def _chance(value: float) -> float:
    return float(value > 0) if abs(value) >= CERTAIN else chance_of(value)
