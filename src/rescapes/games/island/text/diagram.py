"""A state as text."""

from rescapes.core.diagram import deck_line, seat_lines, status_line
from rescapes.core.primitives.bits import NONE, each, has
from rescapes.games.island.rules.components import CARDS, TILES, TREASURES
from rescapes.games.island.rules.state import IslandState
from rescapes.games.island.text.position import PHASES

_WIDTH = 13


def diagram(island: IslandState) -> str:
    captured = ", ".join(TREASURES.say_all(island.captured)) or "none"
    return "\n".join(
        [
            status_line(island, PHASES.say(island.phase)),
            *_map(island),
            f"water {island.water} ({island.flood_cards()} cards), captured: {captured}",
            *seat_lines(island, TILES, CARDS),
            deck_line("flood", island.flood_deck),
            deck_line("treasure", island.treasure_deck),
        ]
    )


def _map(island: IslandState) -> list[str]:
    """A flooded tile is marked `~`, and a sunk one is a dot."""
    tiles = iter(island.tiles)
    rows = (
        " ".join(
            (_tile(island, next(tiles, NONE)) if mark == "#" else "").ljust(_WIDTH) for mark in row
        )
        for row in island.layout.rows
    )
    return [f"{chr(ord('a') + number)}  {row}".rstrip() for number, row in enumerate(rows)]


def _tile(island: IslandState, tile: int) -> str:
    if tile == NONE:
        return "?"
    pawns = "".join(str(seat + 1) for seat in each(island.pawns_on(tile)))
    name = TILES.say(tile).replace("_of_the", "").replace("_of", "")
    label = "." if has(island.sunk, tile) else "~" * has(island.flooded, tile) + name
    return f"{label[: _WIDTH - len(pawns) - 2]}[{pawns}]" if pawns else label[:_WIDTH]
