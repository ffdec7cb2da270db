"""The legal moves as things to touch, and why something else can't be."""

from collections.abc import Sequence
from typing import Literal

from rescapes.core.errors import IllegalMove, Problem, RescapesError
from rescapes.core.guide import after
from rescapes.core.moves import CONTINUE, DRAW, END, seat_of, verb_of
from rescapes.core.state import State
from rescapes.play.game import Game
from rescapes.server.schemas import Offer, Shortcut


def offers(state: State) -> list[Offer]:
    return [_offer(state, move) for move in state.legal_moves()]


def _offer(state: State, move: int) -> Offer:
    guide = state.box.guide
    verb, arguments = state.box.notation.describe(move)
    text = state.text(move)
    if verb_of(move) == DRAW:
        picks = [[text.replace(" ", ":")]]
        return Offer(
            text=text, seat=None, verb=verb, args=arguments, picks=picks, cost=0, warning=None
        )
    is_shared = verb_of(move) in (END, CONTINUE)
    return Offer(
        text=text,
        seat=seat_of(move),
        verb=verb,
        args=arguments,
        picks=[[verb]] if is_shared else guide.picks(state, move),
        cost=0 if is_shared else guide.cost(state, move),
        warning=_warning(state, move),
    )


def _warning(state: State, move: int) -> Literal["fatal", "precious"] | None:
    guide = state.box.guide
    if guide.is_fatal(state, move):
        return "fatal"
    is_shared = verb_of(move) in (END, CONTINUE)
    return "precious" if not is_shared and guide.is_precious(state, move) else None


def shortcuts(state: State) -> list[Shortcut]:
    if state.to_act is None:
        return []
    guide = state.box.guide
    found = []
    for verb, arguments, picks, steps in guide.shortcuts(state):
        here, cost, warning = state, 0, None
        for move in steps:
            cost += guide.cost(here, move)
            warning = _warning(here, move) or warning
            here = after(here, move)
        texts = [state.text(move) for move in steps]
        found.append(
            Shortcut(
                text=texts[-1],
                seat=seat_of(steps[0]),
                verb=verb,
                args=arguments,
                picks=picks,
                cost=cost,
                warning=warning,
                steps=texts,
            )
        )
    return found


def why_not(state: State, picks: Sequence[str]) -> RescapesError:
    if state.outcome is not None:
        return IllegalMove(Problem.GAME_OVER)
    if state.to_act is not None:
        shared = [f"p{state.active + 1} {pick}" for pick in picks if pick in ("end", "continue")]
        text = shared[-1] if shared else state.box.guide.meant(state, picks)
        try:
            move = state.parse(text or "")
        except IllegalMove:
            return IllegalMove(Problem.NOT_NOW)
        try:
            Game(state).check(move)
        except IllegalMove as refusal:
            return refusal
    return IllegalMove(Problem.NOT_NOW)
