"""Card counting: what is certain about a deck, whatever its order."""

from mypy_extensions import i64

from rescapes.core.primitives.bits import count
from rescapes.core.primitives.deck import Deck


def copies_in(deck: Deck, card: i64) -> i64:
    copies = deck.cards.number(deck.top, card)
    for pile in deck.below:
        copies += deck.cards.number(pile, card)
    return copies


def fewest_drawn(deck: Deck, card: i64, draws: i64) -> i64:
    """The copies of a card that so many draws can't avoid, before any reshuffle."""
    copies: i64 = 0
    pile, depth = deck.top, len(deck.below)
    while draws > count(pile) and depth:
        copies += deck.cards.number(pile, card)
        draws -= count(pile)
        depth -= 1
        pile = deck.below[depth]
    here = deck.cards.number(pile, card)
    return copies + max(i64(0), min(here, draws - (count(pile) - here)))
