"""Says why the game can no longer be won."""

from rescapes.core.errors import Cause, Obstacle
from rescapes.core.primitives.bits import NONE
from rescapes.games.island.rules import unwinnable
from rescapes.games.island.rules.board import Island
from rescapes.games.island.rules.components import LIFT_CARD, TREASURES


class Unwinnable(Cause):
    TOO_FEW_CARDS = (
        "the {treasure} treasure takes {needed} cards, and only {left} can be had before the"
        " waters reach the top"
    )
    TOO_FEW_LIFTS = (
        "escaping takes {needed} of the Helicopter Lifts, and only {left} can be had before the"
        " waters reach the top"
    )
    TOO_FEW_TURNS = "too few actions are left to escape before the waters reach the top"
    SURE_TO_SINK = "this turn's floods are sure to sink a tile that the team can't do without"


def why_unwinnable(island: Island, seat: int) -> Obstacle | None:
    found = unwinnable.obstacle(island, is_stopping=False)
    if found == NONE:
        return None
    if found == unwinnable.SINKING:
        return Obstacle(Unwinnable.SURE_TO_SINK, {})
    if found == unwinnable.TOO_LATE:
        return Obstacle(Unwinnable.TOO_FEW_TURNS, {})
    if found == unwinnable.TOO_FEW_LIFTS:
        needed, left = unwinnable.lifts_needed(island), unwinnable.cards_left(island, LIFT_CARD)
        return Obstacle(Unwinnable.TOO_FEW_LIFTS, {"needed": needed, "left": left})
    return Obstacle(
        Unwinnable.TOO_FEW_CARDS,
        {
            "treasure": TREASURES.say(found),
            "needed": island.rules.cards_to_capture,
            "left": unwinnable.cards_left(island, found),
        },
    )
