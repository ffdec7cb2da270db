"""Says why a seat can no longer win."""

from rescapes.core.errors import Cause, Obstacle
from rescapes.core.primitives.bits import NONE
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.games.atlantis.rules import unwinnable
from rescapes.games.atlantis.rules.board import Board


class Unwinnable(Cause):
    OUT_OF_REACH = "{rival} has already saved {score}, and {seat} can save {most} at most"
    ENDS_BEHIND = "the game ends with {rival} ahead of {seat}, by {score} to {most}"


def why_unwinnable(board: Board, seat: int) -> Obstacle | None:
    if board.outcome is None:
        cause, rival = Unwinnable.OUT_OF_REACH, unwinnable.rival_out_of_reach(board, seat)
        most = unwinnable.highest_score(board, seat)
    else:
        winners = board.outcome.winners
        cause, rival = Unwinnable.ENDS_BEHIND, NONE if seat in winners else winners[0]
        most = board.score(seat)
    if rival == NONE:
        return None
    seats = {"seat": SEATS.say(seat), "rival": SEATS.say(rival)}
    return Obstacle(cause, {**seats, "score": board.score(rival), "most": most})
