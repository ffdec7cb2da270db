from rescapes.games.island.rules.components import TILES, TREASURES
from rescapes.games.island.rules.layouts import LAYOUT_NAMES
from rescapes.games.island.text.position import PHASES

CARDS = [card for card in TREASURES.names for _ in range(5)]
CARDS += ["helicopter_lift"] * 3 + ["sandbags"] * 2 + ["waters_rise"] * 3


def position(seen):
    spots = zip(TILES.names, *seen["tiles"], strict=True)
    return {
        **seen.turn(PHASES),
        **seen.team(TILES, CARDS),
        **seen.deck("flood", TILES.names),
        **seen.deck("treasure", CARDS),
        **{part: bool(seen.amount(part)) for part in ("flown", "second_shore_up")},
        **{part: seen.all(part, TILES.names) for part in ("flooded", "sunk")},
        "layout": seen.one("layout", LAYOUT_NAMES.names),
        "tiles": {f"{' abcdefg'[row]}{column}": tile for tile, row, column in spots if row},
        "captured": seen.all("captured", TREASURES.names),
        "water": seen.amount("water"),
    }
