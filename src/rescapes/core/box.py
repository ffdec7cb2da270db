"""What is printed on a game's box, and how its moves and positions are read and written."""

import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from mypy_extensions import i64

from rescapes.core.errors import BadOptions, BadPosition, IllegalMove, Obstacle, Problem
from rescapes.core.events import Outcome
from rescapes.core.primitives.bits import NONE
from rescapes.core.primitives.moves import DRAW, verb_of
from rescapes.core.primitives.vocabulary import SEATS, Names
from rescapes.core.text.fields import Fields
from rescapes.core.text.notation import Notation
from rescapes.core.text.spellings import Spellings


class Stage(Protocol):
    """What a box reads of any game's state."""

    players: i64
    turn: i64
    active: i64
    awaited: i64
    drawing: i64
    at_window: bool
    outcome: Outcome | None


S = TypeVar("S", bound=Stage)


@dataclass(frozen=True, eq=False)
class Box(Generic[S]):
    name: str
    designer: str
    players: range  # As printed on the box.
    seats: range  # With its variants and expansions.
    age: int
    minutes: int
    cooperative: bool
    rules_version: int  # Goes up when a ruling changes what a record's moves do.
    roles: tuple[str, ...]
    options: Mapping[str, tuple[str | bool, ...]]  # The default comes first.
    reasons: tuple[str, ...]
    components: Mapping[str, Any]
    notation: Notation
    read_options: Callable[["Box[S]", Fields], S]
    write_options: Callable[[S], dict[str, Any]]
    read_position: Callable[[S, Fields], None]
    write_position: Callable[[S], Mapping[str, object]]
    diagram: Callable[[S], str]
    explain: Callable[[S, int], IllegalMove | None]
    why_unwinnable: Callable[[S, int], Obstacle | None]  # For a seat, once set-up is done.
    picture: Callable[[S], str] | None = None  # As SVG.

    @property
    def option_names(self) -> list[str]:
        """`write_options` leaves out some that have their usual value."""
        usual = self.write_options(self.new_state({}))
        return list(dict.fromkeys([*usual, *self.options, "first", "house"]))

    def new_state(self, options: Mapping[str, Any]) -> S:
        fields = Fields(options, BadOptions, spellings=self.notation.spellings)
        state = self.read_options(self, fields)
        fields.refuse_the_rest()
        return state

    def position(self, state: S) -> dict[str, Any]:
        return {
            "game": self.name,
            **self.write_options(state),
            "turn": state.turn,
            "active": SEATS.say(state.active),
            "window": state.at_window,
            "outcome": state.outcome.reason if state.outcome else None,
            **self.write_position(state),
        }

    def from_position(self, position: object, spellings: Spellings | None = None) -> S:
        """`spellings` may add the players' names to the game's own."""
        fields = Fields(position, BadPosition, spellings=spellings or self.notation.spellings)
        fields.word("game", Names([self.name]))
        state = self.read_options(self, fields)
        self.read_position(state, fields)
        fields.refuse_the_rest()
        return state

    def refusal(self, state: S, move: int) -> IllegalMove:
        """Why a move that is not listed can't be made."""
        notation = self.notation
        if state.outcome is not None:
            return IllegalMove(Problem.GAME_OVER)
        if state.drawing != NONE:
            deck = notation.decks.say(state.drawing)
            _, arguments = notation.describe(move)
            if verb_of(move) == DRAW and arguments["deck"] == deck:
                return IllegalMove(Problem.CANNOT_BE_DRAWN, **arguments)
            return IllegalMove(Problem.DRAW_AWAITED, deck=deck)
        if verb_of(move) == DRAW:
            return IllegalMove(Problem.NO_DRAW_NOW, seat=SEATS.say(state.awaited))
        absent = SEATS.names[state.players :]
        for word in notation.text(move).split():
            if word in absent:
                return IllegalMove(Problem.NO_SUCH_SEAT, seat=word, players=state.players)
        return self.explain(state, move) or IllegalMove(Problem.NOT_NOW)

    def __reduce__(self) -> tuple[Any, ...]:
        return pkgutil.resolve_name("rescapes.games:box"), (self.name,)
