"""The bots of Pandemic."""

from random import Random
from typing import Any

from rescapes.bots.config import BotConfig, Level, Part
from rescapes.bots.pandemic.remarks import remark
from rescapes.bots.pandemic.search.features_colours import COLOUR_FEATURES
from rescapes.bots.pandemic.search.features_players import PLAYER_FEATURES
from rescapes.bots.pandemic.search.features_world import WORLD_FEATURES
from rescapes.bots.pandemic.search.heuristics import PandemicHeuristics
from rescapes.games.pandemic import BOX
from rescapes.games.pandemic.rules.components import COLOUR_COUNT, MOST_SEATS


def _training_options(random: Random) -> dict[str, Any]:
    options: dict[str, Any] = {
        "players": random.choice(BOX.players),
        "difficulty": random.choices(BOX.options["difficulty"], [2, 3, 5, 1])[0],
        "events": random.random() >= 0.25,
    }
    if random.random() < 0.3:
        options |= {
            "players": random.choice(BOX.seats),
            "difficulty": random.choices(BOX.options["difficulty"], [1, 3, 3, 3])[0],
            "events": True,
            "brink": random.random() < 0.9,
            "virulent": random.random() < 0.45,
            "mutation": random.random() < 0.3,
        }
    return options


CONFIG = BotConfig(
    game="pandemic",
    heuristics=PandemicHeuristics,
    parts=[
        Part("colour", COLOUR_COUNT, COLOUR_FEATURES, 40),
        Part("player", MOST_SEATS, PLAYER_FEATURES, 32),
        Part("world", 1, WORLD_FEATURES, 48),
    ],
    levels={
        "casual": Level(width=4),
        "expert": Level(width=24, plans=3, positions=800, doubt=0.25),
        "master": Level(width=40, plans=6, positions=7_000, doubt=0.4),
    },
    training_width=4,
    training_options=_training_options,
    remark=remark,
    td_lambda=0.4,
    decay=0.3,
    trust=0.5,
    credited_games=10_000,
    luck_samples=10,
)
