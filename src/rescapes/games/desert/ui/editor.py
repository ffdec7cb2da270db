"""What the position editor can change."""

from collections.abc import Iterator

from rescapes.core.ui import editor
from rescapes.core.ui.editor import Amounts, Draft, Members, Tool
from rescapes.core.ui.instructions import Position
from rescapes.games.desert import BOX
from rescapes.games.desert.rules.components import FACES, PARTS


class _Storm(Tool):
    """The tile touched takes the storm's place, with all that is on it."""

    def amount(self, position: Position, target: str) -> int:
        return int(position["storm"] == target)

    def change(self, draft: Draft, target: str, step: int) -> None:
        moved, draft["storm"] = {target: draft["storm"]}, target
        for field in ("tiles", "backs", "faces", "sand"):
            draft[field] = {moved.get(cell, cell): each for cell, each in draft[field].items()}
        for field in ("pawns", "parts"):
            draft[field] = {each: moved.get(cell, cell) for each, cell in draft[field].items()}
        draft["excavated"] = [moved.get(cell, cell) for cell in draft["excavated"]]


class _Face(Tool):
    """Turns a tile over to show its face, or back again."""

    def amount(self, position: Position, target: str) -> int:
        is_shown = target in position["excavated"]
        return int(is_shown and position["faces"][target] == self.arguments["face"])

    def change(self, draft: Draft, target: str, step: int) -> None:
        draft["excavated"] = [cell for cell in draft["excavated"] if cell != target]
        if hidden := draft["faces"].pop(target, None):
            draft["parts"].pop(hidden.rpartition("_")[0], None)
        if step > 0:
            draft["faces"][target] = self.arguments["face"]
            draft["excavated"].append(target)


def _tools(position: Position) -> Iterator[Tool]:
    cells = list(position["tiles"])
    held = [card for hand in position["hands"].values() for card in hand]
    yield Amounts("sand", {}, "pick:tile", cells, lambda cell: ["sand", cell])
    yield _Storm("storm", {}, "pick:tile", cells)
    yield from editor.team_tools(position, "tile", cells, BOX.roles)
    yield Amounts("water", {}, "seat", editor.seats(position), lambda seat: ["water", seat])
    equipment = sorted(editor.cards_of(position, "equipment") + held)
    yield from editor.card_tools(position, "equipment", equipment, held=True)
    yield from editor.card_tools(position, "storm", editor.cards_of(position, "storm"), held=False)
    yield Members("taken", {}, "part", PARTS.names, ["taken"])
    yield from editor.turn_tools(position, "actions", "tick")
    for face in FACES.names.names:
        yield _Face("face", {"face": face}, "pick:tile", cells)


def _tidy(before: Position, draft: Draft) -> None:
    editor.pass_the_turn(before, draft)
    draft["sand"] = {cell: markers for cell, markers in draft["sand"].items() if markers}
    for part in draft["taken"]:
        draft["parts"].pop(part, None)
    if draft["roles"] != before["roles"]:  # Each role has its own canteen.
        pairs = zip(editor.seats(draft), draft["roles"], before["roles"], strict=True)
        draft["water"] = {seat: draft["water"][seat] for seat, new, old in pairs if new == old}


EDITOR = editor.Editor(_tools, _tidy)
