"""What the position editor can change."""

from collections.abc import Iterator

from rescapes.core.ui import editor
from rescapes.core.ui.editor import Draft, Members, Tool
from rescapes.core.ui.instructions import Position
from rescapes.games.atlantis import BOX


def _tools(position: Position) -> Iterator[Tool]:
    printed = BOX.components
    cells = [cell["id"] for cell in printed["cells"]]
    hexes = [cell["id"] for cell in printed["cells"] if cell["terrain"] in printed["terrains"]]
    corals = [coral["id"] for coral in printed["corals"]]
    yield Members("sunk", {}, "pick:cell", hexes, ["sunk"])
    yield Members("boats", {}, "pick:cell", cells, ["boats"])
    for field, naming, places in [
        ("pawns", "pick:cell", cells),
        ("swimmers", "pick:cell", cells),
        ("saved", "pick:coral", corals),
    ]:
        for seat in editor.seats(position):
            yield Members(field, {"seat": seat}, naming, places, [field, seat], has_amounts=True)
    for animal in position["animals"]:
        path = ["animals", animal]
        yield Members("animals", {"animal": animal}, "pick:cell", cells, path, has_amounts=True)
    yield from editor.turn_tools(position, "points")


def _tidy(before: Position, draft: Draft) -> None:
    editor.pass_the_turn(before, draft)
    if any(draft[field] != before[field] for field in ("sunk", "boats", "animals")):
        del draft["hidden"]
    if any(draft[field] != before[field] for field in ("active", "swimmers")):
        del draft["tired"], draft["jumped"]
    for cell in set(draft["sunk"]) - set(before["sunk"]) - set(draft["boats"]):
        for seat, pawns in draft["pawns"].items():
            draft["swimmers"][seat] += [cell] * pawns.count(cell)
            pawns[:] = [other for other in pawns if other != cell]


EDITOR = editor.Editor(_tools, _tidy)
