"""The odds of the spinner, and of the symbols under the hexes."""

from mypy_extensions import i64

from rescapes.bots.atlantis.search.distances import ONLY_BY_DIVING
from rescapes.games.atlantis.rules.board import Board
from rescapes.games.atlantis.rules.components import (
    SYMBOL_COUNT,
)


def odds_of_spinning(board: Board, animal: i64, steps: i64) -> float:
    """`ONLY_BY_DIVING` steps stand for a dive."""
    return board.rules.spin_odds[animal * ONLY_BY_DIVING + steps - 1]


def odds_of_reaching(board: Board, animal: i64, steps: i64) -> float:
    """That one spin lets an animal in play go so far."""
    odds = 0.0
    for spun in range(max(steps, 1), ONLY_BY_DIVING + 1):
        odds += odds_of_spinning(board, animal, spun)
    return odds


def odds_of_showing(board: Board, terrain: i64, symbol: i64) -> float:
    total: i64 = 0
    for place in range(terrain * SYMBOL_COUNT, (terrain + 1) * SYMBOL_COUNT):
        total += board.hidden[place]
    return float(board.hidden[terrain * SYMBOL_COUNT + symbol]) / float(total)
