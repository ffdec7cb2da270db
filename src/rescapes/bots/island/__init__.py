"""The bots of Forbidden Island."""

from rescapes.bots.config import BotConfig, Level, Part
from rescapes.bots.island.recipe import RECIPE
from rescapes.bots.island.remarks import remark
from rescapes.bots.island.search.features_island import ISLAND_FEATURES
from rescapes.bots.island.search.features_players import PLAYER_FEATURES
from rescapes.bots.island.search.features_treasures import TREASURE_FEATURES
from rescapes.bots.island.search.heuristics import IslandHeuristics
from rescapes.bots.island.search.shared_features import SEATS
from rescapes.games.island.rules.components import TREASURE_COUNT

CONFIG = BotConfig(
    game="island",
    heuristics=IslandHeuristics,
    parts=[
        Part("treasure", TREASURE_COUNT, TREASURE_FEATURES, 40),
        Part("island", 1, ISLAND_FEATURES, 96),
        Part("player", SEATS, PLAYER_FEATURES, 40),
    ],
    levels={
        "casual": Level(width=2),
        "expert": Level(width=16, plans=3, positions=3_000, quick_width=1, doubt=0.3),
        "master": Level(width=30, plans=6, positions=28_000, doubt=0.4),
    },
    recipe=RECIPE,
    remark=remark,
)
