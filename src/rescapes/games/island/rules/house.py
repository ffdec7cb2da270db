"""The numbers that house rules can change."""

from collections.abc import Mapping
from typing import Final

from mypy_extensions import i64, mypyc_attr

from rescapes.core.engine.rules import Rules
from rescapes.games.island.rules.components import CARDS, SPECIAL_CARDS, WATERS_RISE


@mypyc_attr(acyclic=True)
class IslandRules(Rules):
    def __init__(self, usual: Mapping[str, int], changed: Mapping[str, int]) -> None:
        super().__init__(usual, changed)
        numbers = self.numbers
        self.actions: Final[i64] = numbers["actions"]
        self.hand_limit: Final[i64] = numbers["hand_limit"]
        self.cards_to_capture: Final[i64] = numbers["cards_to_capture"]
        self.cards_drawn: Final[i64] = numbers["cards_drawn"]
        self.cards: Final[i64] = CARDS.pile_of({name: numbers[name] for name in SPECIAL_CARDS})
        self.rises: Final[i64] = self.cards & CARDS.run[WATERS_RISE]
