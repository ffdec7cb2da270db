"""The short way to add a game: one dataclass, whose fields are the position."""

import copy
import json
from dataclasses import dataclass, field
from functools import partial
from typing import Any, ClassVar, Self

import msgspec

from rescapes.core.box import Box
from rescapes.core.diagram import status_line
from rescapes.core.engine.adapter import Adapter
from rescapes.core.errors import Problem
from rescapes.core.limits import MAX_TURN
from rescapes.core.positions.turn_fields import name_or_none, seats
from rescapes.core.primitives.vocabulary import Form, Names
from rescapes.core.text.fields import Fields
from rescapes.core.text.notation import Notation

_FIRST_VERB = 3
_SHARED = ("players", "turn", "active", "outcome")  # Every position has these, in its own form.


@dataclass
class SmallGame:
    """Subclass it as a dataclass. Each field needs a default, and a type that JSON can hold."""

    seats: ClassVar[range] = range(2, 5)
    cooperative: ClassVar[bool] = True
    verbs: ClassVar[dict[str, list[list[str]]]] = {}  # For each, the words of each argument.
    decks: ClassVar[dict[str, list[str]]] = {}  # For each, the names of its cards.
    reasons: ClassVar[tuple[str, ...]] = ()
    options: ClassVar[dict[str, tuple[str | bool, ...]]] = {}  # Fields, with the default first.

    players: int = 2
    turn: int = 1
    active: int = 0
    drawing: str | None = None  # Set it to a deck's name to await a draw.
    outcome: str | None = None
    winners: list[int] = field(default_factory=list)

    def set_up(self) -> None:
        """Called once for a new game, when `players` and the options are known."""

    def moves(self) -> list[str]:
        """The active player's legal moves, without the seat."""
        raise NotImplementedError

    def play(self, verb: str, *arguments: str) -> None:
        raise NotImplementedError

    def pile(self, deck: str) -> list[str]:
        """The cards that may be drawn now, each as many times as it has copies."""
        return self.decks[deck]

    def draw(self, deck: str, card: str) -> None:
        raise NotImplementedError

    def next_turn(self) -> None:
        self.turn += 1
        self.active = (self.active + 1) % self.players

    def win(self, reason: str, *seats: int) -> None:
        """With no seat named, everyone wins."""
        self.outcome, self.winners = reason, list(seats or range(self.players))

    def lose(self, reason: str) -> None:
        self.outcome = reason

    def copy(self) -> Self:
        twin = copy.copy(self)
        vars(twin).update(
            {
                n: copy.deepcopy(v)
                for n, v in vars(self).items()
                if not isinstance(v, int | str | None)
            }
        )
        return twin

    def key(self) -> bytes:
        return msgspec.json.encode(self, order="sorted")


def box_of(name: str, rules: type[SmallGame]) -> Box[Adapter]:
    # Every game has `end` and `continue`, under numbers of their own.
    own = {verb: slots for verb, slots in rules.verbs.items() if verb not in ("end", "continue")}
    forms = [
        Form(verb, **{f"word{n}": Names(words) for n, words in enumerate(slots, 1)})
        for verb, slots in own.items()
    ]
    return Box(
        name=name,
        designer="",
        players=rules.seats,
        seats=rules.seats,
        age=0,
        minutes=0,
        cooperative=rules.cooperative,
        rules_version=1,
        roles=(),
        options=rules.options,
        reasons=rules.reasons,
        components={"decks": rules.decks, "house": {}},
        notation=Notation(
            dict(enumerate(forms, _FIRST_VERB)),
            {deck: Names(dict.fromkeys(cards)) for deck, cards in rules.decks.items()},
        ),
        read_options=partial(_read_options, rules),
        write_options=lambda state: {
            n: getattr(state.game, n) for n in ("players", *rules.options)
        },
        read_position=_read_position,
        write_position=_own_fields,
        diagram=_diagram,
        explain=lambda state, move: None,
        why_unwinnable=lambda state, seat: None,
    )


def _read_options(rules: type[SmallGame], box: Box[Adapter], given: Fields) -> Adapter:
    chosen: dict[str, Any] = {
        "players": given.number("players", box.seats[0], box.seats[-1], box.seats[0])
    }
    for option, values in rules.options.items():
        if isinstance(values[0], bool):
            chosen[option] = given.flag(option, values[0])
        else:
            chosen[option] = values[given.word(option, Names(map(str, values)), 0)]
    game = rules(**chosen)
    game.set_up()
    return Adapter(box, game)


def _own_fields(state: Adapter) -> dict[str, Any]:
    whole: dict[str, Any] = json.loads(msgspec.json.encode(state.game))
    return {n: value for n, value in whole.items() if n not in (*_SHARED, *state.game.options)}


def _read_position(state: Adapter, given: Fields) -> None:
    game, reasons = state.game, Names(state.box.reasons)
    whole = msgspec.to_builtins(game) | {n: given.get(n, v) for n, v in _own_fields(state).items()}
    whole["turn"] = given.number("turn", 0, MAX_TURN, game.turn)
    whole["active"] = given.word("active", seats(state), game.active)
    whole["outcome"] = name_or_none(reasons, given.word("outcome", reasons))
    given.require(not given.flag("window"), "window", "game")
    given.word("drawing", state.box.notation.decks)
    try:
        state.become(msgspec.convert(whole, type(game)))
    except msgspec.ValidationError as error:
        raise given.error(Problem.CONTRADICTION, field="position", other=str(error)) from None


def _diagram(state: Adapter) -> str:
    shown = {n: v for n, v in _own_fields(state).items() if n not in ("drawing", "winners")}
    return "\n".join([status_line(state, "playing"), *(f"{n}: {v}" for n, v in shown.items())])
