"""What the features share: each part of a row notes here what the later ones need."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.bots.pandemic.search.cures import NEVER, Cures, Quest
from rescapes.bots.pandemic.search.threats import Threats
from rescapes.bots.pandemic.search.travel import Travel
from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.core.primitives.bits import NONE, bit, count
from rescapes.games.pandemic.rules.board import World
from rescapes.games.pandemic.rules.components import (
    ALL_COLOURS,
    MOST_CARDS_TO_CURE,
    MOST_SEATS,
    SCIENTIST,
)
from rescapes.games.pandemic.rules.odds import Odds

SETTING_FEATURES: Final = 5
ROLE_COUNT: Final = SCIENTIST + 1
_NEARNESS: Final = vec[float]([1.0 / (1.0 + 0.35 * far) for far in range(NEVER)] + [0.0])


def near(distance: i64) -> float:
    return _NEARNESS[min(distance, i64(NEVER))]


def excess(number: i64, limit: i64) -> float:
    return float(max(number - limit, i64(0)))


def outbreaks_so_far(world: World) -> i64:
    """On the usual track of 8, as far from its end."""
    return max(8 - (world.rules.outbreaks - world.outbreaks), i64(-2))


def write_setting(world: World, odds: Odds, buffer: FeatureBuffer) -> None:
    """An encoder sees only its own slot, whose meaning depends on the rest of the game."""
    buffer.amount(odds.turns_left - 10, 0.07)
    buffer.put(near(odds.turns_left))
    buffer.amount(outbreaks_so_far(world) - 3, 0.25)
    buffer.amount(world.players - 3, 0.5)
    buffer.amount(count(world.cured & ALL_COLOURS) - 1, 0.4)


@mypyc_attr(acyclic=True)
class SharedFeatures:
    def __init__(self) -> None:
        self.travel = Travel()
        self.threats = Threats()
        self.cures = Cures()
        self.heuristic_value = 0.0
        # By place.
        self.kept = vec[i64](
            [0] * MOST_SEATS
        )  # The cards of the cures that are that player's to find.
        self.fewest = vec[i64]([0] * MOST_SEATS)  # Missing from one of them.
        self.venues = vec[i64]([0] * MOST_SEATS)
        # Over the cures still to find.
        self.missing: i64 = 0
        self.cost: i64 = 0
        self.ready: i64 = 0
        self.in_time: i64 = 0
        self.last_cure: i64 = 0
        self.least_slack: i64 = 0
        self.meetings = 0.0
        self.unaided = 1.0
        self.aided = 1.0
        self.aided_soon = 1.0
        self.least_supply: i64 = 0
        self.cubes: i64 = 0
        self.heavy: i64 = 0  # The cities with two cubes of a colour, or three.
        self.curable: i64 = 0  # Those with a cured disease.

    def read(self, world: World, odds: Odds, first_seat: i64) -> None:
        self.travel.work_out(world, first_seat)
        self.threats.work_out(world, odds, self.travel)
        self.heuristic_value, self.meetings = 8.0, 0.0
        self.missing = self.cost = self.ready = self.in_time = self.last_cure = self.cubes = 0
        self.heavy = self.curable = 0
        self.least_slack = self.least_supply = world.rules.cubes
        self.unaided = self.aided = self.aided_soon = 1.0
        for place in range(world.players):
            self.kept[place] = self.venues[place] = 0
            self.fewest[place] = MOST_CARDS_TO_CURE

    def add_quest(self, quest: Quest, cards: i64, slack: i64, is_in_time: bool) -> None:
        keeper = quest.keeper
        self.kept[keeper] |= cards
        self.fewest[keeper] = min(self.fewest[keeper], quest.missing)
        if quest.giver != NONE and quest.missing <= 2:
            self.venues[keeper] |= bit(quest.venue)
            self.venues[quest.giver] |= bit(quest.venue)
        self.missing += quest.missing
        self.cost += quest.cost
        self.least_slack = min(self.least_slack, slack)
        self.last_cure = max(self.last_cure, quest.cure_turn)
        self.meetings += near(quest.meeting_turn)
        if not quest.missing:
            self.ready += 1
        if is_in_time:
            self.in_time += 1
