"""What a table can choose before the game."""

import re
from typing import Any

from rescapes.core.box import Box
from rescapes.core.errors import quote
from rescapes.core.limits import MAX_MOVE
from rescapes.core.positions import team_fields
from rescapes.core.positions.house import (
    HouseRule,
    Unplayable,
    defaults,
    read_first,
    read_house,
    write_house,
)
from rescapes.core.text.fields import Fields
from rescapes.games.island.rules import set_up
from rescapes.games.island.rules.components import (
    DIFFICULTIES,
    MOST_COPIES,
    SPECIAL_CARDS,
    TILE_COUNT,
    TREASURE_COPIES,
)
from rescapes.games.island.rules.house import IslandRules
from rescapes.games.island.rules.layouts import (
    GRID_HEIGHT,
    GRID_WIDTH,
    LAYOUT_NAMES,
    LAYOUTS,
    ROWS,
    Layout,
)
from rescapes.games.island.rules.state import IslandState

HOUSE = {
    "actions": HouseRule(3, 1, 8),
    "hand_limit": HouseRule(5, 2, 10),
    "cards_to_capture": HouseRule(4, 1, TREASURE_COPIES),
    "cards_drawn": HouseRule(2, 1, 4),
    # The team escapes by a lift, and only Waters Rise is sure to end a game.
    **{
        card: HouseRule(copies, int(card != "sandbags"), MOST_COPIES)
        for card, copies in SPECIAL_CARDS.items()
    },
}
ONE_PAWN = {"cards_drawn": 3, "hand_limit": 7}


def read_options(box: Box[IslandState], fields: Fields) -> IslandState:
    roles = team_fields.read_roles(box, fields)
    is_alone = len(roles) == 1
    rules = IslandRules(defaults(HOUSE) | (ONE_PAWN if is_alone else {}), read_house(fields, HOUSE))
    if rules.hand_limit < rules.cards_to_capture:
        raise fields.error(Unplayable.HAND_TOO_SMALL, needed=rules.cards_to_capture)
    usual = DIFFICULTIES.numbers["elite"] if is_alone else 0
    difficulty = fields.word("difficulty", DIFFICULTIES, usual)
    island = IslandState(box, len(roles), difficulty, _read_layout(fields), rules)
    island.cast(roles)
    read_first(island, fields)
    set_up.begin(island)
    return island


def write_options(island: IslandState) -> dict[str, Any]:
    return team_fields.write_options(island, layout=island.layout.name) | write_house(island)


def _read_layout(fields: Fields) -> Layout:
    """A name, or a drawing: its rows in a list, on lines, or with a / between them."""
    given = fields.get("layout")
    if isinstance(given, list | tuple):
        given = "/".join(map(quote, fields.as_list("layout", given)))
    if not isinstance(given, str) or not re.search("[/\n]", given.strip()):
        return LAYOUTS[fields.word("layout", LAYOUT_NAMES, 0)]
    marks = re.sub("[ \t\r]", "", given[:MAX_MOVE]).lower().replace("x", "#")
    if not re.fullmatch("[#./\n]*", marks):
        raise fields.error(Unplayable.BAD_LAYOUT, field="layout")
    rows = [row for row in re.split("[/\n]", marks) if row]
    spots = {(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "#"}
    if len(spots) != TILE_COUNT:
        count = len(spots)
        raise fields.error(
            Unplayable.LAYOUT_TILE_COUNT, field="layout", needed=TILE_COUNT, count=count
        )
    if len(_joined(spots)) != TILE_COUNT:
        raise fields.error(Unplayable.LAYOUT_IN_PIECES, field="layout")
    down, across = (range(min(axis), max(axis) + 1) for axis in zip(*spots, strict=True))
    if len(down) > GRID_HEIGHT or len(across) > GRID_WIDTH:
        raise fields.error(
            Unplayable.LAYOUT_TOO_LARGE, field="layout", rows=GRID_HEIGHT, columns=GRID_WIDTH
        )
    drawing = "/".join("".join(".#"[(r, c) in spots] for c in across) for r in down)
    known = (layout for layout in LAYOUTS if ROWS[layout.name] == drawing)
    # In a record, # would begin a comment.
    return next(known, None) or Layout(drawing.replace("#", "x"), drawing)


def _joined(spots: set[tuple[int, int]]) -> list[tuple[int, int]]:
    found = [min(spots)]
    for r, c in found:
        found += {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & spots - set(found)
    return found
