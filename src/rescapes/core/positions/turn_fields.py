"""The position fields that every game has: the turn, its phase and the outcome."""

from enum import IntEnum
from typing import TypeVar

from rescapes.core.engine.state import State
from rescapes.core.limits import MAX_TURN
from rescapes.core.primitives.bits import NONE
from rescapes.core.primitives.vocabulary import SEATS, Names
from rescapes.core.text.fields import Fields

P = TypeVar("P", bound=IntEnum)


def phase_names(phases: type[IntEnum]) -> Names:
    return Names(phase.name.lower() for phase in phases)


def seats(state: State) -> Names:
    return Names(SEATS.names[: state.players])


def name_or_none(names: Names, member: int) -> str | None:
    return None if member == NONE else names.say(member)


def read_stage(state: State, fields: Fields, usual: P) -> tuple[P, str | None]:
    """The phase, and the outcome claimed. Left out, the phase is `usual` until the game is over."""
    phases, reasons = type(usual), Names(state.box.reasons)
    outcome = name_or_none(reasons, fields.word("outcome", reasons))
    default = phases["OVER"] if outcome else usual
    return phases(fields.word("phase", phase_names(phases), default)), outcome


def read_turn(state: State, fields: Fields) -> None:
    """`turn` and `active`. Given who started, either one implies the other."""
    state.first = max(state.first, 0)
    active = fields.word("active", seats(state), state.first)
    state.turn = fields.number("turn", 1, MAX_TURN, (active - state.first) % state.players + 1)
    state.active = (state.first + state.turn - 1) % state.players
    fields.require(not fields.has("active") or active == state.active, "active", "turn")
