"""The player deck as the table knows it: which cards are left, and the size of each pile."""

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from rescapes.core.primitives.bits import bit, count, each, has, nth
from rescapes.games.pandemic.rules.components import ALL_CITIES, EPIDEMIC, FIRST_MUTATION


@mypyc_attr(acyclic=True)
class PlayerDeck:
    def __init__(self) -> None:
        # Both vectors are top first. They are replaced, never changed, so copies can share them.
        self.known = vec[i64]()  # Cards that a position has laid on top of the piles.
        self.unseen: i64 = ALL_CITIES  # The cities and events that lie somewhere in the piles.
        self.possible_events: i64 = 0  # Not seen yet: each is in the piles or in the box,
        self.unknown_events: i64 = 0  # and so many of them are in the piles.
        self.mutations: i64 = 0  # The mutation events in the piles.
        self.pile: i64 = 0  # The cards left in the top pile.
        self.epidemic_in_pile = False
        self.below = vec[i64]()  # The sizes of the other piles, each with its epidemic.
        self.discards: i64 = 0

    def become(self, other: "PlayerDeck") -> None:
        self.known = other.known
        self.unseen = other.unseen
        self.possible_events = other.possible_events
        self.unknown_events = other.unknown_events
        self.mutations = other.mutations
        self.pile = other.pile
        self.epidemic_in_pile = other.epidemic_in_pile
        self.below = other.below
        self.discards = other.discards

    def add_events(self, events: i64, number: i64) -> None:
        """So many of them, picked unseen."""
        if number == count(events):
            self.unseen |= events
        else:
            self.possible_events, self.unknown_events = events, number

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
        else:
            self.deal(card)
        self.pile -= 1
        if not self.pile and len(self.below):
            self.put_pile_under(self.below[0])
            self.below = self.below[1:]

    def deal(self, card: i64) -> None:
        """Takes a card that isn't an epidemic, with no regard for the piles."""
        if card >= FIRST_MUTATION:
            self.mutations &= ~bit(card - FIRST_MUTATION)
        elif has(self.possible_events, card):
            self.possible_events &= ~bit(card)
            self.unknown_events -= 1
        else:
            self.unseen &= ~bit(card)

    def odds(self) -> list[tuple[int, int, int]]:
        """Each card that may come next, with the numerator and denominator of its probability."""
        if len(self.known):
            return [(self.known[0], 1, 1)]
        cards, unknown = int(self.loose()), int(self.unknown_events)
        odds = [(card, 1, cards) for card in each(self.unseen)]
        events = each(self.possible_events) if unknown else []
        odds += [(card, unknown, cards * len(events)) for card in events]
        odds += [(FIRST_MUTATION + card, 1, cards) for card in each(self.mutations)]
        if not self.epidemic_in_pile:
            return odds
        pile = int(self.pile)
        others = [(card, ways * (pile - 1), total * pile) for card, ways, total in odds if pile > 1]
        return [*others, (EPIDEMIC, 1, pile)]

    def pick(self, luck: i64) -> i64:
        if len(self.known):
            return self.known[0]
        if self.epidemic_in_pile:
            if luck % self.pile == 0:
                return EPIDEMIC
            luck //= self.pile
        cards, sure = self.loose(), count(self.unseen)
        place = luck % cards
        if place < sure:
            return nth(self.unseen, place)
        if place < sure + self.unknown_events:
            return nth(self.possible_events, luck // cards % count(self.possible_events))
        return FIRST_MUTATION + nth(self.mutations, place - sure - self.unknown_events)

    def loose(self) -> i64:
        """How many cards the piles hold, but for their epidemics."""
        cards = count(self.unseen) + self.unknown_events
        if self.mutations:
            cards += count(self.mutations)
        return cards

    def size(self) -> i64:
        total = self.loose() + len(self.known) + len(self.below)
        if self.epidemic_in_pile:
            total += 1
        return total

    def piles(self) -> list[int]:
        return [self.pile, *self.below] if self.pile else []

    def key(self) -> tuple[object, ...]:
        cards = self.unseen, self.possible_events, self.unknown_events, self.mutations
        return *cards, self.discards, self.epidemic_in_pile, bytes(self.known), *self.piles()


def pile_size(cards: i64, piles: i64, place: i64) -> i64:
    """Piles are as equal as possible, the larger on top, and each takes an epidemic."""
    return (cards + piles - 1 - place) // piles + 1
