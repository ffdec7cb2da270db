"""All that the bots know of one game, gathered for the code that names no game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from random import Random
from typing import Any, NamedTuple

from rescapes.bots.errors import BotMistake
from rescapes.bots.search.heuristics import Heuristics
from rescapes.core.errors import Argument, BadOptions


class Part(NamedTuple):
    """Features that go through one encoder, `slots` times over."""

    name: str
    slots: int
    features: int
    codes: int  # What the encoder gives.


class Level(NamedTuple):
    width: int  # Of the beam.
    plans: int = 1  # How many are compared by looking ahead.
    positions: int = 0  # What that comparison may cost, in an even game.
    turns: int = 1  # How far it looks, for the last few plans.
    opinion: float = 1.5  # The network's own counts for so many futures. More where they are noisy.
    quick_width: int = 2  # Of the beam in the turns imagined.
    doubt: float = 0.5  # Plans further behind the best, in log odds, aren't compared.
    when: Callable[[Any], bool] | None = None  # The states worth a comparison, if not all.
    is_trained: bool = True  # Otherwise it plays by the heuristic value alone.


class Remark(NamedTuple):
    """What a bot says of its plan, for the browser to put into words."""

    code: str
    arguments: dict[str, Argument]


@dataclass(frozen=True)
class Recipe:
    """How `rescapes train` goes from nothing to a game's weights."""

    games: int
    width: int  # Of the beam.
    options: Callable[[Random], dict[str, Any]]
    td_lambda: float  # For each turn. Lower is less noisy, but slower.
    decay: float  # Of the weights. More keeps the network from learning games by heart.
    memory: int = 150  # In rounds of games. Old ones teach what a weaker player could hope for.
    credited_games: int = 25_000  # Until then, a lost game gets credit for its progress.
    trust: float = 0.06  # In the heuristic value, once trained. It breaks near ties sensibly.
    # Each turn's draws are compared with so many others, to take luck out of what is learnt.
    luck_samples: int = 0
    # After so many games, each turn also tries a plan that wasn't chosen, on the same draws.
    rivals_from: int | None = None


@dataclass(frozen=True)
class BotConfig:
    game: str
    heuristics: Callable[[], Heuristics]
    parts: Sequence[Part]
    levels: Mapping[str, Level]
    recipe: Recipe
    # Given a state and the plan's moves from it, which stop at or before the next draw.
    # The seat that makes the first move speaks, and only for itself.
    remark: Callable[[Any, Sequence[int]], Remark | None]

    @property
    def width(self) -> int:
        return sum(part.slots * part.features for part in self.parts)


@cache
def has_config(game: str) -> bool:
    return find_spec(f"rescapes.bots.{game}") is not None


def config_for(game: str) -> BotConfig:
    if not has_config(game):
        raise BadOptions(BotMistake.NO_NETWORK_YET, game=game)
    found: BotConfig = import_module(f"rescapes.bots.{game}").CONFIG
    return found
