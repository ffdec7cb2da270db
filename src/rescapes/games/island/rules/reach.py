"""Where each pawn can go, and what it can dry."""

from mypy_extensions import i64

from rescapes.core.primitives.bits import bit, but_lowest, lowest
from rescapes.games.island.rules.board import Island
from rescapes.games.island.rules.components import DIVER, EXPLORER, PILOT


def _next_to(island: Island, seat: i64, tiles: i64) -> i64:
    """The Explorer counts diagonals, even between two gaps."""
    neighbours = island.around if island.roles[seat] == EXPLORER else island.beside
    found: i64 = 0
    while tiles:
        found |= neighbours[lowest(tiles)]
        tiles = but_lowest(tiles)
    return found


def destinations(island: Island, seat: i64) -> i64:
    """One move. The Diver's crosses any run of flooded or sunk cells, and may stop in it."""
    here = bit(island.pawns[seat])
    reached = _next_to(island, seat, here)
    if island.roles[seat] == DIVER:
        water = island.flooded | island.sunk
        crossed: i64 = 0
        while ahead := reached & water & ~crossed:
            crossed |= ahead
            reached |= _next_to(island, seat, ahead)
    return reached & ~island.sunk & ~here


def shorable(island: Island, seat: i64) -> i64:
    here = bit(island.pawns[seat])
    return (here | _next_to(island, seat, here)) & island.flooded


def flights(island: Island, seat: i64) -> i64:
    return island.standing() & ~bit(island.pawns[seat])


def navigations(island: Island, pawn: i64) -> i64:
    """One or two steps, ending elsewhere. The Diver's first may be a sunk cell."""
    here = bit(island.pawns[pawn])
    first = _next_to(island, pawn, here)
    if island.roles[pawn] != DIVER:
        first &= ~island.sunk
    return (first | _next_to(island, pawn, first)) & ~island.sunk & ~here


def swims(island: Island, seat: i64) -> i64:
    """The Pilot reaches any tile, and the Diver the nearest ones through sunk cells."""
    role = island.roles[seat]
    if role == PILOT:
        return island.standing()
    crossed = bit(island.pawns[seat])
    reached = _next_to(island, seat, crossed)
    while role == DIVER and not reached & ~island.sunk and reached & ~crossed:
        crossed |= reached
        reached = _next_to(island, seat, crossed)
    return reached & ~island.sunk


def stranded(island: Island) -> i64:
    """The seats whose pawn is in the sea with nowhere to swim."""
    seats: i64 = 0
    swimmers = island.swimmers()
    while swimmers:
        seat = lowest(swimmers)
        if not swims(island, seat):
            seats |= bit(seat)
        swimmers = but_lowest(swimmers)
    return seats
