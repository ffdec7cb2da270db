"""What the position editor can change."""

from collections.abc import Iterator

from rescapes.core.ui import editor
from rescapes.core.ui.editor import Draft, Members, Tool
from rescapes.core.ui.instructions import Position
from rescapes.games.island import BOX
from rescapes.games.island.rules.components import TILES, TREASURES


class _Laid(Tool):
    """Its tile changes places with the one touched."""

    def amount(self, position: Position, target: str) -> int:
        return int(target == self.arguments["tile"])

    def change(self, draft: Draft, target: str, step: int) -> None:
        swap = {target: self.arguments["tile"], self.arguments["tile"]: target}
        draft["tiles"] = {cell: swap.get(tile, tile) for cell, tile in draft["tiles"].items()}


def _tools(position: Position) -> Iterator[Tool]:
    held = [card for hand in position["hands"].values() for card in hand]
    yield Members("flooded", {}, "pick:tile", TILES.names, ["flooded"])
    yield Members("sunk", {}, "pick:tile", TILES.names, ["sunk"])
    yield from editor.team_tools(position, "tile", TILES.names, BOX.roles)
    treasures = sorted(editor.cards_of(position, "treasure") + held)
    yield from editor.card_tools(position, "treasure", treasures, held=True)
    yield from editor.card_tools(position, "flood", editor.cards_of(position, "flood"), held=False)
    yield Members("captured", {}, "treasure", TREASURES.names, ["captured"])
    yield from editor.turn_tools(position, "actions", "water")
    for tile in TILES.names:
        yield _Laid("lay", {"tile": tile}, "pick:tile", TILES.names)


def _tidy(before: Position, draft: Draft) -> None:
    editor.pass_the_turn(before, draft)
    draft["sunk"] = [tile for tile in draft["sunk"] if tile not in _new(before, draft, "flooded")]
    for cards in (draft["flooded"], draft["flood_discard"], *draft["flood_deck"]):
        cards[:] = [tile for tile in cards if tile not in draft["sunk"]]
    draft["flood_discard"] += [tile for tile in before["sunk"] if tile not in draft["sunk"]]
    draft["flood_deck"] = [layer for layer in draft["flood_deck"] if layer]


def _new(before: Position, draft: Draft, field: str) -> set[str]:
    return set(draft[field]) - set(before[field])


EDITOR = editor.Editor(_tools, _tidy)
