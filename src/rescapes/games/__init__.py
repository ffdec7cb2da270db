"""The games, each loaded when it is first asked for."""

import json
from importlib import import_module
from typing import Any

from rescapes.core.box import Box
from rescapes.core.errors import BadOptions, BadPosition, Problem, RescapesError
from rescapes.core.fields import Fields
from rescapes.core.spellings import Spellings
from rescapes.core.state import State
from rescapes.core.words import Names

GAMES = Names(["island", "desert", "pandemic", "atlantis"])
TITLES = Spellings.printed(__name__)


def box(name: object, error: type[RescapesError] = BadOptions) -> Box[Any]:
    if name is None:
        raise error(Problem.MISSING_FIELD, field="game")
    known = TITLES.name(error, "game", GAMES.numbers, name)
    found: Box[Any] = import_module(f"{__name__}.{known}").BOX
    return found


def components(game: str) -> dict[str, Any]:
    """What is printed on the board and the cards, as a JSON-ready dict of the caller's own."""
    printed: dict[str, Any] = json.loads(json.dumps(box(game).components))
    return printed


def new_state(game: str, /, **options: Any) -> State:
    """A game before the deal: its first moves are the draws of set-up."""
    state: State = box(game).new_state(options)
    return state


def from_position(position: dict[str, Any]) -> State:
    """The state that a position describes. Fields left out take their defaults."""
    state: State = box(Fields(position, BadPosition).get("game"), BadPosition).from_position(
        position
    )
    return state
