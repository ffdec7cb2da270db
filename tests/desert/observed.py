from rescapes.games.desert.rules.components import BACKS, EQUIPMENT, FACES, PARTS, STORM_CARDS
from rescapes.games.desert.rules.grid import CELLS
from rescapes.games.desert.text.options import USUAL
from rescapes.games.desert.text.position import PHASES
from tests.invariants.reading import one


def by_name(keys, rows, names):
    return {
        key: one(row, names.names) for key, row in zip(keys.names, rows, strict=True) if any(row)
    }


def position(seen):
    cells = CELLS.names
    backs = by_name(CELLS, seen["backs"].T, BACKS.names)
    assert list(seen["sandy"]) == list(seen["sand"] >= 1)
    assert list(seen["blocked"]) == list(seen["sand"] >= 2)
    return {
        **seen.turn(PHASES),
        **seen.team(CELLS, EQUIPMENT.say(EQUIPMENT.all)),
        **seen.deck("storm", STORM_CARDS.say(USUAL.storm_cards)),
        **seen.deck("equipment", EQUIPMENT.say(EQUIPMENT.all)),
        **{part: seen.amount(part) for part in ("spared", "steps", "tick")},
        **{part: seen.one(part, cells) for part in ("excavating", "peeking", "storm")},
        **{part: seen.by_seat(part) for part in ("water", "gifts")},
        "guided": seen.one("guided", seen.seats),
        "equipping": seen.one("drawing", seen.box.notation.decks.names) == "equipment",
        "tiles": {cell: cells[seen["origins"][cells.index(cell)]] for cell in backs},
        "backs": backs,
        "faces": by_name(CELLS, seen["faces"].T, FACES.names),
        "excavated": seen.all("excavated", cells),
        "sand": {cell: sand for cell, sand in zip(cells, seen["sand"], strict=True) if sand},
        "parts": by_name(PARTS, seen["parts"], CELLS),
        "taken": seen.all("taken", PARTS.names),
        "shields": sorted(seen.all("shields", seen.seats)),
        "looked": seen.all("looked", STORM_CARDS.say(USUAL.storm_cards)),
        "placed": [one(row, STORM_CARDS.names.names) for row in seen["placed"] if any(row)],
    }
