"""Importing this registers each game with OpenSpiel, as `rescapes_island` and so on."""

import json
import os
from collections.abc import Mapping
from functools import partialmethod
from typing import Any

import numpy as np

from rescapes.core.engine.state import State
from rescapes.core.errors import IllegalMove, RescapesError
from rescapes.core.extras import needing
from rescapes.core.positions.house import house_typed
from rescapes.core.primitives.moves import second_of
from rescapes.core.queries import win_share
from rescapes.games import GAMES, box, new_state
from rescapes.lab.encoder import Encoder, Misuse
from rescapes.play.game import Game

with needing("openspiel"):
    import pyspiel
    from open_spiel.python.observation import IIGObserverForPublicInfoGame

__all__: list[str] = []

_CHANCE = int(pyspiel.PlayerId.CHANCE)
_TERMINAL = int(pyspiel.PlayerId.TERMINAL)


class _Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, name: str, parameters: Mapping[str, Any]) -> None:
        self._name = name
        self._start = start = new_state(name, **_options(name, parameters))
        self.encoder = Encoder(start)
        info = pyspiel.GameInfo(
            num_distinct_actions=self.encoder.actions,
            max_chance_outcomes=self.encoder.outcomes,
            num_players=start.players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=None if start.box.cooperative else 1.0,
            max_game_length=self.encoder.longest,
        )
        super().__init__(_game_type(name), info, dict(parameters))

    def new_initial_state(self) -> "_State":
        return _State(self, self._start.copy())

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        # Asked for no particular type, OpenSpiel's C++ passes the parameters first.
        if not isinstance(iig_obs_type, pyspiel.IIGObservationType):
            return _Observer(self.encoder)
        if iig_obs_type.public_info and not iig_obs_type.perfect_recall:
            return _Observer(self.encoder)
        return IIGObserverForPublicInfoGame(iig_obs_type, params)

    def __reduce__(self) -> tuple[Any, ...]:
        return _Game, (self._name, self.get_parameters())


class _State(pyspiel.State):  # type: ignore[misc]
    """At a draw, an action is the card's number in its deck."""

    def __init__(self, game: _Game, state: State) -> None:
        super().__init__(game)
        self.state = state

    def current_player(self) -> int:
        if self.state.outcome is not None:
            return _TERMINAL
        return _CHANCE if self.state.is_chance else self.state.awaited

    def is_terminal(self) -> bool:
        return self.state.outcome is not None

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return sorted((second_of(move), odds) for move, odds in self.state.chances())

    def returns(self) -> list[float]:
        return [win_share(self.state, seat) for seat in range(self.state.players)]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the game so far as a record."""
        game = Game(self.get_game().new_initial_state().state)
        for action in self.history():
            game.apply(self._move(game.state, action))
        game.save(path)

    def _legal_actions(self, player: int) -> list[int]:
        actions: list[int] = self.get_game().encoder.mask(self.state).nonzero()[0].tolist()
        return actions

    def _apply_action(self, action: int) -> None:
        self.state.apply(self._move(self.state, action))

    def _action_to_string(self, player: int, action: int) -> str:
        try:
            return self.state.text(self._move(self.state, action))
        except IllegalMove:
            return f"action {action}"

    def _move(self, state: State, action: int) -> int:
        if not state.is_chance:
            move: int = self.get_game().encoder.move(state, action)
            return move
        for move, _ in state.chances():
            if second_of(move) == action:
                return move
        raise IllegalMove(Misuse.ILLEGAL_ACTION, action=action)

    def __str__(self) -> str:
        return str(self.state)


class _Observer:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self.tensor = np.zeros(encoder.size, np.float32)
        self.dict = encoder.split(self.tensor)

    def set_from(self, state: _State, player: int) -> None:
        self.tensor[:] = self._encoder.observe(state.state, player)

    def string_from(self, state: _State, player: int) -> str:
        return json.dumps(state.state.position())


def _parameters(name: str) -> dict[str, Any]:
    """The options' defaults. OpenSpiel has no lists or mappings, so those are strings."""
    defaults = box(name).write_options(new_state(name))
    usual = {key: values[0] for key, values in box(name).options.items()}
    written = {key: "" if isinstance(each, list | dict) else each for key, each in defaults.items()}
    return usual | written | {"first": "", "house": ""}


def _options(name: str, parameters: Mapping[str, Any]) -> dict[str, Any]:
    """A list is written `pilot diver`, and a mapping `hill.shark:5 hill.boat:7` or `actions:5`."""
    options = {key: value for key, value in parameters.items() if value != ""}
    if "house" in options:
        options["house"] = house_typed(options["house"])
    for key, default in box(name).write_options(new_state(name)).items():
        if isinstance(default, list | dict) and isinstance(text := options.get(key), str):
            options[key] = text.split() if isinstance(default, list) else _mapping(text)
    return options


def _mapping(text: str) -> dict[str, dict[str, Any]]:
    mapping: dict[str, dict[str, Any]] = {}
    for entry in text.split():
        path, _, value = entry.partition(":")
        outer, _, inner = path.partition(".")
        mapping.setdefault(outer, {})[inner] = int(value) if value.isdecimal() else value
    return mapping


def _game_type(name: str) -> Any:
    kind, game = pyspiel.GameType, box(name)
    return kind(
        short_name=f"rescapes_{name}",
        long_name=f"Rescapes {name.title()}",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.PERFECT_INFORMATION,
        utility=kind.Utility.IDENTICAL if game.cooperative else kind.Utility.CONSTANT_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=game.seats[-1],
        min_num_players=game.seats[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(name),
    )


# These two release the GIL, and then copy a Python game's state without taking it back, which
# crashes the interpreter. The base class's `step` runs the same search with the GIL held.
_native_step, _native_search = pyspiel.MCTSBot.step, pyspiel.MCTSBot.mcts_search


def _step(bot: Any, state: Any) -> Any:
    return (pyspiel.Bot.step if _is_ours(state) else _native_step)(bot, state)


def _search(bot: Any, state: Any) -> Any:
    if _is_ours(state):
        raise RescapesError(Misuse.SEARCH_WOULD_CRASH)
    return _native_search(bot, state)


def _is_ours(state: Any) -> bool:
    """Even inside one of OpenSpiel's transforms, such as `misere`."""
    return isinstance(state, pyspiel.State) and "rescapes_" in str(state.get_game())


pyspiel.MCTSBot.step, pyspiel.MCTSBot.mcts_search = _step, _search

for _name in GAMES.names:
    # OpenSpiel lets go of these after Python has shut down, which only a class survives.
    _maker = type(_name.title(), (_Game,), {"__init__": partialmethod(_Game.__init__, _name)})
    pyspiel.register_game(_game_type(_name), _maker)
