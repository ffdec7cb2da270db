"""What to do in a real desert."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from rescapes.core.events import Event
from rescapes.core.ui.card_instructions import ASIDE, DISCARD, CardPlaces
from rescapes.core.ui.instructions import Instructions, Position, added, pawn_moves, recounts
from rescapes.games.desert.rules.components import PARTS, STORM_CARDS, STORM_TRACKS, WINDS
from rescapes.games.desert.rules.grid import CELLS, COMPASS, SIDE

_DIRECTIONS = {step: direction for direction, step in COMPASS.items()}


class _Tile(NamedTuple):
    name: str
    back: str | None
    face: str | None


class DesertInstructions(Instructions):
    def set_up(self, start: Position) -> Iterator[Event]:
        yield Event("lay_desert", {})
        yield Event("start_storm", {"difficulty": start["difficulty"], "count": start["players"]})
        house = start.get("house", {})
        if "sand_markers" in house:
            yield Event("count_sand", {"count": house["sand_markers"]})
        for card in STORM_CARDS.names.names:
            rule = f"wind_{WINDS[card][1]}" if card in WINDS else card
            if rule in house:
                yield Event("house_cards", {"card": card, "count": house[rule]})
        yield Event("shuffle_decks", {})

    def pieces(self, before: Position, after: Position) -> Iterator[Event]:
        goes_to = _destinations(before, after)
        yield from _rearrange(goes_to, before["storm"])
        # Whatever lay on a tile has gone with it.
        backs, faces, sand = (
            {goes_to[cell]: value for cell, value in before[field].items()}
            for field in ("backs", "faces", "sand")
        )
        for cell, back in after["backs"].items():
            if backs.get(cell) != back:
                yield Event("tile_laid", {"cell": cell, "back": back})
        shown = {goes_to[cell]: faces[goes_to[cell]] for cell in before["excavated"]}
        if cells := added(after["excavated"], shown):
            yield Event("cover_tiles", {"cells": cells})
        for cell in after["excavated"]:
            if shown.get(cell) != after["faces"][cell]:
                yield Event("show_face", {"cell": cell, "face": after["faces"][cell]})
        for cells, change, total in recounts(sand, after["sand"]):
            if change > 0:
                yield Event("add_sand", {"cells": cells, "count": change, "total": total})
            else:
                yield Event("remove_sand", {"cells": cells, "count": -change, "total": total})
        yield from _parts(before, after, goes_to)
        pawns = {seat: goes_to[cell] for seat, cell in before["pawns"].items()}
        yield from pawn_moves(pawns, after["pawns"], "cell")
        yield from _gauges(before, after)

    def cards(self, position: Position) -> dict[str, CardPlaces]:
        return {
            "equipment": CardPlaces(
                position["equipment_deck"],
                {**position["hands"], DISCARD: position["equipment_discard"]},
            ),
            "storm": CardPlaces(
                position["storm_deck"],
                {
                    DISCARD: position["storm_discard"],
                    ASIDE: position["looked"] + position["placed"],
                },
            ),
        }


def _tiles(position: Position) -> dict[str, _Tile]:
    """During set-up, those that are yet to be named lie there too."""
    names, backs, faces = position["tiles"], position["backs"], position["faces"]
    return {
        cell: _Tile(names.get(cell, cell), backs.get(cell), faces.get(cell))
        for cell in CELLS.names
        if cell != position["storm"]
    }


def _destinations(before: Position, after: Position) -> dict[str, str]:
    """Where each real tile must go.

    After a wrong wind, people turn over other tiles than the corrected game thinks. A real face
    can't change, so it counts for more than the name.
    """
    old, new = _tiles(before), _tiles(after)
    if all(cell in new and new[cell].name == tile.name for cell, tile in old.items()):
        return {cell: cell for cell in old}
    likenesses: list[Callable[[_Tile, _Tile], bool]] = [
        lambda one, other: one == other,
        lambda one, other: bool(one.face) and (one.back, one.face) == (other.back, other.face),
        lambda one, other: one.name == other.name,
        lambda one, other: one.back == other.back,
        lambda one, other: True,
    ]
    goes_to: dict[str, str] = {}
    for are_alike in likenesses:
        for cell in added(goes_to, old):
            if to := next((to for to in new if are_alike(old[cell], new[to])), None):
                goes_to[cell] = to
                del new[to]
    return goes_to


def _rearrange(goes_to: dict[str, str], gap: str) -> Iterator[Event]:
    """Tiles fill the gap one after the other. Those that it never reaches change places."""
    comes_from = {to: cell for cell, to in goes_to.items() if cell != to}
    filling = []
    while gap in comes_from:
        filling.append((comes_from[gap], gap))
        gap = comes_from.pop(gap)
    for direction, steps in groupby(filling, lambda step: _direction(*step)):
        if direction:
            cells = [cell for cell, _ in steps]
            yield Event("slide_tiles", {"cells": cells, "direction": direction})
        else:
            yield from (Event("move_tile", {"cell": cell, "to": to}) for cell, to in steps)
    while comes_from:
        first = to = next(iter(comes_from))
        while (cell := comes_from.pop(to)) != first:
            yield Event("swap_tiles", {"cell": cell, "to": to})
            to = cell


def _direction(cell: str, to: str) -> str | None:
    (row, column), (to_row, to_column) = (divmod(CELLS.numbers[c], SIDE) for c in (cell, to))
    return _DIRECTIONS.get((to_row - row, to_column - column))


def _parts(before: Position, after: Position, goes_to: dict[str, str]) -> Iterator[Event]:
    has_slid = any(cell != to for cell, to in goes_to.items())
    for part in PARTS.names:
        was, cell = before["parts"].get(part), after["parts"].get(part)
        # One that waited in the gap has no tile to carry it.
        is_there = goes_to.get(was, None if has_slid else was) == cell
        if cell:
            if not is_there:
                yield Event("put_part", {"part": part, "cell": cell})
        elif part in after["taken"]:
            if part not in before["taken"]:
                yield Event("take_part", {"part": part})
        elif was or part in before["taken"]:
            yield Event("remove_part", {"part": part})


def _gauges(before: Position, after: Position) -> Iterator[Event]:
    for seat, water in after["water"].items():
        if water != before["water"][seat]:
            yield Event("set_canteen", {"seat": seat, "water": water})
    if (mark := after["tick"]) != before["tick"]:
        track = STORM_TRACKS[after["players"]]
        cards = track[mark - 1] if mark <= len(track) else 0
        yield Event("set_storm", {"mark": mark, "count": cards})
