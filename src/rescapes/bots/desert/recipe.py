"""How this game's network is trained."""

from random import Random
from typing import Any

from rescapes.bots.config import Recipe
from rescapes.games.desert import BOX

_HOUSES: list[dict[str, int]] = [{"actions": 5}, {"canteen": 5}, {"sand_markers": 60}]


def _options(random: Random) -> dict[str, Any]:
    return {
        "players": random.choices(BOX.players, [2, 2, 3, 3])[0],
        "difficulty": random.choices(BOX.options["difficulty"], [2, 2, 3, 3])[0],
        "house": random.choice(_HOUSES) if random.random() < 0.04 else {},
    }


RECIPE = Recipe(
    games=48_000,
    width=5,
    options=_options,
    td_lambda=0.5,
    decay=0.06,
    memory=250,
    credited_games=12_000,
    luck_samples=8,
    rivals_from=8_000,
)
