"""What a table asks a game, so that the browser needs no rule."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from rescapes.core.errors import Argument
from rescapes.core.primitives.deck import Cards
from rescapes.core.primitives.moves import seat_of
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.core.queries import S, after, is_lost

# Groups of things to touch, such as "tile:watchtower". Within a group, order is free.
Picks = list[list[str]]


class Prompt(NamedTuple):
    code: str
    arguments: dict[str, Argument]


class Shortcut(NamedTuple):
    """Another way to make a move, or several in a row of which none is fatal or precious."""

    verb: str
    arguments: dict[str, Argument]
    picks: Picks
    steps: list[int]
    cost: int


class Guide(ABC, Generic[S]):
    """Asked only about a game's own verbs: the table knows `end`, `continue` and draws."""

    # The arguments that name a seat whose card a move takes, or whose pawn it moves.
    borrowing: tuple[str, ...] = ()

    @abstractmethod
    def picks(self, state: S, move: int) -> Picks: ...

    @abstractmethod
    def cost(self, state: S, move: int) -> int:
        """In actions."""

    @abstractmethod
    def is_precious(self, state: S, move: int) -> bool:
        """Whether the move spends something that a player would hate to lose by a slip."""

    @abstractmethod
    def shortcuts(self, state: S) -> list[Shortcut]: ...

    @abstractmethod
    def meant(self, state: S, picks: Sequence[str]) -> str | None:
        """The text of the move that someone who touched these things probably wanted."""

    @abstractmethod
    def prompt(self, state: S) -> Prompt:
        """What is wanted of the awaited seat."""

    @abstractmethod
    def facts(self, state: S) -> Mapping[str, Any]:
        """What the board shows beyond the position. Also asked in the middle of a move."""

    def consent_of(self, state: S, move: int) -> list[int]:
        """The other seats whose consent the move needs. The engine assumes it; a table asks."""
        _, arguments = state.box.notation.describe(move)
        values = [arguments[name] for name in self.borrowing if name in arguments]
        names = [n for value in values for n in (value if isinstance(value, list) else [value])]
        return [seat for name in names if (seat := SEATS.numbers[str(name)]) != seat_of(move)]

    def is_fatal(self, state: S, move: int) -> bool:
        return is_lost(after(state, move))

    def is_harmful(self, state: S, move: int) -> bool:
        """Whether the move puts the player's own pawns in danger, with no way back."""
        return False

    def next_draw_could_lose(self, state: S) -> bool:
        """Asked of the state that follows a window."""
        return any(self.is_fatal(state, move) for move, _ in state.chances())

    def deck_is_stacked(self, state: S) -> bool:
        """Whether a discard has just been shuffled on top of its deck, or is about to be."""
        return False


def walks(state: S, start: int, leads_to: Mapping[int, int]) -> Iterator[tuple[S, list[int]]]:
    """The shortest way to each place that is two or more steps away, and the state it leaves.

    `leads_to` gives the place for each move that counts as a step.
    """
    seen = {start}
    frontier: list[tuple[S, list[int]]] = [(state, [])]
    for here, steps in frontier:
        for move in filter(leads_to.__contains__, here.legal_moves()):
            if leads_to[move] not in seen:
                seen.add(leads_to[move])
                frontier.append((after(here, move), [*steps, move]))
                if steps:
                    yield frontier[-1]


def pawn_pick(seat: int) -> list[str]:
    return [f"pawn:{SEATS.say(seat)}"]


def card_pick(cards: Cards, seat: int, card: int) -> list[str]:
    return [f"card:{SEATS.say(seat)}:{cards.names.say(card)}"]


def named(picks: Sequence[str], kind: str) -> list[str]:
    """The picks of one kind, without it: "tile:watchtower" gives "watchtower"."""
    return [pick.removeprefix(f"{kind}:") for pick in picks if pick.startswith(f"{kind}:")]
