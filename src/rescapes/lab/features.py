"""What a learner may take from the bots: their features, and a reward for progress.

All of it is written by hand: no trained network has a part in it.
"""

from typing import Any

import numpy as np

from rescapes import games
from rescapes.bots.config import config_for
from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.bots.search.heuristics import POINTLESS
from rescapes.core.engine.state import State
from rescapes.core.errors import BadOptions
from rescapes.core.primitives.moves import is_closing
from rescapes.core.primitives.vocabulary import Names
from rescapes.core.queries import after, win_share
from rescapes.core.text.fields import Fields
from rescapes.lab.encoder import Misuse, Observation

_REWARDS = Names(["win", "shaped"])
_OBSERVATIONS = Names(["state", "features", "afterstates"])
_LARGEST_FEATURE = 10.0
_AFTERSTATES = 15
# The columns before a row's features: its action's number plus one, whether that ends the turn or
# a window, the game's result, and the heuristic value.
_HEAD = 4


class Features:
    """The features of a position, then its actions left."""

    def __init__(self, start: State) -> None:
        self._start, config = start, config_for(start.box.name)
        self._heuristics = config.heuristics()
        self._buffer = FeatureBuffer(config.width, 1)
        self._row = np.frombuffer(memoryview(self._buffer.cells))
        self.limits: Observation = np.full(config.width + 1, _LARGEST_FEATURE, np.float32)

    def observe(self, state: State) -> Observation:
        seen = np.zeros_like(self.limits)
        if state.outcome is None:
            self._heuristics.begin_search(state)
            self._describe(state, seen)
        return seen.clip(-_LARGEST_FEATURE, _LARGEST_FEATURE, out=seen)

    def progress(self, state: State) -> float:
        """From 0 to 1. A shaped reward adds its change to the usual one."""
        return self._heuristics.progress(state, 0)

    def _describe(self, state: State, row: Observation) -> float:
        """Returns the heuristic value."""
        self._buffer.next = 0
        value = self._heuristics.describe(state, self._buffer)
        row[:-1], row[-1] = self._row, getattr(state, "actions", 0)
        return value

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._start,)


class Afterstates(Features):
    """A row for the position, then one for what each of the most promising actions leaves."""

    def __init__(self, start: State) -> None:
        super().__init__(start)
        self._encoding = games.encoding(start)
        shape = 1 + _AFTERSTATES, _HEAD + len(self.limits)
        self.limits = np.full(shape, _LARGEST_FEATURE, np.float32)
        self.limits[:, 0] = self._encoding.actions

    def observe(self, state: State) -> Observation:
        if state.outcome is not None:
            return np.zeros_like(self.limits)
        heuristics = self._heuristics
        heuristics.begin_search(state)
        heuristics.prepare(state)
        moves = [
            move
            for move in state.legal_moves()
            if is_closing(move) or heuristics.classify(state, move) != POINTLESS
        ]
        rows = np.zeros((1 + max(len(moves), _AFTERSTATES), self.limits.shape[1]), np.float32)
        rows[0, 3] = self._describe(state, rows[0, _HEAD:])
        for row, move in zip(rows[1:], moves, strict=False):
            if is_closing(move):
                row[:], row[1] = rows[0], 1
            elif (following := after(state, move)).outcome is not None:
                row[:], row[2] = rows[0], 2 * win_share(following, state.awaited) - 1
            else:
                row[3] = self._describe(following, row[_HEAD:])
        rows.clip(-_LARGEST_FEATURE, _LARGEST_FEATURE, out=rows)
        rows[1 : 1 + len(moves), 0] = [1 + self._encoding.action(state, move) for move in moves]
        if len(moves) <= _AFTERSTATES:
            return rows
        ranked = np.lexsort((-rows[1:, 3], -rows[1:, 1], -rows[1:, 2]))
        return rows[[0, *(1 + ranked[:_AFTERSTATES])]]


def observer(options: dict[str, Any]) -> type[Features] | None:
    """Takes `observation` out of the options. None stands for the state's own encoding."""
    kinds = {"features": Features, "afterstates": Afterstates}
    return kinds.get(_choice(options, "observation", _OBSERVATIONS))


def is_shaped(game: str, options: dict[str, Any]) -> bool:
    """Takes `reward` out of the options."""
    shaped = _choice(options, "reward", _REWARDS) == "shaped"
    if shaped and not (box := games.box(game)).cooperative:
        raise BadOptions(Misuse.NO_PROGRESS, game=box.name)
    return shaped


def _choice(options: dict[str, Any], name: str, names: Names) -> str:
    return names.say(Fields({name: options.pop(name, None)}, BadOptions).word(name, names, 0))
