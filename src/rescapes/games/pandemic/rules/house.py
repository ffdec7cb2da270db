"""Which parts of the expansion are in play, and the numbers that house rules can change."""

from collections.abc import Mapping
from typing import Final

from mypy_extensions import i64, mypyc_attr

from rescapes.core.engine.rules import Rules
from rescapes.core.primitives.bits import count, each, set_of
from rescapes.games.pandemic.rules.components import (
    ALL_CITIES,
    ALL_EVENTS,
    BRINK_EVENTS,
    CARDS,
    COLOUR_COUNT,
    EVENTS_A_PLAYER,
    MUTATION_CARDS,
)


@mypyc_attr(acyclic=True)
class PandemicRules(Rules):
    def __init__(
        self, usual: Mapping[str, int], changed: Mapping[str, int], flags: Mapping[str, bool]
    ) -> None:
        super().__init__(usual, changed)
        numbers = self.numbers
        self.flags: Final = dict(flags)
        self.events: Final = flags["events"]
        self.brink: Final = flags["brink"]
        self.virulent: Final = flags["virulent"]
        self.mutation: Final = flags["mutation"]

        self.actions: Final[i64] = numbers["actions"]
        self.hand_limit: Final[i64] = numbers["hand_limit"]
        self.cards_to_cure: Final[i64] = numbers["cards_to_cure"]
        self.cubes: Final[i64] = numbers["cubes"]
        self.stations: Final[i64] = numbers["stations"]
        self.outbreaks: Final[i64] = numbers["outbreaks"]
        self.epidemics: Final[i64] = numbers["epidemics"]

        events = [card for card in each(ALL_EVENTS) if numbers[CARDS.names.say(card)]]
        self.event_pool: Final[i64] = set_of(events)
        self.colours: Final[i64] = COLOUR_COUNT + i64(self.mutation)
        self.infection_cards: Final[i64] = ALL_CITIES | MUTATION_CARDS * i64(self.mutation)
        # Whether any of the expansion's roles or events can turn up, and anything of it at all.
        self.has_powers: Final = self.brink or self.event_pool & BRINK_EVENTS != 0
        self.is_expanded: Final = self.has_powers or self.virulent or self.mutation

    def events_in_deck(self, players: i64) -> i64:
        if self.brink:
            return min(EVENTS_A_PLAYER * players, count(self.event_pool))
        return count(self.event_pool)
