"""A state as SVG."""

import math

from rescapes.core.primitives.bits import NONE
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.core.svg import Picture
from rescapes.games.atlantis.rules.board import Board
from rescapes.games.atlantis.rules.components import (
    ANIMALS,
    CELLS,
    CORAL_AT,
    RECONSTRUCTION,
    TERRAIN_AT,
)
from rescapes.games.atlantis.rules.pieces import DRY, cell_of, owner_of, stance_of

_FILLS = ("#f0d890", "#78b060", "#a09890")
_RADIUS = 26
_CORNERS = [
    (_RADIUS * math.sin(n * math.pi / 3), _RADIUS * math.cos(n * math.pi / 3)) for n in range(6)
]


def picture(board: Board) -> str:
    drawing = Picture(600, 540, "#1c6890")
    for cell, place in enumerate(RECONSTRUCTION["cells"]):
        x = 300 + _RADIUS * 3**0.5 * (place["q"] + place["r"] / 2)
        y = 270 + _RADIUS * 1.5 * place["r"]
        sea = "#f0a8b0" if CORAL_AT[cell] != NONE else "#58a8d0"
        points = " ".join(f"{x + across:.0f},{y + down:.0f}" for across, down in _CORNERS)
        drawing.add(
            "polygon",
            points=points,
            fill=_FILLS[TERRAIN_AT[cell]] if board.is_land(cell) else sea,
            stroke="#1c6890",
        )
        if board.has_boat(cell):
            drawing.add("ellipse", cx=x, cy=y, rx=21, ry=9, fill="#8c5830")
        animals = [name for name, animal in ANIMALS.numbers.items() if board.has(animal, cell)]
        drawing.label(x, y - 11, " ".join(animals) or CELLS.say(cell), size=8)
        here = [pawn for pawn in board.pawns if cell_of(pawn) == cell]
        drawing.pawns(x, y, [owner_of(pawn) for pawn in here if stance_of(pawn) == DRY], 6)
        drawing.pawns(x, y + 15, [owner_of(pawn) for pawn in here if stance_of(pawn) != DRY], 5)
    scores = ", ".join(f"{SEATS.say(seat)} {board.score(seat)}" for seat in range(board.players))
    return drawing.svg(board, [f"saved: {scores}"])
