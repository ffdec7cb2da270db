"""Tools that change a position's fields by hand. The engine judges the result."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from rescapes.core.errors import Argument
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.core.ui.instructions import Position

Draft = dict[str, Any]


@dataclass
class Tool(ABC):
    code: str
    arguments: dict[str, Argument]
    # `pick:tile` if its targets are touched on the board. Otherwise they are listed, and this is
    # `deck:treasure` for cards, or the prefix of their names' messages.
    naming: str
    targets: Sequence[str]
    has_amounts: bool = field(default=False, kw_only=True)  # Or else a target is on or off.

    @property
    def id(self) -> str:
        return ":".join([self.code, *map(str, self.arguments.values())])

    @abstractmethod
    def amount(self, position: Position, target: str) -> int: ...

    @abstractmethod
    def change(self, draft: Draft, target: str, step: int) -> None:
        """By 1 or -1."""


@dataclass(frozen=True)
class Editor:
    tools: Callable[[Position], Iterator[Tool]]
    # Given the position before an edit, mends the fields that follow from those edited.
    tidy: Callable[[Position, Draft], None]


@dataclass
class Members(Tool):
    """A list of names, which may repeat if the tool has amounts."""

    path: Sequence[str]

    def amount(self, position: Position, target: str) -> int:
        return int(_holder(position, self.path).get(self.path[-1], []).count(target))

    def change(self, draft: Draft, target: str, step: int) -> None:
        members = _holder(draft, self.path).setdefault(self.path[-1], [])
        if step > 0:
            members.append(target)
        elif target in members:
            members.remove(target)


@dataclass
class Choice(Tool):
    """One name."""

    path: Sequence[str]

    def amount(self, position: Position, target: str) -> int:
        return int(_holder(position, self.path).get(self.path[-1]) == target)

    def change(self, draft: Draft, target: str, step: int) -> None:
        _holder(draft, self.path)[self.path[-1]] = target


@dataclass
class Amounts(Tool):
    """A number for each target."""

    path: Callable[[str], Sequence[str]]
    has_amounts: bool = field(default=True, kw_only=True)

    def amount(self, position: Position, target: str) -> int:
        path = self.path(target)
        return int(_holder(position, path).get(path[-1], 0))

    def change(self, draft: Draft, target: str, step: int) -> None:
        *parents, last = self.path(target)
        for name in parents:
            draft = draft.setdefault(name, {})
        draft[last] = max(draft.get(last, 0) + step, 0)


@dataclass
class Cards(Members):
    """A hand or a discard. Cards come from the deck if it has them, and go back under it."""

    deck: str
    has_layers: bool

    def change(self, draft: Draft, target: str, step: int) -> None:
        deck = draft[f"{self.deck}_deck"]
        layers = deck if self.has_layers else [deck]
        layers[:] = layers or [[]]
        if step > 0:
            own = _holder(draft, self.path)[self.path[-1]]
            places = [*layers, draft[f"{self.deck}_discard"], *draft.get("hands", {}).values()]
            if source := next((p for p in places if target in p and p is not own), None):
                source.remove(target)
        elif self.amount(draft, target):
            layers[-1].append(target)
        super().change(draft, target, step)
        deck[:] = filter(None, deck)


def _holder(position: Position, path: Sequence[str]) -> Any:
    holder: Any = position
    for name in path[:-1]:
        holder = holder.get(name, {})
    return holder


def seats(position: Position) -> Sequence[str]:
    return SEATS.names[: position["players"]]


def turn_tools(position: Position, *numbers: str) -> Iterator[Tool]:
    yield Choice("active", {}, "seat", seats(position), ["active"])
    yield Amounts("numbers", {}, "edit-number", numbers, lambda name: [name])


def team_tools(
    position: Position, pick: str, places: Sequence[str], roles: Sequence[str]
) -> Iterator[Tool]:
    for seat in seats(position):
        yield Choice("pawn", {"seat": seat}, f"pick:{pick}", places, ["pawns", seat])
    for seat in seats(position):
        yield Role("role", {"seat": seat}, "role", roles)


def card_tools(
    position: Position, deck: str, cards: Sequence[str], held: bool, has_layers: bool = True
) -> Iterator[Tool]:
    """`cards` has each as often as the box does."""
    names = list(dict.fromkeys(cards))
    tool = partial(Cards, deck=deck, has_layers=has_layers, has_amounts=len(names) < len(cards))
    for seat in seats(position) if held else ():
        yield tool("hand", {"seat": seat}, f"deck:{deck}", names, ["hands", seat])
    yield tool("discard", {"pile": deck}, f"deck:{deck}", names, [f"{deck}_discard"])


def cards_of(position: Position, deck: str) -> list[str]:
    layers = [*position[f"{deck}_deck"], position[f"{deck}_discard"]]
    return sorted(card for layer in layers for card in layer)


class Role(Tool):
    """Whoever had it gets this seat's."""

    def amount(self, position: Position, target: str) -> int:
        return int(position["roles"][self._seat] == target)

    def change(self, draft: Draft, target: str, step: int) -> None:
        roles = draft["roles"]
        if target in roles:
            roles[roles.index(target)] = roles[self._seat]
        roles[self._seat] = target

    @property
    def _seat(self) -> int:
        return SEATS.numbers[str(self.arguments["seat"])]


def pass_the_turn(before: Position, draft: Draft) -> None:
    """The turn's number must agree with whose turn it is."""
    old, new = (SEATS.numbers[each["active"]] for each in (before, draft))
    draft["turn"] += (new - old) % draft["players"]
