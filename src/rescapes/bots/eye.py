"""What a game teaches the shared search: which moves are worth a look, and what to notice."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from rescapes.bots.sheet import Sheet
from rescapes.core.bits import NONE
from rescapes.core.state import State

# What `Eye.sort` makes of a move.
POINTLESS: Final = 0
WORTH_A_LOOK: Final = 1
LOCAL_WORK: Final = 2  # Tried even by the lines that have fallen out of the beam.

# Enough for doing nothing to beat doing something that changes nothing.
EFFORT: Final = 0.004


@mypyc_attr(acyclic=True)
class Eye:
    """A line of moves ends at a draw, at the next turn, or where `end` or `continue` is legal."""

    def focus(self, root: State) -> None:
        """A search begins. Work out here what none of its moves will change."""
        raise NotImplementedError

    def may_stop(self, state: State) -> bool:
        """Whether `end` or `continue` is legal. Asked only while a seat is awaited."""
        raise NotImplementedError

    def survey(self, state: State) -> None:
        """The moves of this state are about to be sorted."""

    def sort(self, state: State, move: i64) -> i64:
        """Asked of each legal move but `end` and `continue`.

        Where the game can't stop, every way through is searched, so let few of them in.
        """
        raise NotImplementedError

    def toll(self, state: State, move: i64) -> float:
        """What a move must gain, in log odds, to be worth making."""
        return EFFORT

    def promise(self, state: State) -> float:
        """What a line may yet gain by going on, in log odds. Only the beam takes it in."""
        return 0.0

    def reflex(self, state: State) -> i64:
        """At a window, a move that anyone would make without thinking, or `NONE`."""
        return NONE

    def mark(self, state: State) -> i64:
        """A hash of all that moves can change between two draws: see `stir`."""
        raise NotImplementedError

    def family(self, state: State) -> i64:
        """The beam is spread over families, so that it holds really different ideas."""
        raise NotImplementedError

    def describe(self, state: State, sheet: Sheet) -> float:
        """Writes the features of a line's end, part by part and slot by slot.

        Where `end` or `continue` is legal, describe the game as if it had just been played.
        Encoders have no bias: start a slot with 1, or leave it all blank if it is absent.
        Returns a hunch: a rough value in log odds, which training starts from.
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


def stir(mark: i64, number: i64) -> i64:
    """Folds a number of up to 62 bits into a hash of 61, the same in both builds."""
    mixed = mark ^ (number & 0x3FFFFFFFFFFFFFFF)
    low = (mixed & 0x7FFFFFFF) * 0x2C1B3C6D + 0x297A2D39
    high = ((mixed >> 31) ^ (low >> 29 & 0x7FFFFFFF)) * 0x1B873593
    return (high ^ (high >> 30) ^ ((low & 0x3FFFFFFF) << 31)) & 0x1FFFFFFFFFFFFFFF
