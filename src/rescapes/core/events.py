"""What a move made happen, in order, for the log and the animation."""

from collections.abc import Callable
from typing import NamedTuple

from rescapes.core.errors import Argument


class Event(NamedTuple):
    code: str
    arguments: dict[str, Argument]


# Called once the state shows what the event says.
Listener = Callable[[Event], None]


class Outcome(NamedTuple):
    """`winners` are seats from 0: everyone for a team's win, nobody for its loss."""

    winners: tuple[int, ...]
    reason: str
