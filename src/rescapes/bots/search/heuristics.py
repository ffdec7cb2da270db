"""What a game teaches the shared search: which moves are worth a look, and what to notice."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.core.engine.state import State
from rescapes.core.primitives.bits import NONE

# What `Heuristics.classify` makes of a move.
POINTLESS: Final = 0
WORTH_A_LOOK: Final = 1
LOCAL_WORK: Final = 2  # Done where the pawn stands, so tried even by lines outside the beam.

# Enough for doing nothing to beat doing something that changes nothing.
EFFORT: Final = 0.004


@mypyc_attr(acyclic=True)
class Heuristics:
    """A line of moves ends at a draw, at the next turn, or where `end` or `continue` is legal."""

    def begin_search(self, root: State) -> None:
        """A search begins. Work out here what none of its moves will change."""
        raise NotImplementedError

    def may_stop(self, state: State) -> bool:
        """Whether `end` or `continue` is legal. Asked only while a seat is awaited."""
        raise NotImplementedError

    def prepare(self, state: State) -> None:
        """The moves of this state are about to be classified."""

    def classify(self, state: State, move: i64) -> i64:
        """Asked of each legal move but `end` and `continue`.

        Where the game can't stop, every way through is searched, so let few of them in.
        """
        raise NotImplementedError

    def move_cost(self, state: State, move: i64) -> float:
        """What a move must gain, in log odds, to be worth making."""
        return EFFORT

    def potential(self, state: State) -> float:
        """What a line may yet gain by going on, in log odds. Only the beam takes it in."""
        return 0.0

    def obvious_move(self, state: State) -> i64:
        """At a window, a move that anyone would make without thinking, or `NONE`."""
        return NONE

    def hash(self, state: State) -> i64:
        """A hash of all that moves can change between two draws: see `hash_combine`."""
        raise NotImplementedError

    def diversity_key(self, state: State) -> i64:
        """The beam keeps only a few lines with the same key, so that its plans really differ."""
        raise NotImplementedError

    def describe(self, state: State, buffer: FeatureBuffer) -> float:
        """Writes the features of a line's end, part by part and slot by slot.

        Where `end` or `continue` is legal, describe the game as if it had just been played.
        Encoders have no bias: start a slot with 1, or leave it all blank if it is absent.
        Returns the heuristic value: a rough one in log odds, which training starts from.
        """
        raise NotImplementedError

    def bounded(self, state: State, value: float) -> float:
        """Among rivals: the network's log odds, kept within what the scores still allow."""
        return value

    def is_unwinnable(self, state: State, is_stopping: bool) -> bool:
        """For a team: whether the rules prove it, now or once `end` or `continue` is played."""
        return False

    def may_win(self, root: State) -> bool:
        """False only if no line can win at once. Otherwise, bots search much wider."""
        raise NotImplementedError

    def progress(self, state: State, seat: i64) -> float:
        """How near a finished game came to being won, from 0 to 1."""
        raise NotImplementedError


def hash_combine(digest: i64, number: i64) -> i64:
    """Folds a number of up to 62 bits into a hash of 61, the same in both builds."""
    mixed = digest ^ (number & 0x3FFFFFFFFFFFFFFF)
    low = (mixed & 0x7FFFFFFF) * 0x2C1B3C6D + 0x297A2D39
    high = ((mixed >> 31) ^ (low >> 29 & 0x7FFFFFFF)) * 0x1B873593
    return (high ^ (high >> 30) ^ ((low & 0x3FFFFFFF) << 31)) & 0x1FFFFFFFFFFFFFFF
