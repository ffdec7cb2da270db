"""The bots that can enter a batch or sit at the table: ours, and the user's own."""

import copy
import inspect
import pkgutil
import unicodedata
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial, reduce
from pathlib import Path
from typing import Any

from rescapes import bots
from rescapes.bots.bot_files import module_of, one_line, place_of
from rescapes.bots.config import config_for
from rescapes.bots.errors import BotMistake
from rescapes.core.engine.state import State
from rescapes.core.errors import BadOptions, unknown_word

# Given the state, the seats to play for (None for all) and the moves refused.
Chooser = Callable[[State, Collection[int] | None, Collection[int]], Any]


@dataclass(frozen=True)
class Entrant:
    """It carries its file's content, so that other machines need no copy."""

    name: str
    start: Callable[[str, int], Chooser]  # Given the game and a seed.
    content: bytes = b""
    is_own: bool = False


def entrant(given: object) -> Entrant:
    """From a name, `FILE.py:Class`, `module:Class`, `FILE.npz:level`, a class or an instance."""
    if not isinstance(given, str):
        named = getattr(given, "func", given)
        name = getattr(named, "__name__", type(named).__name__)
        _check(name, given)
        return Entrant(name, partial(_start_own, given), is_own=True)
    source, _, attribute = (text := given.strip()).rpartition(":")
    if text.lower().endswith(".py"):
        raise BadOptions(BotMistake.NO_CLASS_GIVEN, file=text)
    if not source:
        level = _level(text)
        return Entrant(level, partial(_start_ours, level))
    path = Path(source).expanduser()
    name = f"{path.name}:{attribute}"
    if path.suffix.lower() == ".npz":
        content = path.read_bytes()
        return Entrant(name, partial(_start_trained, source, content, _level(attribute)), content)
    if path.suffix.lower() == ".py":
        content = path.read_bytes()
        # As text, since a Windows path can't be unpickled on Linux, nor the reverse.
        file = path.resolve()
        find = partial(_from_file, str(file.parent), file.name, content, attribute)
    else:
        content, find = b"", partial(pkgutil.resolve_name, text)
    try:
        _check(name, find())
    except (Exception, SystemExit) as error:
        if isinstance(error, BadOptions) and not place_of(error):
            raise
        raise BadOptions(BotMistake.BOT_NOT_LOADED, bot=text, error=one_line(error)) from error
    return Entrant(name, partial(_start_found, find), content, is_own=True)


def own_seed(seed: int) -> int:
    """What a user's bot is given: small enough for any library, `RandomState` included."""
    return seed % 2**32


def _level(word: str) -> str:
    return bots.bot_name(word)


def _check(name: str, maker: object) -> None:
    is_factory = callable(maker) and not inspect.isclass(maker)
    if not is_factory and not callable(getattr(maker, "choose", None)):
        raise BadOptions(BotMistake.NOT_A_BOT, bot=name)


def _from_file(folder: str, file: str, content: bytes, attribute: str) -> object:
    module = module_of(Path(folder, file), content)
    attribute = unicodedata.normalize("NFKC", attribute)  # As Python reads the names in a file.
    if (first := attribute.partition(".")[0]) not in vars(module):
        raise unknown_word(BadOptions, f"the classes of {file}", first, vars(module))
    return reduce(getattr, attribute.split("."), module)


def _start_ours(level: str, _game: str, seed: int) -> Chooser:
    return bots.bot(level, seed).choose


def _start_trained(file: str, content: bytes, level: str, game: str, seed: int) -> Chooser:
    from rescapes.bots.loading import checked_weights
    from rescapes.bots.planner import Planner  # NumPy is slow to import.

    if level == "random" or not config_for(game).levels[level].is_trained:
        raise BadOptions(BotMistake.NO_NETWORK, bot=level, game=game, file=file)
    return Planner(level, seed, checked_weights(file, content, game)).choose


def _start_found(find: Callable[[], object], game: str, seed: int) -> Chooser:
    return _start_own(find(), game, seed)


def _start_own(maker: Any, _game: str, seed: int) -> Chooser:
    """Each game has a new bot, so that none depends on which were played before."""
    if hasattr(maker, "choose") and not inspect.isclass(maker):
        choose = copy.deepcopy(maker).choose
    else:
        choose = maker(**{"seed": own_seed(seed)} if "seed" in _parameters(maker) else {}).choose
    return partial(_ask_own, choose, {"seats", "refused"} & _parameters(choose))


def _ask_own(
    choose: Callable[..., Any],
    wanted: set[str],
    state: State,
    seats: Collection[int] | None,
    refused: Collection[int],
) -> Any:
    given = {"seats": seats, "refused": refused}
    # The bot may try moves on the state that it gets.
    return choose(state.copy(), **{name: given[name] for name in wanted})


def _parameters(function: Callable[..., object]) -> set[str]:
    return set(inspect.signature(function).parameters)
