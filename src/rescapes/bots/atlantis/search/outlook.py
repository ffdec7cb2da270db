"""One seat's outlook. A pawn's worth is a rough chance that it will be saved."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.bots.atlantis.search.distances import ONLY_BY_DIVING
from rescapes.games.atlantis.rules.components import ANIMAL_COUNT

SEATS: Final = 4

# Pawns are counted by where they are: three terrains, then five distances at sea and aboard.
AT_SEA: Final = 3
ABOARD: Final = 8
WHEREABOUTS: Final = 13


@mypyc_attr(acyclic=True)
class Outlook:
    def __init__(self) -> None:
        self.saved: i64 = 0
        self.in_play: i64 = 0
        self.whereabouts = vec[i64]([0] * WHEREABOUTS)
        self.passengers: i64 = 0  # Aboard a boat that obeys somebody else.
        self.guarded: i64 = 0
        self.near_dolphins: i64 = 0
        self.points = 0.0  # Needed to save them all.
        self.delay: i64 = 0  # What animals in the way add, for those at sea.
        self.worth = 0.0  # Of the pawns in play.
        self.at_sea = 0.0  # The part of it that is off the island.
        self.berths = 0.0  # What boats within reach could add.
        self.loose_berths = 0.0  # The part of it in empty boats, which anybody may sail off.
        self.riding = 0.0  # The part of the worth that hangs on keeping a dolphin.
        self.lift = 0.0  # The most that a dolphin one step away could add.
        self.furthest: i64 = 0  # In steps, among the pawns with no boat.
        # The worst that a rival's choice of hex could take, and its whirlpool alone, on average.
        self.undermined = 0.0
        self.engulfed = 0.0
        # By animal and by steps, the worst that a rival's spin could take.
        self.prey = vec[float]([0.0] * (ANIMAL_COUNT * ONLY_BY_DIVING))
        self.risks = vec[float]([0.0] * ANIMAL_COUNT)  # What one such spin takes, on average.
        self.risk = 0.0  # Their sum.
        self.stalked = 0.0  # Like `risk`, but summed over all the cells threatened.
        # From the symbol about to show.
        self.windfall = 0.0
        self.mishap = 0.0
        self.expected = 0.0  # Pawns saved in the end.

    def clear(self) -> None:
        self.saved = self.in_play = self.passengers = self.guarded = 0
        self.near_dolphins = self.delay = self.furthest = 0
        self.loose_berths = self.riding = self.lift = self.undermined = self.engulfed = 0.0
        self.points = self.worth = self.at_sea = self.berths = 0.0
        self.risk = self.stalked = self.windfall = self.mishap = 0.0
        whereabouts, prey = self.whereabouts, self.prey
        for place in range(len(whereabouts)):
            whereabouts[place] = 0
        for place in range(len(prey)):
            prey[place] = 0.0
