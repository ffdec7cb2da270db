"""Atlantis as the shared search sees it. Values are for the seat whose turn it is at the root."""

from typing import cast

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.bots.atlantis.search.distances import Distances
from rescapes.bots.atlantis.search.features import Features
from rescapes.bots.atlantis.search.pruning import Pruning
from rescapes.bots.atlantis.search.standings import best_share, worst_share
from rescapes.bots.atlantis.search.tempo import headway, relief, urgency
from rescapes.bots.search.beam import log_odds
from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.bots.search.heuristics import (
    EFFORT,
    LOCAL_WORK,
    POINTLESS,
    WORTH_A_LOOK,
    Heuristics,
    hash_combine,
)
from rescapes.core.engine.state import State
from rescapes.core.primitives.moves import verb_of
from rescapes.games.atlantis.rules import notation
from rescapes.games.atlantis.rules.board import Board, Phase
from rescapes.games.atlantis.rules.pieces import DRY, stance_of


@mypyc_attr(acyclic=True)
class AtlantisHeuristics(Heuristics):
    def __init__(self) -> None:
        self._seat: i64 = 0
        self._urgency = 0.0
        self._features = Features()
        self._distances = Distances()  # Of the state prepared, which the pruning keeps up to date.
        self._pruning = Pruning(self._distances)

    def begin_search(self, root: State) -> None:
        self._seat = root.active
        self._urgency = urgency(cast(Board, root))

    def may_stop(self, state: State) -> bool:
        return cast(Board, state).phase is Phase.MOVEMENT

    def prepare(self, state: State) -> None:
        self._pruning.prepare(cast(Board, state))

    def classify(self, state: State, move: i64) -> i64:
        if verb_of(move) in (notation.LAND, notation.BOARD):
            return LOCAL_WORK
        if self._pruning.holds(cast(Board, state), move):
            return WORTH_A_LOOK
        return POINTLESS

    def move_cost(self, state: State, move: i64) -> float:
        if not self.may_stop(state):
            return 0.0
        board = cast(Board, state)
        move_cost = EFFORT - self._urgency * headway(board, self._distances, move)
        return move_cost - relief(board) if verb_of(move) == notation.LAND else move_cost

    def hash(self, state: State) -> i64:
        board = cast(Board, state)
        step: i64 = board.phase.value
        digest = hash_combine(
            0, step | board.points << 3 | (board.sinking + 1) << 6 | len(board.saved) << 14
        )
        return _hash_pieces(
            _hash_pieces(_hash_pieces(digest, board.pawns), board.boats), board.animals
        )

    def diversity_key(self, state: State) -> i64:
        board = cast(Board, state)
        if board.active != self._seat:
            return self.hash(state)
        swimmers: i64 = 0
        for pawn in board.pawns_of(self._seat):
            if stance_of(pawn) != DRY:
                swimmers += 1
        idea = swimmers | len(board.saved) << 4 | (board.sinking + 1) << 10
        return _hash_pieces(hash_combine(0, idea), board.boats)

    def describe(self, state: State, buffer: FeatureBuffer) -> float:
        return self._features.write(cast(Board, state), self._seat, buffer)

    def bounded(self, state: State, value: float) -> float:
        board = cast(Board, state)
        worst, best = worst_share(board, self._seat), best_share(board, self._seat)
        return max(log_odds(worst), min(value, log_odds(best)))

    def may_win(self, root: State) -> bool:
        board = cast(Board, root)
        if board.phase is not Phase.MOVEMENT:
            return False
        left = len(board.pawns_of(board.active))
        if board.hurricane and left <= board.rules.points:
            return True
        return worst_share(board, board.active, min(left, board.points)) == 1.0

    def progress(self, state: State, seat: i64) -> float:
        """Somebody always wins, so training needs no partial credit, which would skew the odds."""
        return 0.0


def _hash_pieces(digest: i64, pieces: vec[i64]) -> i64:
    """Five pieces of 12 bits at a time."""
    word: i64 = 1
    for piece in pieces:
        word = word << 12 | piece
        if word >> 60:
            digest = hash_combine(digest, word)
            word = 1
    return hash_combine(digest, word)
