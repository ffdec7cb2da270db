"""How this game's network is trained."""

from random import Random
from typing import Any

from rescapes.bots.config import Recipe


def _options(random: Random) -> dict[str, Any]:
    return {
        "players": random.choices([2, 3, 4], [4, 1, 1])[0],
        "hurricane": random.random() < 0.2,
        "dolphins_protect": random.random() < 0.85,
    }


RECIPE = Recipe(
    games=10_000,
    width=2,
    options=_options,
    td_lambda=0.6,
    decay=0.08,
    memory=80,
    rivals_from=3_000,
)
