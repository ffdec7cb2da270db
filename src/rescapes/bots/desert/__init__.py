"""The bots of Forbidden Desert."""

from rescapes.bots.config import BotConfig, Level, Part
from rescapes.bots.desert.recipe import RECIPE
from rescapes.bots.desert.remarks import remark
from rescapes.bots.desert.search.features_desert import DESERT_FEATURES
from rescapes.bots.desert.search.features_parts import PART_FEATURES
from rescapes.bots.desert.search.features_players import PLAYER_FEATURES
from rescapes.bots.desert.search.heuristics import DesertHeuristics
from rescapes.bots.desert.search.routes import SEATS
from rescapes.games.desert.rules.components import PART_COUNT

CONFIG = BotConfig(
    game="desert",
    heuristics=DesertHeuristics,
    parts=[
        Part("part", PART_COUNT, PART_FEATURES, 20),
        Part("player", SEATS, PLAYER_FEATURES, 48),
        Part("desert", 1, DESERT_FEATURES, 96),
    ],
    levels={
        "casual": Level(width=3),
        "expert": Level(20, plans=6, positions=3_000, opinion=2.0),
        "master": Level(40, plans=12, positions=20_000, turns=2, opinion=2.0, doubt=0.6),
    },
    recipe=RECIPE,
    remark=remark,
)
