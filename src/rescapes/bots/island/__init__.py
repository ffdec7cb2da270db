"""The bots of Forbidden Island."""

from random import Random
from typing import Any

from rescapes.bots.config import BotConfig, Level, Part
from rescapes.bots.island.remarks import remark
from rescapes.bots.island.search.features_island import ISLAND_FEATURES
from rescapes.bots.island.search.features_players import PLAYER_FEATURES
from rescapes.bots.island.search.features_treasures import TREASURE_FEATURES
from rescapes.bots.island.search.heuristics import IslandHeuristics
from rescapes.bots.island.search.shared_features import SEATS
from rescapes.games.island import BOX
from rescapes.games.island.rules.components import TREASURE_COUNT


def _training_options(random: Random) -> dict[str, Any]:
    layouts = BOX.options["layout"]
    return {
        "players": random.choice(BOX.players),
        "difficulty": random.choices(BOX.options["difficulty"], [2, 2, 3, 3])[0],
        "layout": random.choice(layouts) if random.random() < 0.2 else layouts[0],
    }


CONFIG = BotConfig(
    game="island",
    heuristics=IslandHeuristics,
    parts=[
        Part("treasure", TREASURE_COUNT, TREASURE_FEATURES, 24),
        Part("island", 1, ISLAND_FEATURES, 64),
        Part("player", SEATS, PLAYER_FEATURES, 24),
    ],
    levels={
        "casual": Level(width=2),
        "expert": Level(width=16, plans=3, positions=3_000, quick_width=1, doubt=0.3),
        "master": Level(width=30, plans=6, positions=28_000, doubt=0.4),
    },
    training_width=4,
    training_options=_training_options,
    remark=remark,
    td_lambda=0.35,
    decay=0.3,
    luck_samples=8,
)
