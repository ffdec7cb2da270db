"""Where the games of a batch or an environment begin."""

import os
from collections.abc import Mapping
from typing import Any

from rescapes import games
from rescapes.core.engine.state import State
from rescapes.core.errors import BadOptions, Problem
from rescapes.lab.errors import Mistake
from rescapes.play.replay import load_any


def start_of(game: str, options: Mapping[str, Any]) -> State:
    """At the set-up, or at the option `position`: a state, a position, or a file of either kind."""
    others = {name: value for name, value in options.items() if name != "position"}
    if (given := options.get("position")) is None:
        return games.new_state(game, **others)
    if others:
        raise BadOptions(Mistake.POSITION_AND_OPTIONS, field=next(iter(others)))
    if isinstance(given, str | os.PathLike):
        given = load_any(given).state
    state = given.copy() if isinstance(given, State) else games.from_position(given)
    if state.box is not games.box(game):
        raise BadOptions(Problem.CONTRADICTION, field="position", other="game")
    if state.outcome is not None:
        raise BadOptions(Problem.GAME_OVER)
    return state
