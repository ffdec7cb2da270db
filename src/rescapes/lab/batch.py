"""Which games a batch holds, and in what order."""

import codecs
import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations, product
from typing import Any, NamedTuple

from rescapes import games
from rescapes.bots.entrants import Entrant, entrant
from rescapes.core.box import Box
from rescapes.core.engine.state import State
from rescapes.core.errors import BadOptions, quote
from rescapes.core.positions.house import BY_CHANCE
from rescapes.core.primitives.bits import each
from rescapes.core.primitives.vocabulary import SEATS, Names
from rescapes.core.text.fields import Fields, known_name
from rescapes.lab.errors import Mistake
from rescapes.lab.starts import start_of
from rescapes.play.dealer import checked_seed

MAX_GAMES = 10**12
ALL, WON, LOST = "all", "won", "lost"
# Before the name of a house rule that is swept, and of a parameter of the first bot.
HOUSE, PARAMETER = "house.", "bot."
TEAMS = "teams"

Values = Iterable[Any] | None
Sweep = Mapping[str, Values] | Iterable[str | tuple[str, Values]]


class Setting(NamedTuple):
    label: str
    mix: list[dict[str, Any]]  # Options, taken in turn.


class Match(NamedTuple):
    number: int  # Of the deal.
    setting: str
    options: dict[str, Any]
    lineup: list[Entrant]  # The one measured comes first, and the last fills the seats left.
    first_seat: int


@dataclass(frozen=True)
class Batch:
    """Deal by deal, so that however early it stops, each setting and bot has had the same."""

    game: str
    deals: int
    seed: int
    settings: Sequence[Setting]
    lineups: Sequence[list[Entrant]]
    keep: frozenset[str | int]
    timed: bool
    mark: str  # Differs between batches whose rows could.
    luck: bool = False
    position: dict[str, Any] | None = None
    # By setting, the first bot with the parameters swept.
    tuned: Mapping[str, Entrant] = field(default_factory=dict)

    def __len__(self) -> int:
        return self.deals * len(self.settings) * len(self.lineups)

    @cached_property
    def box(self) -> Box[Any]:
        return games.box(self.game)

    def start(self, match: Match) -> State:
        """Not to be changed: it is made once for each set of options."""
        key = match.setting, match.options["players"]
        if key not in self._starts:
            given = self.position
            self._starts[key] = (
                self.box.from_position(given) if given else self.box.new_state(match.options)
            )
        return self._starts[key]

    @cached_property
    def _starts(self) -> dict[tuple[str, int], State]:
        return {}

    @cached_property
    def options(self) -> list[str]:
        """Those that have a column. Some get one only if a setting gives them an unusual value."""
        given = {name for _, mix in self.settings for options in mix for name in options}
        names = ("players", *games.box(self.game).options, "first", "house")
        return [name for name in names if name in given]

    def rows_of(self, number: int) -> range:
        """One deal's, in each setting and for each bot compared."""
        _check_number(number, self.deals)
        count = len(self) // self.deals
        return range(number * count, (number + 1) * count)

    def __getitem__(self, index: int) -> Match:
        rest, lineup = divmod(index, len(self.lineups))
        number, setting = divmod(rest, len(self.settings))
        label, mix = self.settings[setting]
        turn, choice = divmod(number, len(mix))
        rotates = len(self.lineups[lineup]) > 1 and not self.box.cooperative
        first_seat = turn % mix[choice]["players"] if rotates else 0
        bots = self.lineups[lineup]
        if not lineup and label in self.tuned:
            bots = [self.tuned[label], *bots[1:]]
        return Match(number, label, mix[choice], bots, first_seat)


def plan(
    game: str,
    bot: object,
    deals: int,
    seed: int,
    compare: object,
    sweep: Sweep,
    keep: Iterable[str | int],
    timed: bool,
    options: Mapping[str, Any],
    luck: bool = False,
) -> Batch:
    box, seed, position = games.box(game), checked_seed(seed), None
    if options.get("position") is not None:
        start = start_of(game, options)
        position, options = start.position(), box.write_options(start)
    options = {name: value for name, value in options.items() if name != "position"}
    if luck and not box.cooperative:
        raise BadOptions(Mistake.LUCK_AMONG_RIVALS)
    deals = Fields({"games": deals}, BadOptions).number("games", 1, MAX_GAMES, 1)
    lineups = _lineups(box, bot, compare)
    swept = _swept(box, sweep, options)
    if position and (fixed := [name for name in swept if not name.startswith(PARAMETER)]):
        raise BadOptions(Mistake.POSITION_AND_OPTIONS, field=fixed[0])
    choices = [dict(zip(swept, values, strict=True)) for values in product(*swept.values())]
    settings = [_setting(box, options, chosen, len(lineups[0])) for chosen in choices]
    _check_distinct(settings)
    tuned = {
        setting.label: entrant(_several("bot", bot)[0], parameters)
        for setting, chosen in zip(settings, choices, strict=True)
        if (parameters := _under(PARAMETER, chosen))
    }
    for ours in (found for found in tuned.values() if not found.is_own):
        ours.start(box.name, 0)
    bots = [(each.name, _as_typed(each.content)) for lineup in lineups for each in lineup]
    # Stored results have marks made from labels that name only the roles given.
    marked = [Setting(label.replace(f"{BY_CHANCE}+", ""), mix) for label, mix in settings]
    essence = (
        box.name,
        box.rules_version,
        seed,
        marked,
        bots,
        timed,
        *filter(None, [luck, position]),
    )
    mark = "b" + hashlib.sha256(repr(essence).encode()).hexdigest()[:7]
    return Batch(
        box.name,
        deals,
        seed,
        settings,
        lineups,
        _kept(box, keep, deals),
        timed,
        mark,
        luck,
        position,
        tuned,
    )


def _check_distinct(settings: Iterable[Setting]) -> None:
    for label, count in Counter(setting.label for setting in settings).items():
        if count > 1:
            raise BadOptions(Mistake.SAME_SETTING, setting=label)


def _check_number(number: int, deals: int) -> None:
    if number >= deals:
        raise BadOptions(Mistake.NO_SUCH_GAME, number=quote(number), last=deals - 1)


def _as_typed(source: bytes) -> bytes:
    """Without what an editor may change in saving a bot's file."""
    lines = source.removeprefix(codecs.BOM_UTF8).splitlines()
    return b"\n".join(filter(None, map(bytes.rstrip, lines)))


def _lineups(box: Box[Any], bot: object, compare: object) -> list[list[Entrant]]:
    first, *others = lineup = [entrant(given) for given in _several("bot", bot)]
    lineups = [lineup]
    if compare is not None:
        if not others and not box.cooperative:
            raise BadOptions(Mistake.NO_RIVALS_GIVEN)
        second = entrant(compare)
        if second.name == first.name:
            second = replace(second, name=f"{second.name} (2)")
        lineups.append([second, *others])
    for given in [*lineup, lineups[-1][0]]:
        if not given.is_own:
            given.start(box.name, 0)  # Another game's weights are refused now.
    return lineups


def _swept(box: Box[Any], sweep: Sweep, options: Mapping[str, Any]) -> dict[str, list[Any]]:
    every = _sweepable(box, options)
    names = Names(every)
    swept = {}
    for asked in sweep.items() if isinstance(sweep, Mapping) else _listed(sweep):
        word, values = asked if isinstance(asked, tuple) and len(asked) == 2 else (asked, None)
        try:
            is_parameter = isinstance(word, str) and word.startswith(PARAMETER)
            name = word if is_parameter else known_name(BadOptions, "sweep", names, word)
        except BadOptions:
            fields = ", ".join(dict.fromkeys(re.sub(r"\..*", ".RULE", name) for name in every))
            raise BadOptions(
                Mistake.NOT_SWEPT, word=quote(word), game=box.name, fields=fields
            ) from None
        if name in swept:
            raise BadOptions(Mistake.SWEPT_TWICE, field=name)
        if name == TEAMS and (len(_listed(options.get("players"))) > 1 or "roles" in options):
            raise BadOptions(Mistake.TEAMS_OF_ONE_SIZE)
        if name in options or name.removeprefix(HOUSE) in _house(options):
            raise BadOptions(Mistake.SWEPT_AND_GIVEN, field=name)
        found = _several(name, every.get(name, ()) if values is None else values)
        swept[name] = [_listed(roles) for roles in found] if name in ("roles", TEAMS) else found
    if TEAMS in swept and swept.keys() & {"players", "roles"}:
        raise BadOptions(Mistake.TEAMS_OF_ONE_SIZE)
    return swept


def _sweepable(box: Box[Any], options: Mapping[str, Any]) -> dict[str, Iterable[Any]]:
    """With the values that each takes if none is given."""
    start = box.new_state({**options, "players": _several("players", options.get("players"))[0]})
    pool = [box.roles[role] for role in each(start.role_pool())] if box.roles else []
    roles: dict[str, Iterable[Any]] = (
        {"roles": pool, TEAMS: combinations(pool, start.players)} if pool else {}
    )
    house = box.components.get("house", {}).items()
    return {
        "players": box.players,
        **roles,
        **box.options,
        **({"first": SEATS.names[: start.players]} if house else {}),
        **{HOUSE + name: range(rule["min"], rule["max"] + 1) for name, rule in house},
    }


def _under(prefix: str, swept: Mapping[str, Any]) -> dict[str, Any]:
    return {name.removeprefix(prefix): v for name, v in swept.items() if name.startswith(prefix)}


def _house(options: Mapping[str, Any]) -> dict[str, Any]:
    return dict(options.get("house") or {})


def _setting(
    box: Box[Any], options: Mapping[str, Any], swept: Mapping[str, Any], bots: int
) -> Setting:
    ruled = _under(HOUSE, swept)
    chosen = {
        **options,
        **{"roles" if n == TEAMS else n: v for n, v in swept.items() if "." not in n},
    }
    chosen |= {"house": _house(options) | ruled} if ruled else {}
    fewest = max(
        bots,
        box.new_state({n: v for n, v in chosen.items() if n not in ("players", "first")}).players,
    )
    given = chosen.get("players")
    counts = _several("players", min(fewest, box.seats[-1]) if given is None else given)
    mix = [box.write_options(box.new_state({**chosen, "players": count})) for count in counts]
    if bots > (players := min(each["players"] for each in mix)):
        raise BadOptions(Mistake.TOO_MANY_BOTS, count=bots, players=players)
    said = {name: _said(mix[0].get(name, value)) for name, value in swept.items()}
    return Setting(" ".join(f"{name}={value}" for name, value in said.items()), mix)


def _said(value: object) -> str:
    if isinstance(value, list):
        last = max((seat for seat, role in enumerate(value) if role), default=0)
        return "+".join(role or BY_CHANCE for role in value[: last + 1])
    return str(value).lower()


def _kept(box: Box[Any], keep: Iterable[str | int], deals: int) -> frozenset[str | int]:
    words, kept = (ALL, WON, LOST, *box.reasons), set[str | int]()
    for given in _listed(keep):
        if (word := str(given).strip()).isdecimal():
            _check_number(int(word), deals)
            kept.add(int(word))
        else:
            kept.add(box.notation.spellings.name(BadOptions, "keep", words, word))
    return frozenset(kept)


def _several(field: str, given: object) -> list[Any]:
    if not (found := _listed(given)):
        raise BadOptions(Mistake.EMPTY_LIST, field=field)
    return found


def _listed(given: object) -> list[Any]:
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
