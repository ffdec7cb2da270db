"""The order of a turn's steps, and how the game ends."""

from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE
from rescapes.games.atlantis.rules import actions, notation, sinking
from rescapes.games.atlantis.rules.board import Board, Phase
from rescapes.games.atlantis.rules.components import (
    SPINNER_DECK,
    STALEMATE_ROUNDS,
    SYMBOL_DECK,
)


def begin(board: Board, seat: i64) -> None:
    board.phase = Phase.MOVEMENT
    board.points = board.rules.points
    if not len(board.hexes):  # Until then, every turn has its sinking.
        board.quiet_turns += 1
    board.begin_turn(seat)


def end_movement(board: Board) -> None:
    if board.points:
        actions.give_up_points(board)
    board.phase = Phase.SINKING


def carry_on(board: Board) -> None:
    """Pass over each step that leaves nothing to choose, and wait for the next move or draw."""
    if reason := ending(board):
        finish(board, reason)
        return
    if board.phase is Phase.ANIMAL and board.spin == NONE:
        if not turns_to_stalemate(board):
            finish(board, "stalemate")
            return
        begin(board, board.seat_after(board.active))
    if board.points == board.rules.points and not board.has_pawns(board.active):
        end_movement(board)
        board.tell(notation.MOVEMENT_SKIPPED, board.active)
    if board.phase is Phase.SINKING and not len(board.hexes):
        board.phase = Phase.SPIN
    if board.phase is Phase.EVACUATION and not sinking.can_evacuate(board):
        sinking.submerge(board)

    if board.phase is Phase.SYMBOL:
        board.draw_from(SYMBOL_DECK)
    elif board.phase is Phase.SPIN:
        board.draw_from(SPINNER_DECK)
    else:
        board.wait_for(board.active)


def ending(board: Board) -> str | None:
    """The ending that the pawns call for at once, if any."""
    if not len(board.pawns):
        return "all_ashore"
    if board.hurricane:
        for seat in range(board.players):
            if board.score(seat) and not board.has_pawns(seat):
                return "hurricane"
    return None


def turns_to_stalemate(board: Board) -> i64:
    """After this one, if nobody is saved or lost."""
    return STALEMATE_ROUNDS * board.players - board.quiet_turns


def finish(board: Board, reason: str) -> None:
    """Most pawns on coral wins, and a tie is shared."""
    actions.give_up_points(board)
    board.phase = Phase.OVER
    board.sinking = NONE
    board.spin = NONE
    scores: list[int] = [board.score(seat) for seat in range(board.players)]
    best = max(scores)
    board.finish(tuple(seat for seat, score in enumerate(scores) if score == best), reason)
