"""The Mutation challenge: how the purple disease comes onto the board."""

from typing import Final

from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE, bit, count, has
from rescapes.games.pandemic.rules import disease, notation
from rescapes.games.pandemic.rules.board import World
from rescapes.games.pandemic.rules.components import CUBES_A_CITY, PURPLE, SPREADS, THREATENS

CITIES_SPREAD_TO: Final = 3


def begin_event(world: World, event: i64) -> None:
    world.mutations_pending &= ~bit(event)
    world.tell(notation.MUTATION_BEGAN, event)
    if has(world.eradicated, PURPLE):
        return
    if event == THREATENS:
        world.mutating, world.bottom_draws = event, i64(1)
    elif event == SPREADS:
        world.mutating, world.bottom_draws = event, i64(CITIES_SPREAD_TO)
    else:
        cities = world.cities_with(2, PURPLE) & ~world.cities_with(CUBES_A_CITY, PURPLE)
        disease.infect_each(world, cities, PURPLE)


def has_choice(world: World) -> bool:
    """Whether the player who drew two events has their order to pick."""
    return count(world.mutations_pending) > 1 and not has(world.eradicated, PURPLE)


def strike(world: World, city: i64) -> None:
    """The city's card has come from the bottom of the deck."""
    cubes: i64 = 1
    if world.mutating == THREATENS:
        cubes = CUBES_A_CITY
    world.bottom_draws -= 1
    if not world.bottom_draws:
        world.mutating = NONE
    disease.infect(world, city, PURPLE, cubes)
