"""What can be asked of any game's state, beyond its own methods."""

from collections.abc import Iterable
from typing import TypeVar, cast

from rescapes.core.engine.state import State
from rescapes.core.errors import IllegalMove, Problem
from rescapes.core.events import Event
from rescapes.core.primitives.moves import CONTINUE, END, verb_of

S = TypeVar("S", bound=State)


def after(state: S, move: int) -> S:
    following = cast(S, state.copy())
    following.apply(move)
    return following


def play_and_tell(state: State, moves: Iterable[int]) -> list[Event]:
    """Makes the moves on the state itself, unchecked."""
    events: list[Event] = []
    for move in moves:
        state.apply_and_report(move, events.append)
    return events


def deck_awaited(state: State) -> str:
    return state.box.notation.decks.say(state.drawing)


def require_decision(state: State) -> None:
    if state.outcome is not None:
        raise IllegalMove(Problem.GAME_OVER)
    if state.is_chance:
        raise IllegalMove(Problem.DRAW_AWAITED, deck=deck_awaited(state))


def is_lost(state: State) -> bool:
    """By a whole team: among rivals, somebody always wins."""
    return state.outcome is not None and not state.outcome.winners


def win_share(state: State, seat: int) -> float:
    """1 for a win. Rivals who tie share it."""
    outcome = state.outcome
    if outcome is None or seat not in outcome.winners:
        return 0.0
    return 1.0 if state.box.cooperative else 1 / len(outcome.winners)


def ends_plan(start: State, move: int, following: State) -> bool:
    """Whether a plan begun at `start` stops with this move: a draw or another turn comes next."""
    has_passed = (following.turn, following.active) != (start.turn, start.active)
    return following.to_act is None or has_passed or verb_of(move) in (END, CONTINUE)
