"""Piles of cards, as the table knows them.

A pile is a bit mask with no order. Identical cards own a run of bits and fill it from the
bottom, so two piles that look alike are equal. Where all cards differ, a card is its own bit.
"""

from collections.abc import Iterable, Mapping
from typing import Final

from librt.vecs import append, extend, vec
from mypy_extensions import i64, mypyc_attr

from rescapes.core.primitives.bits import bit, but_lowest, count, each, everything, nth
from rescapes.core.primitives.vocabulary import SEATS, Names


@mypyc_attr(acyclic=True)
class Cards:
    """The cards that one deck can have under any rules, and what can be done with a pile."""

    def __init__(self, copies: Mapping[str, int]) -> None:
        self.names = Names(copies)
        self.first = vec[i64]()
        self.run = vec[i64]()
        self.card_at = vec[i64]()
        for card, number in enumerate(copies.values()):
            self.first = append(self.first, bit(len(self.card_at)))
            self.run = append(self.run, everything(number) << len(self.card_at))
            for _ in range(number):
                self.card_at = append(self.card_at, card)
        self.all = everything(len(self.card_at))
        self._copied: i64 = sum([run for run in self.run if but_lowest(run)])

    def pile_of(self, copies: Mapping[str, int]) -> i64:
        """All the cards, but so many copies of those named."""
        pile = self.all
        for name, number in copies.items():
            card = self.names.numbers[name]
            pile = pile & ~self.run[card] | self.first[card] * everything(number)
        return pile

    def are_distinct(self, pile: i64) -> bool:
        """Whether the pile holds only cards that have no copy."""
        return pile & self._copied == 0

    def holds(self, pile: i64, card: i64) -> bool:
        return pile & self.first[card] != 0

    def number(self, pile: i64, card: i64) -> i64:
        return count(pile & self.run[card])

    def add(self, pile: i64, card: i64) -> i64:
        return pile | ((pile & self.run[card]) + self.first[card])

    def remove(self, pile: i64, card: i64) -> i64:
        return pile ^ (((pile & self.run[card]) + self.first[card]) >> 1)

    def kinds(self, pile: i64) -> i64:
        """The set of the cards that the pile holds, copies aside."""
        found: i64 = 0
        for card in range(len(self.first)):
            if self.holds(pile, card):
                found |= bit(card)
        return found

    def pick(self, pile: i64, luck: i64) -> i64:
        return self.card_at[nth(pile, luck % count(pile))]

    def spread(self, pile: i64) -> list[int]:
        """Every card of the pile, copies included, in the box's order."""
        return [self.card_at[place] for place in each(pile)]

    def say(self, pile: i64) -> list[str]:
        return [self.names.say(card) for card in self.spread(pile)]


def one_of_each(names: Iterable[str]) -> Cards:
    return Cards(dict.fromkeys(names, 1))


@mypyc_attr(acyclic=True)
class Deck:
    """A stack of layers, each a pile whose order nobody knows, and its face-up discard."""

    def __init__(self, cards: Cards, top: i64) -> None:
        self.cards = cards
        self.top = top  # Empty only if the whole deck is.
        self.below = vec[i64]()  # Bottom first. Replaced, never changed, so copies can share it.
        self.discards: i64 = 0

    def become(self, other: "Deck") -> None:
        self.top = other.top
        self.below = other.below
        self.discards = other.discards

    def take(self, card: i64) -> None:
        self.top = self.cards.remove(self.top, card)
        depth = len(self.below)
        if not self.top and depth:
            self.top = self.below[depth - 1]
            self.below = self.below[: depth - 1]

    def bottom(self) -> i64:
        return self.below[0] if len(self.below) else self.top

    def take_from_bottom(self, card: i64) -> None:
        if not len(self.below):
            self.take(card)
        elif left := self.cards.remove(self.below[0], card):
            self.below = self.below[:]
            self.below[0] = left
        else:
            self.below = self.below[1:]

    def layer(self, depth: i64) -> i64:
        """From 0 at the top. Empty beyond the last."""
        if depth > len(self.below):
            return 0
        if depth:
            return self.below[len(self.below) - depth]
        return self.top

    def known(self) -> i64:
        """How many cards lie on top in a known order."""
        depth: i64 = 0
        while count(self.layer(depth)) == 1:
            depth += 1
        return depth

    def reveal(self, card: i64) -> None:
        """The first card that wasn't known is seen, and stays where it is."""
        layers, depth = self.layers(), self.known()
        layers[depth : depth + 1] = [self.cards.first[card], self.cards.remove(layers[depth], card)]
        self.top, self.below = layers[0], vec[i64](layers[:0:-1])

    def put_under(self, pile: i64) -> None:
        if self.top:
            self.below = extend(vec[i64]([pile]), self.below)
        else:
            self.top = pile

    def put_on_top(self, pile: i64) -> None:
        if not pile:
            return
        if self.top:
            self.below = append(self.below[:], self.top)
        self.top = pile

    def discard(self, card: i64) -> None:
        self.discards = self.cards.add(self.discards, card)

    def shuffle_discards_on_top(self) -> None:
        self.put_on_top(self.discards)
        self.discards = 0

    def size(self) -> i64:
        total = count(self.top)
        for pile in self.below:
            total += count(pile)
        return total

    def layers(self) -> list[int]:
        """Top first."""
        piles: list[int] = [pile for pile in self.below]  # noqa: C416 (faster when compiled)
        if self.top:
            piles.append(self.top)
        return piles[::-1]

    def say_layers(self) -> list[list[str]]:
        return [self.cards.say(pile) for pile in self.layers()]

    def key(self) -> tuple[int, ...]:
        return (self.discards, *self.layers())


LOTS: Final = one_of_each(SEATS.names)  # For who starts.
