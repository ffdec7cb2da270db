"""The games, each loaded when it is first asked for."""

import json
import os
from functools import cache
from importlib import import_module
from typing import Any

from rescapes.core.box import Box
from rescapes.core.engine.encoding import Encoding
from rescapes.core.engine.state import State
from rescapes.core.errors import BadOptions, BadPosition, Problem, RescapesError
from rescapes.core.primitives.vocabulary import Names
from rescapes.core.text.fields import Fields
from rescapes.core.text.spellings import Spellings
from rescapes.core.ui.game_ui import GameUI
from rescapes.games import added

GAMES = Names(["island", "desert", "pandemic", "atlantis"])
TITLES = Spellings.printed(__name__)


def box(name: object, error: type[RescapesError] = BadOptions) -> Box[Any]:
    if name is None:
        raise error(Problem.MISSING_FIELD, field="game")
    if isinstance(name, str) and name not in GAMES.numbers and name in (files := added.files()):
        return added.box_in(files[name])
    known = TITLES.name(error, "game", GAMES.numbers, name)
    found: Box[Any] = import_module(f"{__name__}.{known}").BOX
    return found


def add_game(file: str | os.PathLike[str]) -> str:
    """Runs a file that defines a `SmallGame`, and returns the name that the game then has."""
    return added.add(file, GAMES.names)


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


def ui(state: State) -> GameUI:
    return ui_of(state.box.name)


@cache
def ui_of(game: str) -> GameUI:
    found: GameUI = import_module(f"{__name__}.{game}.ui").UI
    return found


def scene(state: State) -> dict[str, Any]:
    """All that the board shows: the position, and what follows from it."""
    return {**state.position(), **facts(state)}


def facts(state: State) -> dict[str, Any]:
    return {"rules": state.house_rules().numbers, **ui(state).guide.facts(state)}


def encoding(start: State) -> Encoding:
    """Actions and observations for the games that begin at `start`."""
    if start.box.name in added.files():
        raise BadOptions(added.Unfit.NO_ENCODING, game=start.box.name)
    found: Encoding = import_module(f"{__name__}.{start.box.name}.encoding").ENCODING(start)
    return found
