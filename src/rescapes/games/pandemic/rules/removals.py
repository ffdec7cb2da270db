"""The events that take cubes off the board, one chosen cube at a time."""

from mypy_extensions import i64

from rescapes.core.primitives.bits import bit, but_lowest, count, has, lowest
from rescapes.core.primitives.moves import Moves, pack
from rescapes.games.pandemic.rules import disease, notation
from rescapes.games.pandemic.rules.board import World
from rescapes.games.pandemic.rules.components import HOSPITAL_CARD, LINKS, REMOTE_CARD, VACCINE_CARD


def begin(world: World, card: i64, seat: i64, cubes: i64) -> None:
    world.removing, world.remover, world.removals = card, seat, cubes


def visit(world: World, city: i64) -> None:
    """The Mobile Hospital drives in. Its player is asked only if there is a choice."""
    colours: i64 = 0
    for colour in range(world.rules.colours):
        if has(world.cities_with(1, colour), city):
            colours |= bit(colour)
    if colours:
        begin(world, HOSPITAL_CARD, world.active, 1)
    if count(colours) == 1:
        remove(world, city, lowest(colours))


def removable(world: World, colour: i64) -> i64:
    """The cities that may lose the next cube of a colour."""
    cities = world.cities_with(1, colour)
    if world.removing == HOSPITAL_CARD:
        return cities & bit(world.pawns[world.active])
    if world.removing == REMOTE_CARD:
        return cities
    if colour != world.just_cured:
        return 0
    group = near = world.vaccinated
    while group:
        near |= LINKS[lowest(group)]
        group = but_lowest(group)
    return cities & near


def can_remove(world: World) -> bool:
    cities: i64 = 0
    for colour in range(world.rules.colours):
        cities |= removable(world, colour)
    return cities != 0


def remove(world: World, city: i64, colour: i64) -> None:
    world.removals -= 1
    if world.removing == HOSPITAL_CARD:
        world.note_treatment(city, colour)
    elif world.removing == VACCINE_CARD:
        world.vaccinated |= bit(city)
    disease.remove_cubes(world, notation.CUBE_REMOVED, world.remover, city, colour, 1)
    if not (world.removals and can_remove(world)):
        world.stop_removing()


def list_moves(world: World, moves: Moves) -> None:
    for colour in range(world.rules.colours):
        moves.add_each(pack(notation.REMOVE, world.remover, 0, colour), removable(world, colour))
    if world.removing == VACCINE_CARD:
        moves.add(pack(notation.STOP, world.remover))
