"""Raft: row to the shore together, before the waves fill the boat."""

from dataclasses import dataclass, field
from typing import ClassVar

import rescapes

SHORE, SUNK = 12, 5
WEATHER = {
    "calm": ["calm"] * 5 + ["wave"] * 4 + ["squall"],
    "rough": ["calm"] * 3 + ["wave"] * 5 + ["squall"] * 2,
}
WATER = {"calm": 0, "wave": 1, "squall": 3}


@dataclass
class Raft(rescapes.SmallGame):
    seats: ClassVar = range(1, 5)
    options: ClassVar = {"sea": ("calm", "rough")}
    verbs: ClassVar = {"row": [["gently", "hard"]], "bail": []}
    decks: ClassVar = {"weather": ["calm", "wave", "squall"]}
    reasons: ClassVar = ("ashore", "sunk")

    sea: str = "calm"
    distance: int = 0
    water: int = 0
    discard: list[str] = field(default_factory=list)

    def moves(self) -> list[str]:
        return ["row gently", "row hard"] + ["bail"] * (self.water > 0)

    def play(self, verb: str, *arguments: str) -> None:
        if verb == "bail":
            self.water = max(self.water - 2, 0)
        elif arguments == ("hard",):
            self.distance += 3
            self.water += 1
        else:
            self.distance += 1
        if self.distance >= SHORE:
            self.win("ashore")
        else:
            self.drawing = "weather"

    def pile(self, deck: str) -> list[str]:
        cards = list(WEATHER[self.sea])
        for card in self.discard:
            cards.remove(card)
        return cards

    def draw(self, deck: str, card: str) -> None:
        self.water += WATER[card]
        self.discard = sorted([*self.discard, card])
        if not self.pile(deck):
            self.discard = []
        if self.water >= SUNK:
            self.lose("sunk")
        else:
            self.next_turn()
