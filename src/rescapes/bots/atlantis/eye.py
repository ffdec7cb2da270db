"""Atlantis as the shared search sees it. Values are for the seat whose turn it is at the root."""

from typing import cast

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.bots.atlantis.chart import Chart
from rescapes.bots.atlantis.features import Features
from rescapes.bots.atlantis.haste import headway, relief, urgency
from rescapes.bots.atlantis.shortlist import Shortlist
from rescapes.bots.atlantis.standings import best_share, worst_share
from rescapes.bots.eye import EFFORT, LOCAL_WORK, POINTLESS, WORTH_A_LOOK, Eye, stir
from rescapes.bots.search import log_odds
from rescapes.bots.sheet import Sheet
from rescapes.core.moves import verb_of
from rescapes.core.state import State
from rescapes.games.atlantis import words
from rescapes.games.atlantis.board import Board, Phase
from rescapes.games.atlantis.components import POINTS_A_TURN
from rescapes.games.atlantis.pieces import DRY, stance_of


@mypyc_attr(acyclic=True)
class AtlantisEye(Eye):
    def __init__(self) -> None:
        self._seat: i64 = 0
        self._urgency = 0.0
        self._features = Features()
        self._chart = Chart()  # Of the state surveyed, which the shortlist keeps up to date.
        self._shortlist = Shortlist(self._chart)

    def focus(self, root: State) -> None:
        self._seat = root.active
        self._urgency = urgency(cast(Board, root))

    def may_stop(self, state: State) -> bool:
        return cast(Board, state).phase is Phase.MOVEMENT

    def survey(self, state: State) -> None:
        self._shortlist.survey(cast(Board, state))

    def sort(self, state: State, move: i64) -> i64:
        if verb_of(move) in (words.LAND, words.BOARD):
            return LOCAL_WORK
        if self._shortlist.holds(cast(Board, state), move):
            return WORTH_A_LOOK
        return POINTLESS

    def toll(self, state: State, move: i64) -> float:
        if not self.may_stop(state):
            return 0.0
        board = cast(Board, state)
        toll = EFFORT - self._urgency * headway(board, self._chart, move)
        return toll - relief(board) if verb_of(move) == words.LAND else toll

    def mark(self, state: State) -> i64:
        board = cast(Board, state)
        step: i64 = board.phase.value
        mark = stir(0, step | board.points << 3 | (board.sinking + 1) << 5 | len(board.saved) << 13)
        return _stir_in(_stir_in(_stir_in(mark, board.pawns), board.boats), board.animals)

    def family(self, state: State) -> i64:
        board = cast(Board, state)
        if board.active != self._seat:
            return self.mark(state)
        swimmers: i64 = 0
        for pawn in board.pawns_of(self._seat):
            if stance_of(pawn) != DRY:
                swimmers += 1
        idea = swimmers | len(board.saved) << 4 | (board.sinking + 1) << 10
        return _stir_in(stir(0, idea), board.boats)

    def describe(self, state: State, sheet: Sheet) -> float:
        return self._features.write(cast(Board, state), self._seat, sheet)

    def bounded(self, state: State, value: float) -> float:
        board = cast(Board, state)
        worst, best = worst_share(board, self._seat), best_share(board, self._seat)
        return max(log_odds(worst), min(value, log_odds(best)))

    def may_win(self, root: State) -> bool:
        board = cast(Board, root)
        if board.phase is not Phase.MOVEMENT:
            return False
        left = len(board.pawns_of(board.active))
        if board.hurricane and left <= POINTS_A_TURN:
            return True
        return worst_share(board, board.active, min(left, board.points)) == 1.0

    def progress(self, state: State, seat: i64) -> float:
        """Somebody always wins, so training needs no partial credit, which would skew the odds."""
        return 0.0


def _stir_in(mark: i64, pieces: vec[i64]) -> i64:
    """Five pieces of 12 bits at a time."""
    word: i64 = 1
    for piece in pieces:
        word = word << 12 | piece
        if word >> 60:
            mark = stir(mark, word)
            word = 1
    return stir(mark, word)
