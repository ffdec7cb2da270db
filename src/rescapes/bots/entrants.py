"""The bots that can enter a batch or sit at the table: ours, and the user's own."""

import ast
import copy
import inspect
import pkgutil
import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from functools import partial, reduce
from pathlib import Path
from typing import Any, cast

from rescapes import bots
from rescapes.bots.base import Bot
from rescapes.bots.bot_files import module_of, one_line, place_of
from rescapes.bots.config import Level, config_for
from rescapes.bots.errors import BotMistake
from rescapes.core.engine.state import State
from rescapes.core.errors import BadOptions, quote, unknown_word
from rescapes.core.limits import MAX_MOVE
from rescapes.core.text.fields import Fields
from rescapes.play.dealer import Dealer, checked_seed
from rescapes.play.game import Game

# Given the state, the seats to play for (None for all) and the moves refused.
Chooser = Callable[[State, Collection[int] | None, Collection[int]], Any]


@dataclass(frozen=True)
class Entrant:
    """It carries its file's content, so that other machines need no copy."""

    name: str
    start: Callable[[str, int], Chooser]  # Given the game and a seed.
    content: bytes = b""
    is_own: bool = False

    @property
    def is_random(self) -> bool:
        return not self.is_own and self.name.partition(" ")[0] == "random"


def entrant(given: object, parameters: Mapping[str, Any] | None = None) -> Entrant:
    """From a name, `FILE.py:Class`, `module:Class`, `FILE.npz:level`, a class or an instance.

    A name may end in parameters, as in `mybot.py:Search(games=200)`, which `parameters` override.
    """
    if not isinstance(given, str):
        given = partial(cast(Any, given), **parameters) if parameters else given
        named = getattr(given, "func", given)
        name = getattr(named, "__name__", type(named).__name__)
        _check(name, given)
        return Entrant(name, partial(_start_own, given), is_own=True)
    text, written = split_parameters(given.strip())
    found = _named(text, written | dict(parameters or {}))
    listed = " ".join(f"{name}={value!r}" for name, value in written.items()).replace(",", "")
    return replace(found, name=f"{found.name}({listed})") if written else found


def split_parameters(text: str) -> tuple[str, dict[str, Any]]:
    """Only literals are read, so nothing is run."""
    if (
        not (call := re.fullmatch(r"(.*?\w)\s*(\([^()]*(?:\([^()]*\)[^()]*)*\))", text))
        or len(text) > MAX_MOVE
    ):
        return text, {}
    try:
        node = ast.parse(f"bot{call[2]}", mode="eval").body
        assert isinstance(node, ast.Call)
        if node.args or not all(each.arg for each in node.keywords):
            raise ValueError(text)
        return call[1], {str(each.arg): ast.literal_eval(each.value) for each in node.keywords}
    except (SyntaxError, ValueError):
        raise BadOptions(BotMistake.BAD_PARAMETERS, bot=quote(text)) from None


def _named(text: str, parameters: dict[str, Any]) -> Entrant:
    source, _, attribute = text.rpartition(":")
    if text.lower().endswith(".py"):
        raise BadOptions(BotMistake.NO_CLASS_GIVEN, file=text)
    if not source:
        level = _level(text)
        return Entrant(level, partial(_start_ours, level, parameters))
    path = Path(source).expanduser()
    name = f"{path.name}:{attribute}"
    if path.suffix.lower() == ".npz":
        content = path.read_bytes()
        return Entrant(
            name, partial(_start_trained, source, content, _level(attribute), parameters), content
        )
    if path.suffix.lower() == ".py":
        content = path.read_bytes()
        # As text, since a Windows path can't be unpickled on Linux, nor the reverse.
        file = path.resolve()
        find = partial(_from_file, str(file.parent), file.name, content, attribute)
    else:
        content, find = b"", partial(pkgutil.resolve_name, text)
    try:
        _check(name, maker := find())
        if parameters:
            inspect.signature(cast(Any, maker)).bind_partial(**parameters)
    except (Exception, SystemExit) as error:
        if isinstance(error, BadOptions) and not place_of(error):
            raise
        raise BadOptions(BotMistake.BOT_NOT_LOADED, bot=text, error=one_line(error)) from error
    return Entrant(name, partial(_start_found, find, parameters), content, is_own=True)


class _Entered:
    """An entrant as a bot. It starts once it knows the game."""

    def __init__(self, entered: Entrant, seed: int) -> None:
        self._entrant, self._seed = entered, seed
        self._choosers: dict[str, Chooser] = {}

    def choose(
        self, state: State, seats: Collection[int] | None = None, refused: Collection[int] = ()
    ) -> int | None:
        game = state.box.name
        if game not in self._choosers:
            self._choosers[game] = self._entrant.start(game, self._seed)
        move = self._choosers[game](state, seats, refused)
        return None if move is None else Game(state).check(move)


def bot(name: str, seed: int | None = None) -> Bot:
    """A bot by any name that the commands take. With a seed, it repeats its choices."""
    seed = None if seed is None else checked_seed(seed)
    if not (isinstance(name, str) and re.search(r"[:(]|\.py$", name)):
        return bots.one_of_ours(bots.bot_name(name), seed)
    return _Entered(entrant(name), Dealer(seed).seed)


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


def _start_ours(level: str, parameters: dict[str, Any], game: str, seed: int) -> Chooser:
    if not parameters:
        return bots.one_of_ours(level, seed).choose
    from rescapes.bots.planner import Planner  # NumPy is slow to import.

    return Planner(_tuned(game, level, parameters), seed).choose


def _tuned(game: str, level: str, parameters: dict[str, Any]) -> Level:
    given = Fields(parameters, BadOptions, "bot")
    if level == "random":
        given.refuse_the_rest()
    usual = config_for(game).levels[level]
    width, plans = (
        given.number("width", 1, 1000, usual.width),
        given.number("plans", 1, 64, usual.plans),
    )
    positions = given.number("positions", 0, 10**7, usual.positions)
    given.refuse_the_rest()
    return usual._replace(width=width, plans=plans, positions=positions)


def _start_trained(
    file: str, content: bytes, level: str, parameters: dict[str, Any], game: str, seed: int
) -> Chooser:
    from rescapes.bots.loading import checked_weights
    from rescapes.bots.planner import Planner  # NumPy is slow to import.

    if level == "random" or not config_for(game).levels[level].is_trained:
        raise BadOptions(BotMistake.NO_NETWORK, bot=level, game=game, file=file)
    return Planner(
        _tuned(game, level, parameters), seed, checked_weights(file, content, game)
    ).choose


def _start_found(
    find: Callable[[], object], parameters: dict[str, Any], game: str, seed: int
) -> Chooser:
    maker: Any = find()
    return _start_own(partial(maker, **parameters) if parameters else maker, game, seed)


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
