"""The bots of Atlantis."""

from random import Random
from typing import Any

from rescapes.bots.atlantis import features
from rescapes.bots.atlantis.eye import AtlantisEye
from rescapes.bots.atlantis.remarks import remark
from rescapes.bots.mind import Level, Mind, Part


def _training_options(random: Random) -> dict[str, Any]:
    return {
        "players": random.choices([2, 3, 4], [3, 1, 2])[0],
        "hurricane": random.random() < 0.2,
        "dolphins_protect": random.random() < 0.85,
    }


MIND = Mind(
    game="atlantis",
    eye=AtlantisEye,
    parts=[
        Part("own", 1, features.SEAT_FEATURES, 32),
        Part("rival", features.RIVALS, features.SEAT_FEATURES, 24),
        Part("table", 1, features.TABLE_FEATURES, 24),
    ],
    levels={
        "casual": Level(width=1),
        "expert": Level(width=20),
        "master": Level(width=50, plans=4, positions=8_000, quick_width=1, doubt=0.1),
    },
    training_width=2,
    training_options=_training_options,
    remark=remark,
)
