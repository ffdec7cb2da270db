"""What each game teaches the coach: its risks, and how to explain a plan."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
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
class Outlook:
    """Where a plan leads. A scene is a position with its facts."""

    before: Mapping[str, Any]
    after: Mapping[str, Any]
    state: Any  # The game's own, as `after` shows it.
    events: Sequence[Event]
    risks: Risks  # If nobody acts any more. Empty where they aren't compared.

    def told(self, *codes: str) -> list[dict[str, Any]]:
        return [event.arguments for event in self.events if event.code in codes]


@dataclass(frozen=True)
class Measure:
    """A figure on which plans are compared. Its sentence gets `after`, `before` and `other`."""

    cause: Cause
    value: int
    # Of one more, roughly in points of chance. It only picks the reasons to give, never the plan.
    worth: float
    about: Mapping[str, Argument] = field(
        default_factory=dict
    )  # Tells it from others of its cause.
    details: Mapping[str, Argument] = field(default_factory=dict)
    topic: str = ""  # One reason is given on each topic, which by default is the cause.
    power: float = 1  # Above 1 if each one more counts more than the last.
    is_risk: bool = False


@dataclass(frozen=True)
class Explainer:
    kinds: Sequence[str]  # Of risk.
    risks: Callable[[Any, int], Risks]  # Given a state, and the turn whose end is meant.
    measures: Callable[[Outlook], Iterable[Measure]]
    goals: Callable[[Any, int], int]  # The treasures, parts, cures or saved pawns of a seat's side.
    skills: Mapping[str, Collection[str]]  # The verbs of each, the weightiest first.
    aims: Callable[[Outlook], Iterable[Reason]] = lambda _: ()  # What no measure shows.


def versus(sentence: str, unit: str = "") -> str:
    """A measure's sentence, followed by the figure that it is compared with."""
    return f"{sentence} ({{before}}{unit} {{other}})"


def explainer_for(game: str) -> Explainer:
    found: Explainer = import_module(f"rescapes.coach.{game}").EXPLAINER
    return found


def depth(card: str, layers: Sequence[Sequence[str]]) -> int | None:
    """How many cards are surely drawn before this one, if it is in the deck."""
    above = 0
    for layer in layers:
        if card in layer:
            return above
        above += len(layer)
    return None


def distances(starts: Iterable[int], beside: Callable[[int], Iterable[int]]) -> dict[int, int]:
    """In steps, to each place that can be reached."""
    steps = dict.fromkeys(starts, 0)
    frontier = list(steps)
    for place in frontier:
        for following in beside(place):
            if following not in steps:
                steps[following] = steps[place] + 1
                frontier.append(following)
    return steps
