"""What to do on a real Atlantis."""

from collections import Counter
from collections.abc import Iterator

from rescapes.core.events import Event
from rescapes.core.ui.instructions import Instructions, Position, added
from rescapes.games.atlantis.rules.components import CELLS, TERRAIN_AT, TERRAINS

# Pawns are in a place, at a cell: "boat e5", "coral coral_nw".
Spot = str


class AtlantisInstructions(Instructions):
    def set_up(self, start: Position) -> Iterator[Event]:
        yield Event("lay_island", {})
        yield Event("put_boats", {"cells": start["boats"]})

    def pieces(self, before: Position, after: Position) -> Iterator[Event]:
        """Pawns get somewhere to stand first, and what they have left goes last."""
        sunk = added(before["sunk"], after["sunk"])
        occupied = [cell for cell in sunk if any(cell in own for own in before["pawns"].values())]
        sailed, lost, found = _pair(before["boats"], after["boats"])
        for cell in added(after["sunk"], before["sunk"]):
            terrain = TERRAINS.say(TERRAIN_AT[CELLS.numbers[cell]])
            yield Event("return_hex", {"cell": cell, "terrain": terrain})
        if cells := added(occupied, sunk):
            yield Event("remove_hexes", {"cells": cells})
        for cell, to in sailed:
            crew = sum(own.count(cell) for own in before["pawns"].values())
            yield Event("move_boat", {"cell": cell, "to": to, "count": crew})
        if found:
            yield Event("put_boats", {"cells": found})
        carried = {f"boat {cell}": f"boat {to}" for cell, to in sailed}
        for seat in after["pawns"]:
            spots = [carried.get(spot, spot) for spot in _spots(before, seat)]
            yield from _pawns(seat, spots, _spots(after, seat))
        if occupied:
            yield Event("remove_hexes", {"cells": occupied})
        if lost:
            yield Event("remove_boats", {"cells": lost})
        for animal, cells in after["animals"].items():
            yield from _animals(animal, before["animals"][animal], cells)


def _pair(
    before: list[str], after: list[str]
) -> tuple[list[tuple[str, str]], list[str], list[str]]:
    """For pieces that are all alike: the moves, then those that go, and those that come."""
    left, reached = added(after, before), added(before, after)
    moves = list(zip(left, reached, strict=False))
    return moves, left[len(moves) :], reached[len(moves) :]


def _spots(position: Position, seat: str) -> list[Spot]:
    boats = position["boats"]
    return [
        *(f"{'boat' if cell in boats else 'land'} {cell}" for cell in position["pawns"][seat]),
        *(f"sea {cell}" for cell in position["swimmers"][seat]),
        *(f"coral {coral}" for coral in position["saved"][seat]),
    ]


def _pawns(seat: str, before: list[Spot], after: list[Spot]) -> Iterator[Event]:
    moves, lost, found = _pair(before, after)
    for (spot, to_spot), count in Counter(moves).items():
        (source, cell), (target, to) = spot.split(), to_spot.split()
        yield Event(
            "move_pawns",
            {
                "seat": seat,
                "count": count,
                "source": source,
                "cell": cell,
                "target": target,
                "to": to,
            },
        )
    for spot, count in Counter(lost).items():
        source, cell = spot.split()
        yield Event("take_pawns", {"seat": seat, "count": count, "source": source, "cell": cell})
    for spot, count in Counter(found).items():
        target, to = spot.split()
        yield Event("add_pawns", {"seat": seat, "count": count, "target": target, "to": to})


def _animals(animal: str, before: list[str], after: list[str]) -> Iterator[Event]:
    moves, lost, found = _pair(before, after)
    for cell, to in moves:
        yield Event("move_animal", {"animal": animal, "cell": cell, "to": to})
    for cell in lost:
        yield Event("remove_animal", {"animal": animal, "cell": cell})
    for cell in found:
        yield Event("put_animal", {"animal": animal, "cell": cell})
