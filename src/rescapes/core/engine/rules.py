"""The numbers that house rules can change."""

from collections.abc import Mapping
from typing import Final

from mypy_extensions import mypyc_attr


@mypyc_attr(acyclic=True, allow_interpreted_subclasses=True)
class Rules:
    """Never changed, so all the states of a game share one. A game's subclass names each number."""

    def __init__(self, usual: Mapping[str, int], changed: Mapping[str, int]) -> None:
        self.numbers: Final = {**usual, **changed}
        self.house: Final = {name: n for name, n in self.numbers.items() if n != usual[name]}
        self.key: Final = tuple(self.house.items())


NO_RULES: Final = Rules({}, {})
