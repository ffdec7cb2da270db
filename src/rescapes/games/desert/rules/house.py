"""The numbers that house rules can change."""

from collections.abc import Mapping
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.core.engine.rules import Rules
from rescapes.games.desert.rules.components import ROLE_CANTEENS, STORM_CARDS, USUAL_CANTEEN, WINDS


@mypyc_attr(acyclic=True)
class DesertRules(Rules):
    def __init__(self, usual: Mapping[str, int], changed: Mapping[str, int]) -> None:
        super().__init__(usual, changed)
        numbers = self.numbers
        self.actions: Final[i64] = numbers["actions"]
        self.sand_markers: Final[i64] = numbers["sand_markers"]
        extra = numbers["canteen"] - USUAL_CANTEEN
        self.canteens: Final = vec[i64]([size + extra for size in ROLE_CANTEENS.values()])
        copies = {name: numbers[f"wind_{tiles}"] for name, (_, tiles) in WINDS.items()}
        copies |= {name: numbers[name] for name in ("sun_beats_down", "storm_picks_up")}
        self.storm_cards: Final[i64] = STORM_CARDS.pile_of(copies)
