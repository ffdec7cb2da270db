"""A state as SVG."""

from rescapes.core.diagram import seat_lines
from rescapes.core.primitives.bits import each, has
from rescapes.core.svg import Picture
from rescapes.games.desert.rules.board import UNKNOWN, Desert
from rescapes.games.desert.rules.components import BACKS, EQUIPMENT, FACES, PARTS
from rescapes.games.desert.rules.grid import CELL_COUNT, CELLS, SIDE

_SIDE = 96


def picture(desert: Desert) -> str:
    drawing = Picture(_SIDE * SIDE, _SIDE * SIDE, "#6c4830")
    for cell in range(CELL_COUNT):
        x, y = _SIDE * (cell % SIDE), _SIDE * (cell // SIDE)
        middle = x + _SIDE / 2
        if cell == desert.storm:
            drawing.label(middle, y + 30, "storm", "#fff", 14)
        elif (back := desert.back_on(cell)) != UNKNOWN:
            fill = (
                "#c87838"
                if has(desert.blocked, cell)
                else "#f0c878"
                if desert.sand_on(cell)
                else "#f8ecc8"
            )
            drawing.add(
                "rect", x=x + 2, y=y + 2, width=_SIDE - 4, height=_SIDE - 4, rx=8, fill=fill
            )
            is_dug = has(desert.excavated, cell)
            drawing.label(
                middle,
                y + 16,
                FACES.names.say(desert.face_on(cell)) if is_dug else f"({BACKS.names.say(back)})",
                size=9,
            )
            drawing.label(middle, y + 32, f"sand {sand}" if (sand := desert.sand_on(cell)) else "")
        drawing.label(middle, y + 86, " ".join(PARTS.say_all(desert.parts_on(cell))), "#b02e42")
        drawing.pawns(middle, y + 56, each(desert.pawns_on(cell)))
    supplies = (
        f"storm {desert.storm_level()}, sand left {desert.sand_left}, water {list(desert.water)}"
    )
    return drawing.svg(desert, [supplies, *seat_lines(desert, CELLS, EQUIPMENT)])
