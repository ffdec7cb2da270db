"""What each game teaches the coach: its risks, and how to explain a plan."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, NamedTuple

from rescapes.coach.risks import Risks
from rescapes.core.errors import Argument, Cause
from rescapes.core.events import Event
from rescapes.core.sentences import fill


class Reason(NamedTuple):
    """`code` and `arguments` let a browser say it in any language, and `text` is the English."""

    code: str
    arguments: dict[str, Argument]
    text: str

    def __str__(self) -> str:
        return self.text


def because(cause: Cause, **arguments: Argument) -> Reason:
    words = {name: str(value).replace("_", " ") for name, value in arguments.items()}
    return Reason(cause.name.lower(), arguments, fill(cause.value, **words))


@dataclass(frozen=True)
class Case:
    """A plan to explain. A scene is a position with its facts."""

    before: Mapping[str, Any]
    after: Mapping[str, Any]
    events: Sequence[Event]
    was: Risks  # If the turn ended without it.
    will: Risks

    def told(self, *codes: str) -> list[dict[str, Any]]:
        return [event.arguments for event in self.events if event.code in codes]

    def change(self, kind: str, place: str = "") -> dict[str, int]:
        return {"before": self.was.percent(kind, place), "after": self.will.percent(kind, place)}


@dataclass(frozen=True)
class Lore:
    kinds: Sequence[str]  # Of risk.
    risks: Callable[[Any, int], Risks]  # Given a state, and the turn whose end is meant.
    reasons: Callable[[Case], Iterable[Reason]]  # The weightiest first, and at least one.


def lore_for(game: str) -> Lore:
    found: Lore = import_module(f"rescapes.coach.{game}").LORE
    return found


def depth(card: str, layers: Sequence[Sequence[str]]) -> int | None:
    """How many cards are surely drawn before this one, if it is in the deck."""
    above = 0
    for layer in layers:
        if card in layer:
            return above
        above += len(layer)
    return None
