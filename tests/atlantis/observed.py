from rescapes.games.atlantis.rules.components import (
    ANIMALS,
    CELLS,
    CORALS,
    RECONSTRUCTION,
    RESULTS,
    SYMBOLS,
    TERRAINS,
)
from rescapes.games.atlantis.text.position import PHASES
from tests.invariants.reading import said

HEXES = [cell["id"] for cell in RECONSTRUCTION["cells"] if cell["terrain"] != "sea"]


def pools(rows):
    return {
        terrain: dict(zip(SYMBOLS.names, row, strict=True))
        for terrain, row in zip(TERRAINS.names, rows, strict=True)
    }


def position(seen):
    cells = CELLS.names
    land = seen.all("land", cells)
    return {
        **seen.turn(PHASES),
        **{part: bool(seen.amount(part)) for part in ("hurricane", "dolphins_protect")},
        **{part: seen.amount(part) for part in ("points", "quiet_turns")},
        **{part: pools(seen[part]) for part in ("symbols", "hidden")},
        **{part: seen.by_seat(part, said, cells) for part in ("pawns", "swimmers")},
        "sinking": seen.one("sinking", HEXES),
        "spin": seen.one("spin", RESULTS.names),
        "sunk": [cell for cell in HEXES if cell not in land],
        "tired": said(seen["held_back"][0], cells),
        "jumped": said(seen["held_back"][1], cells),
        "saved": seen.by_seat("saved", said, CORALS.names),
        "boats": seen.all("boats", cells),
        "animals": {name: said(seen["animals"][n], cells) for name, n in ANIMALS.numbers.items()},
    }
