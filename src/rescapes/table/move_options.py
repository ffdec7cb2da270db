"""The legal moves as things to touch, and why something else can't be."""

from collections.abc import Sequence
from functools import lru_cache, reduce

from rescapes import games
from rescapes.core.engine.state import State
from rescapes.core.errors import Argument, IllegalMove, Problem, RescapesError
from rescapes.core.primitives.moves import seat_of
from rescapes.core.queries import after, ends_plan
from rescapes.core.text.notation import Notation
from rescapes.core.unwinnable import why_thrown
from rescapes.play.game import Game
from rescapes.table.schemas import Message, Offer, Shortcut, Warn

_SHARED_VERBS = ("end", "continue")


def offers(state: State, can_rewind: bool = False) -> list[Offer]:
    """Where undo goes back past draws, a slip costs nothing and only grave moves ask first."""
    found = [offer(state, move) for move in state.legal_moves()]
    for one in found:
        if can_rewind and one.warning in ("harmful", "wasteful"):
            one.warning = None
    return found


@lru_cache(maxsize=20_000)
def _words(notation: Notation, move: int) -> tuple[str, str, dict[str, Argument]]:
    return notation.text(move), *notation.describe(move)


def offer(state: State, move: int) -> Offer:
    box, guide = state.box, games.ui(state).guide
    text, verb, arguments = _words(box.notation, move)
    if verb == "draw":
        return Offer(text, None, verb, arguments, [[text.replace(" ", ":")]], 0, None)
    if verb in _SHARED_VERBS:
        picks, cost = [[verb]], 0
    else:
        picks, cost = guide.picks(state, move), guide.cost(state, move)
    found = Offer(text, seat_of(move), verb, arguments, picks, cost, _warning(state, move, verb))
    _look_ahead(found, state, [move])
    return found


def _look_ahead(offer: Offer, state: State, moves: list[int]) -> None:
    offer.ends_plan = ends_plan(state, moves[-1], reduce(after, moves, state))
    # The gravest warning of all, so it replaces any other.
    if obstacle := why_thrown(state, moves, seat_of(moves[0])):
        offer.warning, offer.obstacle = "unwinnable", Message.of(obstacle)


def _warning(state: State, move: int, verb: str) -> Warn:
    guide = games.ui(state).guide
    if guide.is_fatal(state, move):
        return "fatal"
    if verb in _SHARED_VERBS:
        return "wasteful" if verb == "end" and _wastes_actions(state, move) else None
    if guide.is_harmful(state, move):
        return "harmful"
    return "precious" if guide.is_precious(state, move) else None


def _wastes_actions(state: State, end: int) -> bool:
    """Whether an action could still be spent, and a draw would then bar the way back."""
    others = (move for move in state.legal_moves() if move != end)
    if not any(games.ui(state).guide.cost(state, move) for move in others):
        return False
    following = after(state, end)
    return following.is_chance or following.at_window


def shortcuts(state: State) -> list[Shortcut]:
    if state.to_act is None:
        return []
    notation, found = state.box.notation, []
    for verb, arguments, picks, steps, cost in games.ui(state).guide.shortcuts(state):
        texts, seat = [_words(notation, move)[0] for move in steps], seat_of(steps[0])
        warning = _warning(state, steps[0], verb) if len(steps) == 1 else None
        found.append(Shortcut(texts[-1], seat, verb, arguments, picks, cost, warning, texts))
        _look_ahead(found[-1], state, steps)
    return found


def why_not(state: State, picks: Sequence[str]) -> RescapesError:
    if state.outcome is not None:
        return IllegalMove(Problem.GAME_OVER)
    if state.to_act is not None:
        shared = [f"p{state.active + 1} {pick}" for pick in picks if pick in _SHARED_VERBS]
        text = shared[-1] if shared else games.ui(state).guide.meant(state, picks)
        try:
            move = state.parse(text or "")
        except IllegalMove:
            return IllegalMove(Problem.NOT_NOW)
        try:
            Game(state).check(move)
        except IllegalMove as refusal:
            return refusal
    return IllegalMove(Problem.NOT_NOW)
