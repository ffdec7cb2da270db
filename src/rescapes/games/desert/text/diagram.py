"""A state as text."""

from rescapes.core.diagram import deck_line, seat_lines, status_line
from rescapes.core.primitives.bits import NONE, each, has
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.games.desert.rules.board import UNKNOWN
from rescapes.games.desert.rules.components import (
    BACKS,
    DUNES,
    EQUIPMENT,
    FACES,
    PARTS,
    STORM_CARDS,
)
from rescapes.games.desert.rules.grid import CELLS, SIDE
from rescapes.games.desert.rules.state import DesertState
from rescapes.games.desert.text.position import PHASES


def diagram(desert: DesertState) -> str:
    level, sand = desert.storm_level(), desert.sand_left
    water = (
        f"{SEATS.say(seat)} {amount}{' (shield)' * has(desert.shields, seat)}"
        for seat, amount in enumerate(desert.water)
    )
    lines = [
        status_line(desert, PHASES.say(desert.phase)),
        *_map(desert),
        f"storm tick {desert.tick} ({level} cards), sand left: {sand}",
        f"parts: {', '.join(_part(desert, part) for part in range(len(PARTS)))}",
        f"water: {', '.join(water)}",
        *seat_lines(desert, CELLS, EQUIPMENT),
        deck_line("storm", desert.storm_deck),
        deck_line("equipment", desert.equipment_deck),
    ]
    if desert.looked:
        placed = " ".join(map(STORM_CARDS.names.say, desert.placed)) or "none"
        lines.append(f"looking at: {' '.join(STORM_CARDS.say(desert.looked))}; placed: {placed}")
    return "\n".join(lines)


def _map(desert: DesertState) -> list[str]:
    """Dunes are a dot, a face only glimpsed is in parentheses, and `+2` is the sand."""
    labels = [_cell(desert, cell) for cell in range(len(CELLS))]
    widths = [max(8, *map(len, labels[column::SIDE])) for column in range(SIDE)]
    rows = (labels[start : start + SIDE] for start in range(0, len(labels), SIDE))
    return [
        f"{letter}  {'  '.join(map(str.ljust, row, widths))}".rstrip()
        for letter, row in zip("abcde", rows, strict=True)
    ]


def _cell(desert: DesertState, cell: int) -> str:
    if cell == desert.storm:
        return "STORM"
    back = desert.back_on(cell)
    if has(desert.seen, cell):
        face = FACES.names.say(desert.face_on(cell))
        label = face if has(desert.excavated, cell) else f"({face})"
    else:
        label = {UNKNOWN: "?", DUNES: "."}.get(back) or BACKS.names.say(back)
    if sand := desert.sand_on(cell):
        label += f"+{sand}"
    pawns = "".join(str(seat + 1) for seat in each(desert.pawns_on(cell)))
    return f"{label}[{pawns}]" if pawns else label


def _part(desert: DesertState, part: int) -> str:
    cell = desert.parts[part]
    if cell != NONE:
        return f"{PARTS.say(part)} on {CELLS.say(cell)}"
    return f"{PARTS.say(part)} {'taken' if has(desert.taken, part) else 'hidden'}"
