"""How this game's network is trained."""

from random import Random
from typing import Any

from rescapes.bots.config import Recipe
from rescapes.games.pandemic import BOX

_HOUSES: list[dict[str, int]] = [
    {"actions": 5},
    {"hand_limit": 8},
    {"cards_to_cure": 4},
    {"outbreaks": 10},
]


def _options(random: Random) -> dict[str, Any]:
    options: dict[str, Any] = {
        "players": random.choice(BOX.players),
        "difficulty": random.choices(BOX.options["difficulty"], [2, 3, 5, 1])[0],
        "events": random.random() >= 0.35,
    }
    if random.random() < 0.4:
        options |= {
            "players": random.choice(BOX.seats),
            "difficulty": random.choices(BOX.options["difficulty"], [1, 3, 3, 3])[0],
            "events": True,
            "brink": random.random() < 0.9,
            "virulent": random.random() < 0.45,
            "mutation": random.random() < 0.3,
        }
    elif random.random() < 0.05:
        options["house"] = random.choice(_HOUSES)
    return options


RECIPE = Recipe(
    games=44_000,
    width=5,
    options=_options,
    td_lambda=0.6,
    decay=0.06,
    memory=250,
    trust=0.12,
    credited_games=10_000,
    luck_samples=8,
    rivals_from=8_000,
)
