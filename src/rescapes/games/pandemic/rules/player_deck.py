"""The player deck as the table knows it: which cards are left, and the size of each pile."""

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from rescapes.core.primitives.bits import bit, count, each, nth
from rescapes.games.pandemic.rules.components import EPIDEMIC


@mypyc_attr(acyclic=True)
class PlayerDeck:
    def __init__(self, unseen: i64) -> None:
        # Both vectors are top first. They are replaced, never changed, so copies can share them.
        self.known = vec[i64]()  # Cards that a position has laid on top of the piles.
        self.unseen = unseen  # The cities and events that lie somewhere in the piles.
        self.pile: i64 = 0  # The cards left in the top pile.
        self.epidemic_in_pile = False
        self.below = vec[i64]()  # The sizes of the other piles, each with its epidemic.
        self.discards: i64 = 0

    def become(self, other: "PlayerDeck") -> None:
        self.known = other.known
        self.unseen = other.unseen
        self.pile = other.pile
        self.epidemic_in_pile = other.epidemic_in_pile
        self.below = other.below
        self.discards = other.discards

    def lay_on_top(self, cards: list[int]) -> None:
        self.known = vec[i64](cards)

    def put_pile_under(self, size: i64) -> None:
        """The size counts the pile's epidemic."""
        if self.pile:
            self.below = append(self.below[:], size)
        else:
            self.pile = size
            self.epidemic_in_pile = True

    def take(self, card: i64) -> None:
        if len(self.known):
            self.known = self.known[1:]
            return
        if card == EPIDEMIC:
            self.epidemic_in_pile = False
        self.unseen &= ~bit(card)
        self.pile -= 1
        if not self.pile and len(self.below):
            self.put_pile_under(self.below[0])
            self.below = self.below[1:]

    def odds(self) -> list[tuple[int, int, int]]:
        """Each card that may come next, with the numerator and denominator of its probability."""
        if len(self.known):
            return [(self.known[0], 1, 1)]
        cards = each(self.unseen)
        if not self.epidemic_in_pile:
            return [(card, 1, len(cards)) for card in cards]
        pile = int(self.pile)
        others = [(card, pile - 1, pile * len(cards)) for card in cards if pile > 1]
        return [*others, (EPIDEMIC, 1, pile)]

    def pick(self, luck: i64) -> i64:
        if len(self.known):
            return self.known[0]
        if self.epidemic_in_pile:
            if luck % self.pile == 0:
                return EPIDEMIC
            luck //= self.pile
        return nth(self.unseen, luck % count(self.unseen))

    def size(self) -> i64:
        total = count(self.unseen) + len(self.known) + len(self.below)
        if self.epidemic_in_pile:
            total += 1
        return total

    def piles(self) -> list[int]:
        return [self.pile, *self.below] if self.pile else []

    def key(self) -> tuple[object, ...]:
        return self.unseen, self.discards, self.epidemic_in_pile, bytes(self.known), *self.piles()


def pile_size(cards: i64, piles: i64, place: i64) -> i64:
    """Piles are as equal as possible, the larger on top, and each takes an epidemic."""
    return (cards + piles - 1 - place) // piles + 1
