"""What a learner may take from the bots: their features, and a reward for progress."""

from typing import Any

import numpy as np

from rescapes import games
from rescapes.bots.config import config_for
from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.bots.search.gains import action_gains
from rescapes.core.engine.state import State
from rescapes.core.errors import BadOptions
from rescapes.core.primitives.vocabulary import Names
from rescapes.core.text.fields import Fields
from rescapes.lab.encoder import Observation

OBSERVATIONS = Names(["state", "features"])
REWARDS = Names(["win", "shaped"])
LARGEST_FEATURE = 10.0


class Features:
    """All of it is written by hand: no trained network has a part in it."""

    def __init__(self, start: State) -> None:
        config = config_for(start.box.name)
        self._encoding, self._heuristics = games.encoding(start), config.heuristics()
        self._buffer = FeatureBuffer(config.width, 1)
        self._row = np.frombuffer(memoryview(self._buffer.cells))
        self.size = config.width + 1 + self._encoding.actions

    def observe(self, state: State) -> Observation:
        """The features, the actions left, then what each action adds to the heuristic value."""
        seen = np.zeros(self.size, np.float32)
        if state.outcome is None:
            value, width = self.value(state), len(self._row)
            seen[:width], seen[width] = self._row, getattr(state, "actions", 0)
            gains = np.frombuffer(
                memoryview(
                    action_gains(self._heuristics, self._encoding, self._buffer, state, value)
                )
            )
            seen[width + 1 :] = gains
        return seen.clip(-LARGEST_FEATURE, LARGEST_FEATURE)

    def value(self, state: State) -> float:
        self._heuristics.begin_search(state)
        self._buffer.next = 0
        return self._heuristics.describe(state, self._buffer)

    def progress(self, state: State) -> float:
        """From 0 to 1. A shaped reward adds its change to the usual one."""
        return self._heuristics.progress(state, 0)


def choice(options: dict[str, Any], name: str, names: Names) -> str:
    """Takes it out of the options."""
    return names.say(Fields({name: options.pop(name, None)}, BadOptions).word(name, names, 0))
