"""Puts each card of the box in one place of a position, and in one only."""

from rescapes.core.errors import Problem
from rescapes.core.primitives.deck import Cards, Deck
from rescapes.core.text.fields import Fields


class Stock:
    """The cards of one deck that a position has not yet put anywhere."""

    def __init__(self, cards: Cards, pile: int) -> None:
        self.cards = cards
        self.left = pile

    def take(self, fields: Fields, field: str, card: int) -> None:
        if not self.cards.holds(self.left, card):
            word = self.cards.names.say(card)
            raise fields.error(Problem.ONE_TOO_MANY, field=fields.path(field), word=word)
        self.left = self.cards.remove(self.left, card)

    def pile(self, fields: Fields, field: str) -> int:
        return self._pile_of(fields, field, fields.get(field, []))

    def in_order(self, fields: Fields, field: str) -> list[int]:
        self.pile(fields, field)
        return fields.words(field, self.cards.names)

    def fill(self, deck: Deck, fields: Fields, name: str) -> None:
        """Read `NAME_discard` and `NAME_deck`. Cards put nowhere lie under the layers given."""
        field = f"{name}_deck"
        deck.discards = self.pile(fields, f"{name}_discard")
        given = fields.as_list(field, fields.get(field, []))
        layers = [self._pile_of(fields, field, layer) for layer in given]
        deck.top, self.left = self.left, 0
        for layer in reversed(layers):
            deck.put_on_top(layer)

    def _pile_of(self, fields: Fields, field: str, words: object) -> int:
        pile = 0
        for word in fields.as_list(field, words):
            card = fields.find(field, self.cards.names, word)
            self.take(fields, field, card)
            pile = self.cards.add(pile, card)
        return pile
