"""A state as text."""

from itertools import groupby

from rescapes.core.diagram import status_line
from rescapes.games.atlantis.components import ANIMALS, CELLS, RECONSTRUCTION, TERRAIN_AT, TERRAINS
from rescapes.games.atlantis.position import write_position
from rescapes.games.atlantis.state import AtlantisState

_HALF_CELL = 2


def diagram(board: AtlantisState) -> str:
    position = write_position(board)
    details = [
        position["points"] and f"(points: {board.points})",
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
    cells = RECONSTRUCTION["cells"]
    left = min(2 * cell["q"] + cell["r"] for cell in cells)
    lines = []
    for letter, row in groupby(cells, key=lambda cell: cell["id"][0]):
        line = ""
        for cell in row:
            line = line.ljust(_HALF_CELL * (2 * cell["q"] + cell["r"] - left))
            line += _mark(board, CELLS.numbers[cell["id"]])[: 2 * _HALF_CELL - 1]
        lines.append(f"{letter} {line}")
    return lines


def _mark(board: AtlantisState, cell: int) -> str:
    """A terrain's initial or `B`, a boat, with its pawns; `~` for swimmers; animals' capitals."""
    ground = (
        TERRAINS.say(TERRAIN_AT[cell])[0] if board.is_land(cell) else "B" * board.has_boat(cell)
    )
    animals = "".join(name[0].upper() for name, n in ANIMALS.numbers.items() if board.has(n, cell))
    return f"{ground}{board.dry(cell) or ''}{'~' * board.has_swimmer(cell)}{animals}" or "."
