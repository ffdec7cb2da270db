"""What a table can choose before the game."""

from typing import Any

from rescapes.core.box import Box
from rescapes.core.positions.house import (
    HouseRule,
    Unplayable,
    defaults,
    read_first,
    read_house,
    write_house,
)
from rescapes.core.text.fields import Fields
from rescapes.games.atlantis.rules import set_up
from rescapes.games.atlantis.rules.board import Board
from rescapes.games.atlantis.rules.components import MOST_PAWNS, RECONSTRUCTION, RESULTS
from rescapes.games.atlantis.rules.house import AtlantisRules
from rescapes.games.atlantis.rules.state import AtlantisState, empty_state
from rescapes.games.atlantis.text import position_symbols

_SYMBOLS = {
    f"{terrain}_{symbol}": HouseRule(copies, 0, sum(pool.values()))
    for terrain, pool in RECONSTRUCTION["symbols"].items()
    for symbol, copies in pool.items()
}
HOUSE = {
    "pawns": HouseRule(12, 1, MOST_PAWNS),
    "points": HouseRule(3, 1, 6),
    **_SYMBOLS,
    **{
        f"spinner_{result}": HouseRule(RECONSTRUCTION["spinner"].count(result), 0, 4)
        for result in RESULTS.names
    },
}


def read_options(box: Box[AtlantisState], fields: Fields) -> AtlantisState:
    """Symbols given as house rules are kept in the option `symbols`, which says the same."""
    players = fields.number("players", box.seats[0], box.seats[-1], box.players[0])
    house = read_house(fields, HOUSE)
    symbols = position_symbols.read_symbols(fields, house)
    rules = AtlantisRules(defaults(HOUSE) | dict(zip(_SYMBOLS, symbols, strict=True)), house)
    if not len(rules.sectors):
        raise fields.error(Unplayable.EMPTY_SPINNER, field="house")
    board = empty_state(box, players, rules)
    board.hurricane = fields.flag("hurricane")
    board.dolphins_protect = fields.flag("dolphins_protect", True)
    board.set_symbols(symbols)
    read_first(board, fields)
    set_up.begin(board)
    return board


def write_options(board: Board) -> dict[str, Any]:
    return {
        "players": board.players,
        "hurricane": board.hurricane,
        "dolphins_protect": board.dolphins_protect,
        "symbols": position_symbols.say_pools(board.symbols),
        **write_house(board),
    }
