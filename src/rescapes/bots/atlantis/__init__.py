"""The bots of Atlantis."""

from rescapes.bots.atlantis.recipe import RECIPE
from rescapes.bots.atlantis.remarks import remark
from rescapes.bots.atlantis.search import features
from rescapes.bots.atlantis.search.heuristics import AtlantisHeuristics
from rescapes.bots.config import BotConfig, Level, Part
from rescapes.games.atlantis.rules.board import Board, Phase


def _is_not_sinking(board: Board) -> bool:
    """Looking ahead gains most in moving and in sending an animal."""
    return board.phase in (Phase.MOVEMENT, Phase.ANIMAL)


CONFIG = BotConfig(
    game="atlantis",
    heuristics=AtlantisHeuristics,
    parts=[
        Part("own", 1, features.SEAT_FEATURES, 32),
        Part("rival", features.RIVALS, features.SEAT_FEATURES, 24),
        Part("table", 1, features.TABLE_FEATURES, 24),
    ],
    levels={
        # A narrow beam alone costs little here, so `casual` also does without the network.
        "casual": Level(width=1, is_trained=False),
        "expert": Level(
            16, plans=4, positions=3_600, quick_width=1, doubt=0.2, when=_is_not_sinking
        ),
        "master": Level(40, plans=8, positions=16_000, quick_width=1, doubt=0.25),
    },
    recipe=RECIPE,
    remark=remark,
)
