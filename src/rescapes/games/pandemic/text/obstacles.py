"""Says why the game can no longer be won."""

from rescapes.core.errors import Cause, Obstacle
from rescapes.core.primitives.bits import NONE, count
from rescapes.games.pandemic.rules import unwinnable
from rescapes.games.pandemic.rules.board import World
from rescapes.games.pandemic.rules.components import ALL_COLOURS, COLOUR_COUNT, COLOURS, cities_of


class Unwinnable(Cause):
    TOO_FEW_CARDS = "the {colour} cure takes {needed} cards, and hands and deck hold only {left}"
    TOO_FEW_TURNS = "the player deck runs out too soon, with {count} of the cures still to find"


def why_unwinnable(world: World, seat: int) -> Obstacle | None:
    found = unwinnable.obstacle(world, is_stopping=False)
    if found == NONE:
        return None
    if found == unwinnable.TOO_LATE:
        return Obstacle(
            Unwinnable.TOO_FEW_TURNS, {"count": COLOUR_COUNT - count(world.cured & ALL_COLOURS)}
        )
    return Obstacle(
        Unwinnable.TOO_FEW_CARDS,
        {
            "colour": COLOURS.say(found),
            "needed": unwinnable.fewest_to_cure(world, found),
            "left": count(unwinnable.cards_left(world) & cities_of(found)),
        },
    )
