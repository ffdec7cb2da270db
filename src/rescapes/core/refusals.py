"""Reasons to refuse a move that several games give. Each is `None` where it doesn't apply."""

from rescapes.core.engine.state import State
from rescapes.core.engine.team import Team
from rescapes.core.errors import IllegalMove, Problem
from rescapes.core.primitives.deck import Cards
from rescapes.core.primitives.moves import seat_of
from rescapes.core.primitives.vocabulary import SEATS


def out_of_turn(state: State, move: int) -> IllegalMove | None:
    if seat_of(move) == state.active:
        return None
    return IllegalMove(Problem.NOT_YOUR_TURN, seat=SEATS.say(state.active))


def not_held(team: Team, seat: int, cards: Cards, card: int) -> IllegalMove | None:
    if cards.holds(team.hands[seat], card):
        return None
    return IllegalMove(Problem.NOT_IN_HAND, seat=SEATS.say(seat), card=cards.names.say(card))


def wrong_role(team: Team, seat: int, role: int) -> IllegalMove | None:
    if team.roles[seat] == role:
        return None
    return IllegalMove(Problem.WRONG_ROLE, role=team.box.roles[role])
