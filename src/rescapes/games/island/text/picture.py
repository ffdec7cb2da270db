"""A state as SVG."""

from rescapes.core.diagram import seat_lines
from rescapes.core.primitives.bits import each, has
from rescapes.core.svg import Picture
from rescapes.games.island.rules.board import Island
from rescapes.games.island.rules.components import CARDS, TILES, TREASURES
from rescapes.games.island.rules.layouts import GRID_WIDTH

_SIDE = 76


def picture(island: Island) -> str:
    rows = island.layout.rows
    drawing = Picture(_SIDE * len(rows[0]), _SIDE * len(rows), "#1c6890")
    for tile, spot in zip(island.tiles, island.layout.on_grid, strict=False):
        row, column = divmod(spot, GRID_WIDTH)
        x, y = _SIDE * column, _SIDE * row
        if not has(island.sunk, tile):
            fill = "#8cc4e8" if has(island.flooded, tile) else "#f0d890"
            drawing.add(
                "rect", x=x + 2, y=y + 2, width=_SIDE - 4, height=_SIDE - 4, rx=8, fill=fill
            )
            first, *_, last = (
                f"{TILES.say(tile)}_".replace("_of_the", "").replace("_of", "").split("_", 1)
            )
            drawing.label(x + _SIDE / 2, y + 18, first)
            drawing.label(x + _SIDE / 2, y + 30, last)
        drawing.pawns(x + _SIDE / 2, y + 52, each(island.pawns_on(tile)))
    captured = ", ".join(TREASURES.say_all(island.captured)) or "none"
    return drawing.svg(
        island, [f"water {island.water}, captured: {captured}", *seat_lines(island, TILES, CARDS)]
    )
