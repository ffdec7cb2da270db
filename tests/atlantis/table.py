"""Short positions for the tests.

    a           1   2   3   4   5   6   7
    b     L   2   3   4   5   6   7   8   9   L
    c   1   2   3   4   5   6   7   8   9   10  11
    d     1   2   3   b   b   b   b   8   9   10
    e   1   2   3   b   h   h   h   b   9   10  11
    f 1   2   3   b   h   m   m   h   b   10  11  12
    g   1   2   b   h   m   m   m   h   b   10  11

The lower half mirrors the upper. Unless a position says otherwise, the beaches have sunk, so that
animals and boats can be in play; there is no boat; and each seat has a spare pawn on a mountain.
"""

import rescapes

CELLS = rescapes.new_state("atlantis").box.components["cells"]
BEACHES, HILLS, MOUNTAINS, SEA = (
    [cell["id"] for cell in CELLS if cell["terrain"] == terrain]
    for terrain in ("beach", "hill", "mountain", "sea")
)
ISLAND = BEACHES + HILLS + MOUNTAINS
SPARES = {"p1": ["h6"], "p2": ["h7"]}


def atlantis(**fields):
    """A game with no dealer: the test names each draw. Pawns given replace that seat's spare."""
    sunk = fields.pop("sunk", BEACHES)
    spares = {seat: cells for seat, cells in SPARES.items() if cells[0] not in sunk}
    pawns = spares | fields.pop("pawns", {})
    position = {"game": "atlantis", "sunk": sunk, "boats": [], "pawns": pawns, **fields}
    return rescapes.Game(rescapes.from_position(position))


def spun(result, **fields):
    return atlantis(phase="animal", spin=result, **fields)


def but(cells, *left):
    return [cell for cell in cells if cell not in left]
