"""Cubes coming onto the board and leaving it."""

from librt.vecs import append, vec
from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE, bit, but_lowest, has, lowest
from rescapes.core.primitives.vocabulary import Form
from rescapes.games.pandemic.rules import notation
from rescapes.games.pandemic.rules.board import Phase, World
from rescapes.games.pandemic.rules.components import (
    CUBES_A_CITY,
    LINKS,
    MEDIC,
    SLIPPERY_SLOPE,
)


def shield(world: World, city: i64, colour: i64) -> i64:
    """What keeps cubes of this colour out of the city, or `NONE`."""
    if has(world.eradicated, colour):
        return notation.BY_ERADICATION
    if has(world.quarantined(), city):
        return notation.BY_QUARANTINE
    if has(world.cured, colour):
        medic = world.seat_with(MEDIC)
        if medic != NONE and world.pawns[medic] == city:
            return notation.BY_MEDIC
    return NONE


def infect(world: World, city: i64, colour: i64, cubes: i64) -> None:
    """A fourth cube is not placed: there is an outbreak."""
    if (cause := shield(world, city, colour)) != NONE:
        world.tell(notation.PREVENTED, city, colour, cause)
        return
    had = world.cubes(city, colour)
    needed = min(cubes, CUBES_A_CITY - had)
    placed = min(needed, world.supply(colour))
    if placed:
        world.set_cubes(city, colour, had + placed)
        world.tell(notation.INFECTED, city, colour, placed)
    if placed < needed:
        _run_out(world, city, colour)
    elif needed < cubes:
        _break_out(world, city, colour)


def infect_each(world: World, cities: i64, colour: i64) -> None:
    """One cube each, in the map's order."""
    while cities and world.phase is not Phase.OVER:
        infect(world, lowest(cities), colour, 1)
        cities = but_lowest(cities)


def _break_out(world: World, first: i64, colour: i64) -> None:
    """Breadth first, in the map's order. A city breaks out once at most for one card."""
    chain = vec[i64]([first])
    broken = bit(first)
    done: i64 = 0
    while done < len(chain):
        source = chain[done]
        done += 1
        steps = 1 + i64(world.suffers(SLIPPERY_SLOPE, colour))
        world.outbreaks = min(world.outbreaks + steps, world.rules.outbreaks)
        world.tell(notation.OUTBREAK, source, colour, world.outbreaks)
        if world.outbreaks == world.rules.outbreaks:
            world.end_in_defeat("outbreaks")
            return
        linked = LINKS[source]
        while linked:
            city = lowest(linked)
            linked = but_lowest(linked)
            if has(broken, city):
                world.tell(notation.SPREAD_PREVENTED, source, city, colour, notation.BY_OUTBREAK)
            elif _spread(world, source, city, colour):
                chain = append(chain, city)
                broken |= bit(city)
            elif world.phase is Phase.OVER:
                return


def _spread(world: World, source: i64, city: i64, colour: i64) -> bool:
    """Send a cube along a link. Returns whether the city breaks out in its turn."""
    if (cause := shield(world, city, colour)) != NONE:
        world.tell(notation.SPREAD_PREVENTED, source, city, colour, cause)
        return False
    had = world.cubes(city, colour)
    if had == CUBES_A_CITY:
        world.tell(notation.CHAINED, source, city, colour)
        return True
    if world.supply(colour):
        world.set_cubes(city, colour, had + 1)
        world.tell(notation.SPREAD, source, city, colour)
    else:
        _run_out(world, city, colour)
    return False


def _run_out(world: World, city: i64, colour: i64) -> None:
    world.tell(notation.SUPPLY_RAN_OUT, city, colour)
    world.end_in_defeat("cubes")


def remove_cubes(world: World, event: Form, seat: i64, city: i64, colour: i64, cubes: i64) -> None:
    world.set_cubes(city, colour, world.cubes(city, colour) - cubes)
    world.tell(event, seat, city, colour, cubes)
    eradicate_if_gone(world, colour)


def eradicate_if_gone(world: World, colour: i64) -> None:
    if has(world.cured, colour) and not world.cities_with(1, colour):
        world.eradicated |= bit(colour)
        if colour == world.strain and world.rate_raised and world.draws:
            world.draws -= 1  # Rate Effect's card is no longer due.
        world.tell(notation.ERADICATED, colour)


def clear_medics_city(world: World, medic: i64) -> None:
    """Cubes of cured colours leave the Medic's city for free."""
    colours = world.cured
    while colours:
        colour = lowest(colours)
        colours = but_lowest(colours)
        if cubes := world.cubes(world.pawns[medic], colour):
            remove_cubes(world, notation.MEDIC_CLEARED, medic, world.pawns[medic], colour, cubes)


def contain(world: World, seat: i64) -> None:
    """The Containment Specialist has arrived."""
    city = world.pawns[seat]
    for colour in range(world.rules.colours):
        if has(world.cities_with(2, colour), city):
            remove_cubes(world, notation.CONTAINED, seat, city, colour, 1)
