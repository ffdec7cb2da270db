"""The legal moves as things to touch, and why something else can't be."""

from collections.abc import Sequence
from functools import lru_cache

from rescapes.core.errors import Argument, IllegalMove, Problem, RescapesError
from rescapes.core.guide import after
from rescapes.core.moves import CONTINUE, DRAW, END, seat_of, verb_of
from rescapes.core.notation import Notation
from rescapes.core.state import State
from rescapes.play.game import Game
from rescapes.server.schemas import Offer, Shortcut, Warn


def offers(state: State) -> list[Offer]:
    return [_offer(state, move) for move in state.legal_moves()]


@lru_cache(maxsize=20_000)
def _words(notation: Notation, move: int) -> tuple[str, str, dict[str, Argument]]:
    return notation.text(move), *notation.describe(move)


def _offer(state: State, move: int) -> Offer:
    guide = state.box.guide
    text, verb, arguments = _words(state.box.notation, move)
    if verb_of(move) == DRAW:
        return Offer(text, None, verb, arguments, [[text.replace(" ", ":")]], 0, None)
    is_shared = verb_of(move) in (END, CONTINUE)
    picks, cost = (
        ([[verb]], 0) if is_shared else (guide.picks(state, move), guide.cost(state, move))
    )
    return Offer(text, seat_of(move), verb, arguments, picks, cost, _warning(state, move))


def _warning(state: State, move: int) -> Warn:
    guide = state.box.guide
    if guide.is_fatal(state, move):
        return "fatal"
    is_shared = verb_of(move) in (END, CONTINUE)
    return "precious" if not is_shared and guide.is_precious(state, move) else None


def shortcuts(state: State) -> list[Shortcut]:
    if state.to_act is None:
        return []
    guide, notation = state.box.guide, state.box.notation

    # Most shortcuts begin alike, so each beginning is played and priced once.
    known: dict[tuple[int, ...], tuple[State, int, Warn]] = {(): (state, 0, None)}
    found = []
    for verb, arguments, picks, steps in guide.shortcuts(state):
        path: tuple[int, ...] = ()
        for move in steps:
            (here, cost, warning), path = known[path], (*path, move)
            if path not in known:
                cost += guide.cost(here, move)
                known[path] = after(here, move), cost, _warning(here, move) or warning
        _, cost, warning = known[path]
        texts, seat = [_words(notation, move)[0] for move in steps], seat_of(steps[0])
        found.append(Shortcut(texts[-1], seat, verb, arguments, picks, cost, warning, texts))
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
