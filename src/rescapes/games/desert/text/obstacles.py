"""Says why the game can no longer be won."""

from rescapes.core.errors import Cause, Obstacle
from rescapes.core.primitives.bits import NONE
from rescapes.games.desert.rules import unwinnable
from rescapes.games.desert.rules.board import Desert


class Unwinnable(Cause):
    TOO_FEW_TURNS = "too few actions are left to take off before the storm sweeps the team away"
    SURE_THIRST = "the sun is sure to beat down this turn on someone who has no water left for it"


def why_unwinnable(desert: Desert, seat: int) -> Obstacle | None:
    found = unwinnable.obstacle(desert, is_stopping=False)
    if found == NONE:
        return None
    is_thirst = found == unwinnable.THIRST
    return Obstacle(Unwinnable.SURE_THIRST if is_thirst else Unwinnable.TOO_FEW_TURNS, {})
