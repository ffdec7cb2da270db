"""The bots of Forbidden Island."""

from rescapes.bots.config import BotConfig, Level, Part
from rescapes.bots.island.recipe import RECIPE
from rescapes.bots.island.remarks import remark
from rescapes.bots.island.search.features_island import ISLAND_FEATURES
from rescapes.bots.island.search.features_players import PLAYER_FEATURES
from rescapes.bots.island.search.features_shape import SHAPE_FEATURES
from rescapes.bots.island.search.features_treasures import TREASURE_FEATURES
from rescapes.bots.island.search.heuristics import IslandHeuristics
from rescapes.bots.island.search.shared_features import SEATS
from rescapes.games.island.rules.components import TREASURE_COUNT

CONFIG = BotConfig(
    game="island",
    heuristics=IslandHeuristics,
    parts=[
        Part("treasure", TREASURE_COUNT, TREASURE_FEATURES, 40),
        Part("island", 1, ISLAND_FEATURES + SHAPE_FEATURES, 96),
        Part("player", SEATS, PLAYER_FEATURES, 40),
    ],
    levels={
        "casual": Level(width=2),
        "expert": Level(14, plans=4, positions=5_500, opinion=3.0, doubt=0.4),
        "master": Level(30, plans=8, positions=36_000, turns=2, opinion=3.0),
    },
    recipe=RECIPE,
    remark=remark,
)
