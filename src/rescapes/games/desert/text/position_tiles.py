"""The part of a position that lies on the grid: tiles, sand and parts."""

from collections.abc import Iterator

from rescapes.core.primitives.bits import NONE, bit, each, has, set_of
from rescapes.core.primitives.vocabulary import Names
from rescapes.core.text.fields import Fields
from rescapes.core.text.stock import Stock
from rescapes.games.desert.rules import excavation, set_up
from rescapes.games.desert.rules.board import UNKNOWN, Desert
from rescapes.games.desert.rules.components import (
    BACKS,
    DUNES,
    FACES,
    FIRST_CLUE,
    FIRST_SAND,
    MIRAGE,
    OASIS,
    PARTS,
    WELL,
)
from rescapes.games.desert.rules.grid import CELLS, CENTRE
from rescapes.games.desert.text.schema import TileFields


def write(desert: Desert) -> TileFields:
    laid = [cell for cell in each(desert.with_tile()) if desert.back_on(cell) != UNKNOWN]
    parts = [(part, cell) for part, cell in enumerate(desert.parts) if cell != NONE]
    return {
        "storm": CELLS.say(desert.storm),
        "tiles": {CELLS.say(cell): CELLS.say(desert.tiles[cell]) for cell in laid},
        "backs": {CELLS.say(cell): BACKS.names.say(desert.back_on(cell)) for cell in laid},
        "faces": {CELLS.say(c): FACES.names.say(desert.face_on(c)) for c in each(desert.seen)},
        "excavated": CELLS.say_all(desert.excavated),
        "sand": {CELLS.say(cell): desert.sand_on(cell) for cell in each(desert.sandy)},
        "parts": {PARTS.say(part): CELLS.say(cell) for part, cell in parts},
        "taken": PARTS.say_all(desert.taken),
    }


def read(desert: Desert, fields: Fields) -> None:
    desert.storm = fields.word("storm", CELLS, CENTRE)
    _read_numbers(desert, fields)
    _read_sand(desert, fields)
    backs = _by_cell(desert, fields, "backs", BACKS.names)
    faces = _by_cell(desert, fields, "faces", FACES.names)
    excavated = fields.members("excavated", CELLS)
    fields.require(not excavated & ~set_of(list(faces)), "excavated", "faces")

    found = _read_parts(desert, fields)
    excavated |= _add_clues(desert, fields, found, backs, faces)
    _lay(desert, fields, backs, faces)
    for cell in each(excavated):
        excavation.turn_over(desert, cell)
    for part in range(len(PARTS)):
        if has(found, part):
            field = "taken" if has(desert.taken, part) else "parts"
            fields.require(NONE not in desert.clues(part), field, "excavated")
        else:
            excavation.locate(desert, part)


def _entries(desert: Desert, fields: Fields, field: str) -> Iterator[tuple[int, str, Fields]]:
    for cell, name, mapping in fields.entries(field, CELLS.names):
        mapping.require(cell != desert.storm, name, "storm")
        yield cell, name, mapping


def _by_cell(desert: Desert, fields: Fields, field: str, names: Names) -> dict[int, int]:
    return {cell: given.word(name, names) for cell, name, given in _entries(desert, fields, field)}


def _read_numbers(desert: Desert, fields: Fields) -> None:
    """A tile that is given no cell is where it was laid, or else on the first cell free."""
    tiles = {**_by_cell(desert, fields, "tiles", CELLS), desert.storm: CENTRE}
    fields.require_distinct("tiles", CELLS, list(tiles.values()))
    cells = range(len(CELLS))
    tiles |= {cell: cell for cell in cells if cell not in tiles and cell not in tiles.values()}
    displaced = (tile for tile in cells if tile not in tiles.values())
    for cell in cells:
        desert.tiles[cell] = tiles[cell] if cell in tiles else next(displaced)


def _read_sand(desert: Desert, fields: Fields) -> None:
    if not fields.has("sand"):
        for cell in each(FIRST_SAND & desert.with_tile()):
            desert.add_sand(cell, 1)
    for cell, name, sand in _entries(desert, fields, "sand"):
        desert.add_sand(cell, sand.number(name, 0, desert.rules.sand_markers, 0))
    fields.require_at_most(
        "sand", desert.rules.sand_markers - desert.sand_left, desert.rules.sand_markers
    )


def _read_parts(desert: Desert, fields: Fields) -> int:
    """Returns the parts that have appeared."""
    found = desert.taken = fields.members("taken", PARTS)
    for part, name, parts in fields.entries("parts", PARTS.names):
        parts.require(not has(desert.taken, part), name, "taken")
        desert.put_part(part, parts.word(name, CELLS))
        found |= bit(part)
    return found


def _add_clues(
    desert: Desert, fields: Fields, found: int, backs: dict[int, int], faces: dict[int, int]
) -> int:
    """Left out, the clues of a part that has appeared lie excavated on the last cells free."""
    free = [c for c in each(desert.with_tile()) if c not in faces and backs.get(c, DUNES) == DUNES]
    added = 0
    for part in each(found):
        for clue in (FIRST_CLUE + 2 * part, FIRST_CLUE + 2 * part + 1):
            if clue not in faces.values():
                fields.require(free, "faces", "parts")
                cell = free.pop()
                faces[cell] = clue
                added |= bit(cell)
    return added


def _lay(desert: Desert, fields: Fields, backs: dict[int, int], faces: dict[int, int]) -> None:
    """A back left out follows from the face. The others fill the free cells, in the box's order."""
    stock = Stock(BACKS, BACKS.all)
    for back in backs.values():
        stock.take(fields, "backs", back)
    for cell, face in faces.items():
        if cell not in backs:
            backs[cell] = OASIS if face in (WELL, MIRAGE) else DUNES
            stock.take(fields, "faces", backs[cell])
    rest = iter(BACKS.spread(stock.left))
    for cell in each(desert.with_tile()):
        set_up.lay(desert, cell, backs[cell] if cell in backs else next(rest))
    for cell, face in faces.items():
        Stock(FACES, desert.pools[backs[cell]]).take(fields, f"faces.{CELLS.say(cell)}", face)
        excavation.see(desert, cell, face)
