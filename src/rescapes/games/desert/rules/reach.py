"""Where each pawn can go, and what and whom it can reach from where it stands."""

from mypy_extensions import i64

from rescapes.core.primitives.bits import bit, but_lowest, has, lowest
from rescapes.games.desert.rules.board import Desert, Phase
from rescapes.games.desert.rules.components import (
    CLIMBER,
    DUNE_BLASTER,
    EXPLORER,
    JET_PACK,
    SOLAR_SHIELD,
    TERRASCOPE,
    WATER_CARRIER,
    WATER_RESERVE,
)
from rescapes.games.desert.rules.grid import AROUND, BESIDE


def neighbours(desert: Desert, seat: i64) -> i64:
    """The Explorer counts diagonals."""
    if desert.roles[seat] == EXPLORER:
        return AROUND[desert.pawns[seat]] & desert.with_tile()
    return BESIDE[desert.pawns[seat]] & desert.with_tile()


def destinations(desert: Desert, seat: i64) -> i64:
    """One step. The Climber enters blocked tiles, but a tunnel must be clear at both ends."""
    if desert.is_buried(seat):
        return 0
    here = desert.pawns[seat]
    cells = neighbours(desert, seat)
    if desert.roles[seat] != CLIMBER:
        cells &= ~desert.blocked
    open_tunnels = desert.tunnels & ~desert.blocked
    if has(open_tunnels, here):
        cells |= open_tunnels & ~bit(here)
    return cells


def sand_nearby(desert: Desert, seat: i64) -> i64:
    return (bit(desert.pawns[seat]) | neighbours(desert, seat)) & desert.sandy


def companions(desert: Desert, seat: i64) -> i64:
    """The other seats on this one's tile."""
    return desert.pawns_on(desert.pawns[seat]) & ~bit(seat)


def passengers(desert: Desert, seat: i64) -> i64:
    """Whom a pawn may bring on a step."""
    if desert.roles[seat] == CLIMBER:
        return companions(desert, seat)
    return 0


def water_range(desert: Desert, seat: i64) -> i64:
    """The Water Carrier also gives water to the tiles beside hers."""
    here = desert.pawns[seat]
    if desert.roles[seat] == WATER_CARRIER:
        return bit(here) | BESIDE[here]
    return bit(here)


def targets(desert: Desert, seat: i64, card: i64) -> i64:
    """The cells where a card would do something: the holder's own, if it takes no aim."""
    here = bit(desert.pawns[seat])
    if card == DUNE_BLASTER:
        return sand_nearby(desert, seat)
    if card == JET_PACK:
        return desert.with_tile() & ~desert.blocked & ~here
    if card == TERRASCOPE:
        return desert.with_tile() & ~desert.seen
    if card == SOLAR_SHIELD:
        is_useful = not has(desert.shields, seat)
    elif card == WATER_RESERVE:
        is_useful = _anyone_has_room(desert, desert.pawns_on(desert.pawns[seat]))
    else:
        is_useful = desert.phase is Phase.ACTIONS and seat == desert.active
    if is_useful:
        return here
    return 0


def _anyone_has_room(desert: Desert, seats: i64) -> bool:
    while seats:
        if desert.room(lowest(seats)):
            return True
        seats = but_lowest(seats)
    return False
