"""How this game's network is trained."""

from random import Random
from typing import Any

from rescapes.bots.config import Recipe
from rescapes.games.island import BOX

_HOUSES: list[dict[str, int]] = [
    {"actions": 4},
    {"hand_limit": 6},
    {"hand_limit": 7, "cards_drawn": 3},
    {"cards_to_capture": 3},
]


def _options(random: Random) -> dict[str, Any]:
    layouts = BOX.options["layout"]
    others = [*layouts, "atoll", "atoll"]  # Its ring is the least like the classic island.
    return {
        "players": random.choice(BOX.players),
        "difficulty": random.choices(BOX.options["difficulty"], [2, 2, 3, 3])[0],
        "layout": random.choice(others) if random.random() < 0.3 else layouts[0],
        "house": random.choice(_HOUSES) if random.random() < 0.05 else {},
    }


RECIPE = Recipe(
    games=60_000,
    width=4,
    options=_options,
    td_lambda=0.5,
    decay=0.06,
    memory=300,
    credited_games=12_000,
    luck_samples=8,
    rivals_from=8_000,
)
