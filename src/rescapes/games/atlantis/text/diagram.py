"""A state as text."""

from functools import cache
from itertools import groupby

from rescapes.core.diagram import status_line
from rescapes.games.atlantis.rules.components import (
    ANIMALS,
    CELLS,
    RECONSTRUCTION,
    TERRAIN_AT,
    TERRAINS,
)
from rescapes.games.atlantis.rules.state import AtlantisState
from rescapes.games.atlantis.text.position import write_position

_CELL = 4  # In characters.
_OPEN_SEA = "."


def diagram(board: AtlantisState) -> str:
    position = write_position(board)
    details = [
        f"(points: {board.points})" if board.points else None,
        position["sinking"],
        position["spin"],
    ]
    lines = [
        status_line(board, " ".join([position["phase"], *filter(None, details)])),
        *_map(board),
    ]
    for seat, saved in position["saved"].items():
        dry, wet = (" ".join(position[field][seat]) or "none" for field in ("pawns", "swimmers"))
        lines.append(f"{seat} saved: {len(saved)}; on land or aboard: {dry}; swimming: {wet}")
    others = {name: position[name] for name in ("tired", "jumped", "boats")} | position["animals"]
    lines += [f"{name}: {' '.join(cells)}" for name, cells in others.items() if cells]
    return "\n".join(lines)


def _map(board: AtlantisState) -> list[str]:
    tallies = enumerate(board.tallies)
    marks = [_mark(board, cell)[: _CELL - 1] if tally else _OPEN_SEA for cell, tally in tallies]
    return [row.format(*marks).rstrip() for row in _blank_rows()]


@cache
def _blank_rows() -> list[str]:
    """With a field for each cell's mark."""
    starts = [_CELL * cell["q"] + _CELL // 2 * cell["r"] for cell in RECONSTRUCTION["cells"]]
    rows = []
    for letter, cells in groupby(range(len(CELLS)), key=lambda cell: CELLS.say(cell)[0]):
        row, end = f"{letter} ", min(starts)
        for cell in cells:
            row += " " * (starts[cell] - end) + f"{{{cell}:{_CELL}}}"
            end = starts[cell] + _CELL
        rows.append(row)
    return rows


def _mark(board: AtlantisState, cell: int) -> str:
    """A terrain's initial or `B`, a boat, with its pawns; `~` for swimmers; animals' capitals."""
    ground = (
        TERRAINS.say(TERRAIN_AT[cell])[0] if board.is_land(cell) else "B" * board.has_boat(cell)
    )
    kinds = ANIMALS.numbers.items() if board.has_animal(cell) else ()
    animals = "".join([name[0].upper() for name, kind in kinds if board.has(kind, cell)])
    return f"{ground}{board.dry(cell) or ''}{'~' * board.has_swimmer(cell)}{animals}"
