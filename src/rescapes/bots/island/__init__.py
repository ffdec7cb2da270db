"""The bots of Forbidden Island."""

from random import Random
from typing import Any

from rescapes.bots.island.eye import IslandEye
from rescapes.bots.island.features_island import ISLAND_FEATURES
from rescapes.bots.island.features_players import PLAYER_FEATURES
from rescapes.bots.island.features_treasures import TREASURE_FEATURES
from rescapes.bots.island.notes import SEATS
from rescapes.bots.island.remarks import remark
from rescapes.bots.mind import Level, Mind, Part
from rescapes.games.island import BOX
from rescapes.games.island.components import TREASURE_COUNT


def _training_options(random: Random) -> dict[str, Any]:
    layouts = BOX.options["layout"]
    return {
        "players": random.choice(BOX.players),
        "difficulty": random.choices(BOX.options["difficulty"], [2, 2, 3, 3])[0],
        "layout": random.choice(layouts) if random.random() < 0.2 else layouts[0],
    }


MIND = Mind(
    game="island",
    eye=IslandEye,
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
    hindsight=0.35,
    decay=0.3,
    luck_samples=8,
)
