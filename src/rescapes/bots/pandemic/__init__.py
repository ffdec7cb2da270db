"""The bots of Pandemic."""

from rescapes.bots.config import BotConfig, Level, Part
from rescapes.bots.pandemic.recipe import RECIPE
from rescapes.bots.pandemic.remarks import remark
from rescapes.bots.pandemic.search.features_colours import COLOUR_FEATURES
from rescapes.bots.pandemic.search.features_players import PLAYER_FEATURES
from rescapes.bots.pandemic.search.features_world import WORLD_FEATURES
from rescapes.bots.pandemic.search.heuristics import PandemicHeuristics
from rescapes.games.pandemic.rules.components import COLOUR_COUNT, MOST_SEATS

CONFIG = BotConfig(
    game="pandemic",
    heuristics=PandemicHeuristics,
    parts=[
        Part("colour", COLOUR_COUNT, COLOUR_FEATURES, 56),
        Part("player", MOST_SEATS, PLAYER_FEATURES, 48),
        Part("world", 1, WORLD_FEATURES, 80),
    ],
    levels={
        "casual": Level(width=4),
        "expert": Level(24, plans=8, positions=3_600, turns=2, doubt=0.45),
        "master": Level(40, plans=16, positions=20_000, turns=3, doubt=0.6),
    },
    recipe=RECIPE,
    remark=remark,
)
